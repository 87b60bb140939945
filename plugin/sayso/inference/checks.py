"""Refuse a hypothesis that cannot be true or false, and show how to write it."""

import re
from functools import lru_cache

from sayso import limits
from sayso.english.syntax import parse
from sayso.errors import SaysoError
from sayso.inference.questions import WORDS, as_statement
from sayso.language.roles import role_named
from sayso.language.text.characters import plain
from sayso.language.text.frequencies import frequencies
from sayso.models.lexicon import lexicon

_EXAMPLE = 'Write a whole statement, as in "The user wants a refund."'
_WORD = re.compile(r"[^\W_]+")
_SHORT = 6  # Words. A longer sentence that ends in a verb or a preposition is nearly always whole.
_MAY_BREAK_OFF = WORDS["never_alone"] | WORDS["leading_on"]  # Other endings save a parse.
_COMMON = 2.5  # Zipf: rarer strings include what a hand on the keyboard makes.


def check_hypothesis(hypothesis: str) -> None:
    """A statement, a yes/no question and a noun phrase pass. The message never repeats the text."""
    limits.check_hypothesis(hypothesis)
    if fault := _fault(plain(hypothesis).strip()):
        raise SaysoError(fault)


@lru_cache(maxsize=4096)
def _fault(text: str) -> str | None:
    words = _WORD.findall(text.lower())
    if not any(map(_is_english, words)):
        return f"The hypothesis has no English word. {_EXAMPLE}"
    if _asks_for_a_value(text, words):
        return (
            f"The hypothesis is a question that yes or no cannot answer. {_EXAMPLE} "
            'To get a value, give `find` a pattern, as in "The user lives in ?place".'
        )
    if _is_unfinished(as_statement(text), words):
        return f"The hypothesis is an unfinished sentence. {_EXAMPLE}"
    return None


def _is_english(word: str) -> bool:
    stems = {word, re.sub(r"(?:s|ed|ing)$", "", word), word.removesuffix("d")}
    is_listed = any(lexicon().knows(stem, pos) for stem in stems for pos in ("NOUN", "VERB", "ADJ"))
    return (len(word) > 1 and frequencies().english.get(word, 0) >= _COMMON) or (len(word) > 3 and is_listed)


def _asks_for_a_value(text: str, words: list[str]) -> bool:
    """Whether it is a wh-question, and not a statement such as "When the user called, nobody answered"."""
    is_stated = text.endswith(".") and not re.match(r"\w+ (?:do|does|did|is|are|was) the\b", text)
    return words[0] in WORDS["question_words"] and (text.endswith("?") or not (is_stated or "," in text))


def _is_unfinished(statement: str, words: list[str]) -> bool:
    content = [word for word in words if word not in ("the", "s")]
    if words[-1] in WORDS["never_last"] or (len(content) == 1 and role_named(content[0])):
        return True
    if len(words) > _SHORT or _WORD.findall(statement.lower())[-1] not in _MAY_BREAK_OFF:
        return False
    *_, last = (token for token in parse(statement) if token.pos != "PUNCT" or token.i == 0)
    if last.head is None:
        return last.lower in WORDS["never_alone"] and last.tag in ("VBZ", "VBP", "VB")
    verb = last.head
    follows_the_verb = verb.head is None and verb.i == last.i - 1 and verb.tag == "VBZ"
    return follows_the_verb and last.lower in WORDS["leading_on"] and verb.lemma not in WORDS["phrasal"]
