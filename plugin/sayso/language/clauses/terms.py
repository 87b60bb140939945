"""Which words of a sentence are terms, and what they are called."""

from __future__ import annotations

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS, TABLES
from sayso.english.months import month_of
from sayso.english.numbers import number_in, number_name
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import NOUNS, SUBJECTS, first_conjunct, is_event, top_down, verb_name
from sayso.language.clauses.stance import stances
from sayso.language.clauses.variables import VARIABLE
from sayso.language.graph import Sort, Term

_ARGUMENTS = (*SUBJECTS, "dobj", "pobj", "attr", "acomp", "oprd", "poss", "ROOT")
_NOT_THINGS = (
    "amod",
    "punct",
    "flat",
    "expl",
    "mark",
    "det",
    "predet",
    "preconj",
    "case",
    "quantmod",
    "intj",
)
_OUTSIDE_A_PHRASE = ("punct", "cc", "conj", "preconj", "appos", "mark", "neg", "intj", "case")
_IN_A_NAME = frozenset(("flat", "compound", "nummod", "nmod", "amod", "quantmod"))
_LONGEST_PHRASE = 60  # Tokens. Without a limit, nested phrases would cost the square of a text's length.


def terms_of(sentence: Sentence, root: Token) -> dict[Token, Term]:
    """The term that each head word stands for. Every mention of a participant or variable shares one."""
    order = top_down(root)
    stance_of, spans = stances(sentence, root), _spans(order)
    written = [token.text + token.space for token in sentence.tokens]
    terms: dict[Token, Term] = {}
    shared: dict[str, Term] = {}
    inside_names: set[Token] = set()
    for token in order:
        start, end = span = spans[token]
        phrase = "".join(written[start:end]).rstrip()
        if _stands_alone(token):
            sort = Sort.ENTITY if is_alias(token.text) else Sort.VARIABLE
            pos = "VERB" if token.dep == "xcomp" else token.pos  # "Wants to ?action".
            term = Term(token.text, sort, phrase, pos, index=token.i, span=span)
            terms[token] = shared.setdefault(token.text, term)
        elif token in inside_names or not _is_term(token):
            continue
        elif is_event(token):
            terms[token] = Term(
                verb_name(token), Sort.EVENT, phrase, "VERB", None, *stance_of[token], token.i, span
            )
        else:
            words = name_words(token)
            inside_names.update(words)
            name, number = _name(token, "".join(written[words[0].i : words[-1].i + 1]).rstrip())
            pos = "ADJ" if token.pos == "VERB" else token.pos
            terms[token] = Term(name, Sort.ENTITY, phrase, pos, number, index=token.i, span=span)
    return terms


def _stands_alone(token: Token) -> bool:
    return is_alias(token.text) or VARIABLE.fullmatch(token.text) is not None


def _is_term(token: Token) -> bool:
    dep = first_conjunct(token).dep
    if token.pos in ("PUNCT", "ADP", "INTJ", "CCONJ", "SCONJ"):
        return False
    return is_event(token) or dep in _ARGUMENTS or (token.pos in NOUNS and dep not in _NOT_THINGS)


def name_words(head: Token) -> list[Token]:
    """The words that make one name, number, date or time with `head`, in spoken order."""
    words = [head]
    for word in words:
        for child in word.children:
            if _in_name(child, word):
                words.append(child)
    return sorted(words, key=lambda word: word.i)


def _in_name(word: Token, head: Token) -> bool:
    if word.dep not in _IN_A_NAME or _stands_alone(word) or _stands_alone(head):
        return False
    if word.dep == "flat":
        return True
    if abs(word.i - head.i) > 3:
        return False
    if month_of(head.lower) or head.lower in LISTS["clock"]:
        return _is_numeral(word)
    if month_of(word.lower):
        return head.text[0].isdigit()
    if head.pos == "NUM":
        return word.pos == "NUM"
    return head.pos == "PROPN" and (word.pos == "PROPN" or word.text.istitle())


def _is_numeral(token: Token) -> bool:
    return token.pos == "NUM" or token.text[0].isdigit()


def _name(token: Token, written: str) -> tuple[str, float | None]:
    if token.lower == "one" and token.child("det"):
        return "one", None
    if _is_numeral(token):
        value = number_in(written)
        # Leading zeros matter in codes and phone numbers.
        return written if value is None or written[0] == "0" else number_name(value), value
    if token.pos == "PROPN" or written != token.text:
        return written, None
    name = token.lemma if token.pos == "NOUN" else token.lower
    return TABLES["currencies"].get(name, name), None


def _spans(order: list[Token]) -> dict[Token, tuple[int, int]]:
    """The tokens of each word's own phrase, without what is joined to it or set beside it."""
    whole: dict[Token, tuple[int, int]] = {}
    own: dict[Token, tuple[int, int]] = {}
    for token in reversed(order):
        start, end = _cover(token, whole, _OUTSIDE_A_PHRASE)
        own[token] = max(start, token.i - _LONGEST_PHRASE // 2), min(end, token.i + _LONGEST_PHRASE // 2)
        whole[token] = _cover(token, whole, ("punct",))
    return own


def _cover(token: Token, spans: dict[Token, tuple[int, int]], outside: tuple[str, ...]) -> tuple[int, int]:
    start, end = token.i, token.i + 1
    for child in token.children:
        if child.dep not in outside:
            first, last = spans[child]
            start, end = min(start, first), max(end, last)
    return start, end
