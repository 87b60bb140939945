"""Which words of a sentence are terms, and what they are called."""

from __future__ import annotations

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS, TABLES
from sayso.english.months import month_of
from sayso.english.numbers import number_in, number_name
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import NOUNS, SUBJECTS, first_conjunct, is_count, is_event, top_down, verb_name
from sayso.language.clauses.stance import stances
from sayso.language.clauses.variables import VARIABLE
from sayso.language.graph import Sort, Term

_ARGUMENTS = (*SUBJECTS, "dobj", "pobj", "attr", "acomp", "oprd", "poss", "ROOT")
_NEVER_TERMS = ("punct", "flat", "expl", "mark", "det", "predet", "preconj", "case", "intj", "quantmod", "cc")
_OUTSIDE_A_PHRASE = ("punct", "cc", "conj", "preconj", "appos", "mark", "neg", "intj")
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
        if token in inside_names or not _is_term(token):
            continue
        start, end = span = spans[token]
        phrase = "".join(written[start:end]).rstrip()
        if is_event(token):
            positive, tense, mood = stance_of[token]
            terms[token] = Term(
                verb_name(token), Sort.EVENT, phrase, "VERB", None, positive, tense, mood, token.i, span
            )
            continue
        words = name_words(token)
        inside_names.update(words)
        name, number = _name(token, "".join(written[words[0].i : words[-1].i + 1]).rstrip())
        sort = Sort.VARIABLE if _is_variable(token) else Sort.ENTITY
        pos = "PROPN" if is_alias(name) else "ADJ" if token.pos == "VERB" else token.pos
        pos = "VERB" if sort is Sort.VARIABLE and token.dep == "xcomp" else pos
        term = Term(name, sort, phrase, pos, number, index=token.i, span=span)
        terms[token] = shared.setdefault(name, term) if _stands_alone(token) else term
    return terms


def _is_variable(token: Token) -> bool:
    return VARIABLE.fullmatch(token.text) is not None


def _stands_alone(token: Token) -> bool:
    return is_alias(token.text) or _is_variable(token)


def _is_term(token: Token) -> bool:
    if _stands_alone(token):
        return True
    dep = first_conjunct(token).dep
    if dep in _NEVER_TERMS or token.pos in ("PUNCT", "ADP", "INTJ", "CCONJ"):
        return False
    return is_event(token) or dep in _ARGUMENTS or (token.pos in NOUNS and dep != "amod")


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
        return word.text[0].isdigit() or word.pos == "NUM"
    if month_of(word.lower):
        return head.text[0].isdigit()
    if head.pos == "NUM":
        return word.pos == "NUM"
    return head.pos == "PROPN" and word.dep != "nummod" and (word.pos == "PROPN" or word.text.istitle())


def _name(token: Token, written: str) -> tuple[str, float | None]:
    if _stands_alone(token):
        return token.text, None
    if token.lower == "one" and token.child("det"):
        return "one", None
    if token.pos == "NUM" or token.text[0].isdigit():
        value = number_in(written)
        # Leading zeros matter in codes and phone numbers.
        return written if value is None or written[0] == "0" else number_name(value), value
    if token.pos == "PROPN" or written != token.text:
        return written, None
    name = token.lemma if token.pos == "NOUN" else token.lower
    count = next(filter(is_count, token.children), None)
    value = number_in(" ".join(word.text for word in name_words(count))) if count else None
    return TABLES["currencies"].get(name, name), value


def _spans(order: list[Token]) -> dict[Token, tuple[int, int]]:
    """The tokens of each word's own phrase, without what is joined to it or set beside it."""
    whole: dict[Token, tuple[int, int]] = {}
    own: dict[Token, tuple[int, int]] = {}
    for token in reversed(order):
        outside = (*_OUTSIDE_A_PHRASE, "case") if token.dep == "poss" else _OUTSIDE_A_PHRASE
        start, end = _cover(token, whole, outside)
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
