"""The days, times, sums, numbers and names in a sentence, each with the part that it plays.

They are found by spelling and word order, since a request's prepositions are what the parser gets wrong most.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sayso.discourse.phrases import Span
from sayso.discourse.words import words_of
from sayso.inference.patterns.expression import stem
from sayso.inference.slots.values import values_in
from sayso.inference.slots.vocabulary import DATA, ROLES, TOPICS, has_any, is_a, last_role, unit_of
from sayso.language.cast import is_alias
from sayso.language.clauses.tree import text_of
from sayso.language.syntax import Sentence, Token
from sayso.models.lexicon import lexicon

Tokens = tuple[Token, ...]

# A word of a name, a region, a number, "of" and the marks inside a name.
_NAME = re.compile(r"n?[NR](?:[-&'o]?[NR]|'|#n|,R(?![NR])){0,8}")
_REACH = 12  # How many tokens back a cue counts.


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    kind: str  # day, time, money, number, name or kind.
    role: str  # For a number, its unit. Empty if the sentence does not say.
    start: int  # Tokens.
    end: int


def mentions_in(sentence: Sentence) -> list[Mention]:
    tokens, values = sentence.tokens, values_in(words_of(sentence))
    dated = {place for start, end, kind in values if kind != "number" for place in range(start, end)}
    shapes = "".join("." if token.i in dated else _shape(token, tokens) for token in tokens)
    names = [Span(*name.span(), "name") for name in _NAME.finditer(shapes)]
    found: list[Mention] = []
    for start, end, kind in sorted([*names, *values], key=lambda span: (span.start, -span.end)):
        role = _role(kind, tokens, start, end, found)
        if role is not None and not (found and start < found[-1].end):
            found.append(Mention(text_of(sentence, start, end), kind, role, start, end))
    return found


def _shape(token: Token, tokens: Tokens) -> str:
    text, before = token.text, tokens[token.i - 1].lower if token.i else "."
    if is_alias(text) or token.pos == "PRON" or token.lower in DATA["no_name"]:
        return "."
    if text.isdigit():
        return "n" if len(text) > 2 or before in ("to", "at", "#", "is") else "."
    if before == "," and text.isalpha() and (len(text) == 2 or is_a(token.lower, DATA["regions"])):
        return "R" if text.isupper() or token.pos in ("PROPN", "NOUN") else "."
    if text[0].isupper():
        opens_name = token.pos in ("NOUN", "ADJ") and any(
            t.text.istitle() for t in tokens[token.i + 1 : token.i + 2]
        )
        return "N" if token.pos == "PROPN" or before != "." or opens_name or _is_town(token, tokens) else "."
    if text.isalpha() and _is_uncapitalised_name(token, tokens):
        return "N"
    return {"'s": "'", "of": "o"}.get(text, text if text in ("-", "&", ",", "#") else ".")


def _is_uncapitalised_name(token: Token, tokens: Tokens) -> bool:
    if _is_town(token, tokens):
        return True
    beside = tokens[max(1, token.i - 1) : token.i + 2]
    is_cased = any(word.text.istitle() and word.pos == "PROPN" and not is_alias(word.text) for word in beside)
    if is_cased or token.lower in TOPICS or unit_of(token.lower):
        return False
    is_unknown = token.pos == "NOUN" and not any(
        lexicon().knows(form, "NOUN") for form in (token.lower, token.lemma)
    )
    return token.pos == "PROPN" or is_unknown


def _is_town(token: Token, tokens: Tokens) -> bool:
    """Alone, or with the word before or after it: "long beach"."""
    pairs = (
        " ".join(t.lower for t in tokens[start : start + 2]) for start in (token.i - 1, token.i) if start >= 0
    )
    alone = token.pos == "NOUN" and not token.child("det") and not has_any([token.lower], "towns")
    return (alone and is_a(token.lower, DATA["towns"])) or any(
        " " in pair and is_a(pair, DATA["towns"]) for pair in pairs
    )


def _role(kind: str, tokens: Tokens, start: int, end: int, earlier: list[Mention]) -> str | None:
    """None if the words are no value at all."""
    if kind == "number":
        return _unit(tokens, start, end)
    if kind == "name":
        before = [
            t.lower for t in tokens[max(0, start - 5) : start] if t.lower.isalnum() and t.lower != "the"
        ]
        is_equated = before[-1:] in (["is"], ["be"], ["as"], ["it"], ["of"])  # "The destination is Leeds".
        is_cued = "".join(before[-1:]) in ROLES or " ".join(before[-2:]) in ROLES
        return last_role(before, of_name=True) if is_cued or is_equated else ""
    after = max((mention.end for mention in earlier[-_REACH:] if mention.kind == kind), default=0)
    before = [token.lower for token in tokens[max(after, start - _REACH) : start]]
    return "end" if after and before[-1:] in (["to"], ["-"]) else last_role(before, of_name=False)


def _unit(tokens: Tokens, start: int, end: int) -> str | None:
    """What a number counts: by the nouns after it, or else the words before it."""
    nouns = []
    for token in tokens[end : end + 4]:
        if unit := unit_of(token.lower):
            return unit
        if token.pos not in ("ADJ", "NOUN", "PROPN", "VERB") and token.lower not in ("of", "-"):
            break
        nouns += [token.lemma] if token.pos == "NOUN" else []
        if token.lower == "way":  # A one-way ticket is not one ticket.
            return None
    if nouns and tokens[end].pos != "VERB":
        return nouns[0]
    if start and tokens[start].lower == "one" and tokens[start - 1].pos in ("DET", "ADJ", "VERB", "PRON"):
        return None
    before = [token.lower for token in tokens[max(0, start - 4) : start]]
    units = [unit for word in before if (unit := unit_of(word))]
    return "people" if before[-1:] == ["for"] else "".join(units[-1:])


def kinds_in(sentence: Sentence, category: str, noun: str) -> Iterator[Mention]:
    """Kinds of a thing: "Thai" before "food" or "restaurant", or a word that the lexicon files under it."""
    nouns = {noun, category, *DATA["topics"].get(TOPICS.get(noun), ())}
    tokens = sentence.tokens
    for token in tokens:
        if token.lemma in nouns or stem(token.lower) in nouns:
            end = token.i - (token.i > 0 and tokens[token.i - 1].lower in DATA["kind_words"])
            if end and _names_a_kind(tokens[end - 1]):
                start = (
                    end - 1 - (end > 2 and tokens[end - 2].text.istitle() and _names_a_kind(tokens[end - 2]))
                )
                yield Mention(" ".join(word.text for word in tokens[start:end]), "kind", "", start, end)
        elif (
            token.pos in ("NOUN", "PROPN")
            and token.lemma not in TOPICS
            and is_a(token.lemma, (category, noun))
        ):
            yield Mention(token.text, "kind", "", token.i, token.i + 1)


def _names_a_kind(token: Token) -> bool:
    is_content = token.pos in ("ADJ", "NOUN", "PROPN") or token.dep in ("amod", "compound")
    is_generic = token.lower in DATA["no_kind"] or (token.text in TOPICS) or is_alias(token.text)
    return is_content and not is_generic
