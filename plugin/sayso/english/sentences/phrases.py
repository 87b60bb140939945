"""Noun phrases, found from the order of words: chat damages parses more than it does tags."""

from __future__ import annotations

import re

from sayso.english.inflection import article_for
from sayso.english.lists import LISTS
from sayso.english.values import times_in
from sayso.english.words import Extent, Word, Words, at, content, has_any, says, spaced, trimmed, wording

_LONGEST_PHRASE = 12
_COUNTED = ("noun.person", "noun.animal")

# Determiner, possessive, number, adjective, adverb, noun, participle, hyphen, 's, personal pronoun.
_ROLES = {"DT": "d", "PDT": "d", "PRP$": "d", "CD": "c", "$": "c", "JJ": "j", "JJR": "j", "JJS": "j"}
_ROLES |= {"RB": "r", "RBR": "r", "RBS": "r", "VBN": "v", "VBG": "v", "HYPH": "-", "POS": "s", "PRP": "p"}
_NOUN_PHRASE = re.compile(r"p|(?:d+v?)?(?:r?j|c|.-.?){0,6}[nc](?:[nc]|-.|s[jc]*n|s){0,8}|d*r?j(?:j|-.)*|d")


def is_phrase(words: Words) -> bool:
    """Whether the words are only phrases and the small words between them, and so fit in a sentence."""
    if len(words) > _LONGEST_PHRASE or has_any(words, "wh_words"):
        return False
    covered = {index for span in noun_phrases(words) for index in range(span.start, span.end)}
    linking = (
        index in covered or w.is_preposition or w.is_adverb or w.is_mark or w.tag == "CC"
        for index, w in enumerate(words)
    )
    is_state = at(words, len(words) - 1).tag in ("VBG", "VBN") and all(w.is_adverb for w in words[:-1])
    return len(words) == 1 or is_state or (all(linking) and not says(words, "i", "we", "he", "she", "they"))


def noun_phrases(words: Words) -> list[Extent]:
    """Simple noun and adjective phrases. A time or a day is always a phrase of its own."""
    roles = ["n" if w.is_noun else "." if w.said == "not" else _ROLES.get(w.tag, ".") for w in words]
    for index, current in enumerate(words):
        if current.tag != "PRP$" and current.said in LISTS["pronouns"]:
            roles[index] = "p"
    times = [span for span in times_in(words) if not at(words, span.end).is_noun]
    for span in times:
        roles[span.start : span.end] = "." * (span.end - span.start)
    return sorted([*times, *(Extent(*match.span()) for match in _NOUN_PHRASE.finditer("".join(roles)))])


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
        if head and current.is_preposition:
            break
        if current.is_noun or (current.tag[:2] in ("JJ", "CD", "PR") and not (head and head.is_noun)):
            head = current
    return head or phrase[-1]


def with_article(phrase: Words) -> Words:
    """ "table for two" as "a table for two", for nouns that are known to be counted."""
    head = head_of(phrase)
    is_counted = head.said in LISTS["countable"] or (head.tag == "NN" and head.sense in _COUNTED)
    if (
        not is_counted
        or phrase[0].tag not in ("NN", "JJ", "NNP", "VB")
        or head.said.endswith(("body", "one"))
    ):
        return phrase
    return (article_for(phrase[0].said), *spaced(phrase))


def split_contrast(fragment: Words) -> tuple[Words, Words]:
    """ "Friday, not Monday" and "not Monday, Friday" as what is meant and what is rejected."""
    for index, current in enumerate(fragment):
        if current.said == "not" and index:
            return trimmed(fragment[:index]), trimmed(fragment[index + 1 :])
        if wording(fragment[index : index + 2]) == "instead of":
            return trimmed(fragment[:index]), trimmed(fragment[index + 2 :])
        if fragment[0].said == "not" and current.said in (",", "but"):
            return trimmed(fragment[index + 1 :]), trimmed(fragment[1:index])
    return ((), fragment[1:]) if at(fragment, 0).said == "not" else (fragment, ())


def locate(words: Words, phrase: Words) -> Extent | None:
    """Where the phrase's content stands among the words, if it stands together."""
    wanted = content(phrase)
    places = [index for index, current in enumerate(words) if current.lemma in wanted]
    if not places or not wanted <= content(words) or places[-1] - places[0] > len(phrase):
        return None
    return Extent(places[0], places[-1] + 1)
