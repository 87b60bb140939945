"""Noun phrases and values, found from the order of words: chat damages parses more than it does tags."""

from __future__ import annotations

import re
from typing import NamedTuple

from sayso.discourse.words import LISTS, THE, Word, Words, at, inside, word
from sayso.english.months import month_of
from sayso.package_data import read_data

_DATA = read_data("sayso.discourse", "values.yml")
_LETTERS: dict[str, str] = {
    member: letter for letter, members in _DATA["letters"].items() for member in members
}
_SPELLINGS = re.compile("|".join(f"(?P<{letter}>{form})" for letter, form in _DATA["spellings"].items()))
_VALUES = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _DATA["kinds"].items()))
_LONGEST_PHRASE = 12
_COUNTED = ("noun.person", "noun.animal")
ASKED_KINDS: dict[str, list[str]] = _DATA["asked"]
TIMES = frozenset(_DATA["prepositions"])

# Determiner, possessive, number, adjective, adverb, noun, participle, hyphen, 's, personal pronoun.
_ROLES = {"DT": "d", "PDT": "d", "PRP$": "d", "CD": "c", "$": "c", "JJ": "j", "JJR": "j", "JJS": "j"}
_ROLES |= {"RB": "r", "RBR": "r", "RBS": "r", "VBN": "v", "VBG": "v", "HYPH": "-", "POS": "s", "PRP": "p"}
_NOUN_PHRASE = re.compile(r"p|(?:d+v?)?(?:r?j|c|.-.?){0,6}[nc](?:[nc]|-.|s[jc]*n|s){0,8}|d*r?j(?:j|-.)*|d")


class Span(NamedTuple):
    start: int
    end: int
    kind: str = ""


def values(words: Words) -> list[Span]:
    """The times, days, sums, numbers, colours and sizes."""
    letters = "".join(_letter(words, index) for index in range(len(words)))
    return [Span(*match.span(), str(match.lastgroup)) for match in _VALUES.finditer(letters)]


def _letter(words: Words, index: int) -> str:
    current = words[index]
    if spelt := _SPELLINGS.fullmatch(current.said):
        return str(spelt.lastgroup)
    is_verb = current.is_verb and current.said in LISTS["also_verbs"]
    if month_of(current.said, at(words, index - 1).said, at(words, index + 1).said) and not is_verb:
        return "M"
    if current.said in _LETTERS and not is_verb:
        return _LETTERS[current.said]
    if current.tag == "CD":
        return "n"
    return "N" if current.is_noun or current.tag == "JJ" else "."


def is_phrase(words: Words) -> bool:
    """Whether the words are only phrases and the small words between them, and so fit in a sentence."""
    if len(words) > _LONGEST_PHRASE or any(w.said in LISTS["question_words"] for w in words):
        return False
    covered = {index for span in noun_phrases(words) for index in range(span.start, span.end)}
    linking = (
        index in covered
        or w.is_preposition
        or w.is_adverb
        or w.is_mark
        or w.tag == "CC"
        or w.said == "because"
        for index, w in enumerate(words)
    )
    has_subject = any(w.said in LISTS["subject_pronouns"] - {"it", "you", "there"} for w in words)
    is_state = words[-1].tag in ("VBG", "VBN") and all(w.is_adverb for w in words[:-1]) if words else False
    return len(words) == 1 or is_state or (all(linking) and not has_subject)


def noun_phrases(words: Words) -> list[Span]:
    """Simple noun and adjective phrases. A time or a day is always a phrase of its own."""
    roles = ["n" if w.is_noun else "." if w.said == "not" else _ROLES.get(w.tag, ".") for w in words]
    for index, current in enumerate(words):
        if current.dep == "amod" and at(words, index - 1).is_preposition and at(words, index + 1).is_noun:
            roles[index] = "j"  # "with running water"
        if current.tag != "PRP$" and current.said in LISTS["pronouns"]:
            roles[index] = "p"
    times = [span for span in values(words) if span.kind in ("time", "day")]
    times = [span for span in times if not at(words, span.end).is_noun or _letter(words, span.end) != "N"]
    for span in times:
        roles[span.start : span.end] = "." * (span.end - span.start)
    return sorted([*times, *(Span(*match.span()) for match in _NOUN_PHRASE.finditer("".join(roles)))])


def leading_phrase(words: Words) -> int:
    """The length of the noun phrase that opens the words, with any "of" or "and" phrases after it."""
    end = 0
    for span in noun_phrases(words):
        is_joined = end and span.start == end + 1 and words[end].said in ("of", "and", "or")
        if span.start and not is_joined:
            break
        end = span.end
    return end


def head_of(phrase: Words) -> Word:
    """The last noun or adjective before any preposition that follows one."""
    head = None
    for current in phrase:
        if head and (current.is_preposition or current.tag[:1] == "W"):
            break
        if current.is_noun or (current.tag[:2] in ("JJ", "CD", "PR") and not (head and head.is_noun)):
            head = current
    return head or phrase[-1]


def kind_of(phrase: Words) -> str:
    """The kind of value that the phrase opens with, if any."""
    found = values(phrase)
    opens = found and all(w.is_adverb or w.is_preposition or w.tag == "DT" for w in phrase[: found[0].start])
    return found[0].kind if opens else ""


def as_adverbial(phrase: Words, preposition: str = "") -> Words:
    """The phrase with the preposition that it needs: "on Friday", "at 8pm", but "tomorrow"."""
    phrase = inside(phrase)
    first = phrase[0]
    stands_alone = first.said in LISTS["no_preposition"] or phrase[-1].said in LISTS["ends_adverbial"]
    if first.said in LISTS["approximate"] and len(phrase) > 1 and preposition == "for":
        return (word(preposition, "IN"), *phrase)
    if first.is_adverb and not first.is_preposition and values(phrase) and not stands_alone:
        return (first, *as_adverbial(phrase[1:], preposition)) if len(phrase) > 1 else phrase
    if first.is_preposition or stands_alone or first.is_adverb:
        return phrase
    if first.said in ("end", "start", "beginning") and at(phrase, 1).said == "of":
        return (word("at", "IN"), THE, word(first.said, "NN"), *phrase[1:])
    kind = kind_of(phrase)
    preposition = _DATA["prepositions"].get(kind, preposition)
    article = (THE,) if kind == "daypart" and first.tag != "DT" else ()
    return (word(preposition, "IN"), *article, *phrase) if preposition else phrase


def with_article(phrase: Words) -> Words:
    """ "table for two" as "a table for two", for nouns that are known to be counted."""
    head = head_of(phrase)
    is_bare = phrase[0].tag in ("NN", "JJ", "NNP", "VB") and head.said in LISTS["countable"]
    is_bare = is_bare or (phrase[0].tag in ("NN", "JJ") and head.tag == "NN" and head.sense in _COUNTED)
    if not is_bare or head.said.endswith(("body", "one")):
        return phrase
    return (article_for(phrase[0].said), *inside(phrase))


def article_for(following: str) -> Word:
    return word("an" if following.startswith(tuple("aeiou")) else "a", "DT")
