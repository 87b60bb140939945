"""Where one part of an utterance ends and the next begins."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from sayso.discourse.parts.cues import cue_at
from sayso.english.lists import LISTS
from sayso.english.sentences.inversion import is_tag, opens_question
from sayso.english.sentences.statement import find_statement
from sayso.english.words import (
    Words,
    at,
    before_comma,
    has_any,
    has_verb,
    says,
    skip_adverbs,
    trimmed,
    wording,
)

_SEPARATORS = frozenset((",", ";", ".", "!", "?", "-", "—", "–", ":", "...", "and", "but", "so"))
_NEW_PART = ("repair", "withdraw", "check", "approval", "back_to_you", "second_thought")
_INTERRUPTIONS = ("no wait", "wait no", "no sorry", "no actually", "scratch that")
_MAIN = ("ROOT", "conj", "parataxis", "ccomp")
_LONGEST = 120  # Words. Longer parts are left whole, which keeps the cost of splitting linear.


def pieces_of(words: Words) -> Iterator[Words]:
    start, body = 0, _after_cues(words, 0)
    for index in range(1, len(words)):
        if index <= body:
            begins = _between_replies(words, index)
        else:
            begins = index - start < _LONGEST and _is_boundary(words, body, index)
        if begins:
            yield words[start:index]
            start, body = index, _after_cues(words, index + (words[index].said in _SEPARATORS))
    yield words[start:]


def _between_replies(words: Words, index: int) -> bool:
    """ "No and yes" or "yes, no" may answer two questions."""
    kinds = {found[0].kind for place in (index - 1, index + 1) if (found := cue_at(words, place))}
    return kinds == {"yes", "no"}


def _after_cues(words: Words, index: int) -> int:
    while index < len(words):
        if found := cue_at(words, index):
            index = found[1]
        elif words[index].is_loose_mark:
            index += 1
        else:
            break
    return index


def _is_boundary(words: Words, body: int, index: int) -> bool:
    separator, before = words[index], words[body:index]
    if separator.said not in _SEPARATORS:  # "at 7 no wait 8" needs no comma.
        return wording(words[index : index + 2]) in _INTERRUPTIONS
    if (separator.glued and separator.said == "-") or sum(w.text in '"“”' for w in before) % 2:
        return False
    joint = tuple(takewhile(lambda w: w.said in _SEPARATORS, words[index : index + _LONGEST]))
    rest = words[index + len(joint) :][:_LONGEST]
    if (found := cue_at(rest, 0)) and found[0].kind in _NEW_PART:
        return found[1] < len(rest) - 1 or found[0].kind != "second_thought"
    return _opens_sentence(rest[_after_cues(rest, 0) :], before, wording(joint))


def _opens_sentence(rest: Words, before: Words, joint: str) -> bool:
    """Whether the words open a sentence of their own, and do not belong to those before them."""
    after_comma = before[len(before_comma(before)) + 1 :]
    is_lead = before[0].said in LISTS["subordinators"] and not find_statement(after_comma)
    if not rest or is_lead or is_tag([w.said for w in trimmed(before_comma(rest[:5]))]):
        return False
    if opens_question(rest):
        return not _is_relative(rest, before, joint)
    if opens_question(before):
        return (joint, rest[0].said) in ((",", "i"), (",", "we"))
    if has_any(before, "conditional") or _reports(before):
        return False
    return _opens_clause(rest[:16], before, joint) or _opens_predicate(rest, before, joint)


def _is_relative(rest: Words, before: Words, joint: str) -> bool:
    if joint == "," and rest[0].said in ("which", "who"):
        return True
    return rest[0].tag[:1] == "W" and _role(rest) not in _MAIN and not opens_question(before)


def _role(words: Words) -> str:
    """The part that the opening clause plays in its sentence."""
    return next((w.token.main_verb.dep for w in words[:10] if w.is_verb), "")


def _reports(words: Words) -> bool:
    """What follows "she said that ... and" may still be her words."""
    return any(w.lemma in LISTS["reporting"] and w.token.child("ccomp") for w in words)


def _opens_clause(rest: Words, before: Words, joint: str) -> bool:
    statement = find_statement(rest)
    if statement is None or statement.start > skip_adverbs(rest, 0):
        return False
    if joint == "," and statement.verb.lemma in LISTS["reporting"]:
        return False
    if statement.subject[0].said in LISTS["subjects"]:
        return has_verb(before) or not _leads_into(before, rest, joint)
    return find_statement(before) is not None and _role(rest) in _MAIN


def _leads_into(phrase: Words, clause: Words, joint: str) -> bool:
    """True of "On Monday, I fly" and "John, I like him", but not of "Gatwick, I fly on Monday"."""
    is_topic = says(clause, "he", "she", "him", "her", "it", "they", "them")
    is_adverbial = phrase[0].is_preposition or phrase[0].is_adverb or phrase[-1].dep in ("npadvmod", "advmod")
    return joint.isalpha() or (joint == "," and (is_topic or is_adverbial))


def _opens_predicate(rest: Words, before: Words, joint: str) -> bool:
    """A verb with no subject of its own either shares the last one or gives an order."""
    verb = at(rest, skip_adverbs(rest, 0))
    if verb.is_finite:
        is_main = verb.token.main_verb.governor.dep in ("ROOT", "conj")
        return is_main and joint.endswith(("and", "but")) and find_statement(before) is not None
    return verb.tag == "VB" and verb.lemma in LISTS["services"] and joint != "and"
