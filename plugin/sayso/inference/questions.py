"""A yes/no question is asked as its statement."""

import re

from sayso.english.aliases import is_alias
from sayso.english.inflection import inflect
from sayso.english.syntax import Sentence, Token, parse
from sayso.english.words import word
from sayso.language.roles import role_named
from sayso.package_data import read_data

WORDS = {name: frozenset(words) for name, words in read_data("sayso.inference", "wording.yml").items()}
_OPENING = re.compile(r"(\w+?)(n['’]t)?\s+(\w+)")
_TENSES = {"does": "VBZ", "do": "VB", "did": "VBD"}
_LETTERS = {"DET": "d", "PRON": "d", "ADJ": "j", "NUM": "n", "NOUN": "n", "PROPN": "n"}
_PHRASE = r"d?(?:[jn]*[np]s)*(?:j*p|j*n+|(?<=d))"  # p is a participant or a pronoun, and s is "'s".
_SUBJECT = re.compile(rf"{_PHRASE}(?:&{_PHRASE})*")
_AUXILIARIES = {verb: verb for verb in WORDS["auxiliaries"]} | {"ca": "can", "wo": "will"}


def as_statement(text: str) -> str:
    """The statement that a yes to the question would affirm. Any other text stays as it is.

    "Isn't the user late?" expects the same yes as "Is the user late?", so it gives the same statement.
    """
    text = text.strip()
    is_asked, body = text.endswith("?"), text.rstrip("?!. ")
    opening = _OPENING.match(body)
    if not opening or (auxiliary := _AUXILIARIES.get(opening[1].lower())) is None:
        return f"{body}." if is_asked and body else text
    if not (is_asked or is_alias(opening[3]) or opening[3].lower() in WORDS["subject_openers"]):
        return text  # "Will wants a refund."
    question = parse(f"{auxiliary.capitalize()} {body[opening.start(3) :]}?")
    stop = _end_of_subject(question)
    subject, rest = _text(question.tokens[1:stop]), question.tokens[stop:-1]
    subject = re.sub(r"^any", "some", subject)
    if auxiliary in _TENSES and rest and rest[0].pos not in ("PART", "ADV"):
        auxiliary, rest = inflect(word(rest[0].lower, "VB"), _TENSES[auxiliary]).text, rest[1:]
    return f"{subject[:1].upper()}{subject[1:]} {auxiliary} {_text(rest)}".strip() + "."


def _end_of_subject(question: Sentence) -> int:
    """Found from tags, since the parser takes "the user upset" for one phrase."""
    tokens = question.tokens
    phrase = _SUBJECT.match("".join(map(_letter, tokens)), 1)
    stop = max(min(phrase.end(), len(tokens) - 2), 2) if phrase else 2
    if tokens[0].lower in _TENSES and tokens[stop].tag not in ("VB", "VBP", "RB"):  # It passed for a noun.
        return next((i for i in range(stop, 2, -1) if tokens[i].lower == tokens[i].lemma), stop)
    return stop


def _letter(token: Token) -> str:
    if is_alias(token.text) or role_named(token.text) or token.tag in ("PRP", "EX"):
        return "p"
    if token.lower in ("and", "or", "of"):
        return "&"
    return "s" if token.tag == "POS" else _LETTERS.get(token.pos, ".")


def _text(tokens: tuple[Token, ...]) -> str:
    return "".join(token.text + token.space for token in tokens).strip()
