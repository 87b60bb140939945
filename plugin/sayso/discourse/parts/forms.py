"""What a part's words amount to when they are not a question: a statement, an order or a remnant."""

from __future__ import annotations

import re

from sayso.english.inflection import inflect
from sayso.english.lists import LISTS
from sayso.english.sentences.persons import Persons, me, you
from sayso.english.sentences.statement import Statement, as_wish, find_statement, wanting, wanting_done
from sayso.english.words import IS, TO, Word, Words, at, says, skip_adverbs, trimmed, word, wording
from sayso.language.segment import Segment
from sayso.models.lexicon import lexicon

_TRAILING = re.compile(r"(?:\.\.\.|…|-|\b(?:u+m+|u+h+|e+r+m*))\s*$", re.IGNORECASE)
_NEEDING_MORE = LISTS["prepositions"] | {"a", "is", "are", "was", "were"}
_PROSE = 10  # Words.
_OBJECT_TAGS = ("DT", "PRP$", "PRP", "CD")
_NEVER_ORDERED = LISTS["never_ordered"] | LISTS["personal"]
_AFTER_ELLIPSIS = LISTS["after_ellipsis"] | LISTS["modifying_adverbs"]


def statement_in(words: Words, persons: Persons) -> Statement | None:
    """The statement, with the speaker as its subject if that was dropped: "need a refund"."""
    if found := find_statement(words):
        return found
    if _tells_of_speaker(words, persons):
        return with_subject(me(persons.speaker), words)
    return None if at(words, skip_adverbs(words, 0)).is_finite else _prose(words)


def unfinished_in(words: Words, segment: Segment, persons: Persons) -> Statement | None:
    """A statement that breaks off before its last word, which another speaker may supply."""
    words = trimmed(words)
    last = at(words, len(words) - 1)
    trails_off = not segment.claims or _TRAILING.search(segment.text[-12:])
    is_cut = last.said in ("the", "an", "my", "your") or (trails_off and last.said in _NEEDING_MORE)
    return statement_in(words, persons) if is_cut else None


def with_subject(subject: Word, predicate: Words) -> Statement:
    """ "looking for a flat" and "been there" get back the auxiliary that went with their subject."""
    place = skip_adverbs(predicate, 0)
    first = at(predicate, place)
    if first.tag == "VBG" or not first.is_verb:
        predicate = (IS, *predicate)
    elif first.tag == "VBN" and inflect(first, "VBD").text != first.said:
        predicate = (word("has", "VBZ", "have"), *predicate)
    return as_wish(Statement.of((subject,), predicate))


def request_in(words: Words, persons: Persons, polite: bool) -> Statement | None:
    """ "cancel it" as the speaker's wish that the listener cancel it."""
    forbids = wording(words[:2]) == "do not"
    action = words[2 * forbids :]
    action = action[at(action, 0).said in ("just", "now", "then") :]
    if not _is_order(action, polite):
        return None
    if wording(action[:2]) in ("let us", "let me"):
        return wanting(persons.speaker, (TO, *action[2:]))
    wish = wanting_done(persons.speaker, (you(persons.addressee),), (word(action[0].said, "VB"), *action[1:]))
    return wish.with_polarity(False) if forbids else wish


def _is_order(action: Words, is_marked: bool) -> bool:
    """The tagger often takes the usual verbs of service for nouns."""
    verb, after = at(action, 0), at(action, 1)
    is_bare = verb.tag == "VB" and verb.dep in ("ROOT", "conj", "ccomp", "advcl")
    if verb.said in LISTS["services"]:
        has_object = after.tag in ("DT", "PRP$", "CD") or after.said in ("me", "it", "them", "us")
        return is_bare or has_object or is_marked
    return (
        is_bare and len(action) > 1 and verb.said not in _NEVER_ORDERED and lexicon().knows(verb.said, "VERB")
    )


def is_elliptical(statement: Statement) -> bool:
    """Whether the verb phrase is missing: "I do", "my wife is", "she used to"."""
    rest = statement.words[statement.finite :]
    rest = rest[:-1] if wording(rest[-2:]) == "to be" else rest
    is_helped = rest[0].said in LISTS["auxiliaries"] and all(w.said in _AFTER_ELLIPSIS for w in rest[1:])
    return wording(rest[1:]) == "to" or (is_helped and not says(rest[-1:], "like", "want", "one", "any"))


def _tells_of_speaker(words: Words, persons: Persons) -> bool:
    """Whether words with no subject have lost an "I", and not an "it" or the "you" of an order."""
    words = words[skip_adverbs(words, 0) :]
    first, second = at(words, 0), at(words, 1)
    if first.said in LISTS["personal_states"] | {"going", "work"} and second.is_preposition:
        return not persons.serves
    if not first.is_verb or len(words) < 2 or first.tag == "VBZ":
        return False
    helped = skip_adverbs(words, 1)
    place = helped if first.said in LISTS["auxiliaries"] and at(words, helped).is_verb else 0
    return says((first, words[place]), "am", "had", "been") or _is_own_act(words, place)


def _is_own_act(words: Words, place: int) -> bool:
    verb, after = words[place], at(words, place + 1)
    is_greeting = verb.said == "have" and words[-1].said in LISTS["wished"]
    if verb.lemma in LISTS["impersonal"] or after.said == "me" or is_greeting:
        return False
    if verb.lemma in LISTS["personal"]:
        return True
    is_order = verb.tag in ("VB", "VBP") and not place
    is_personal = verb.lemma in LISTS["personal_acts"]
    return not is_order and (after.tag in _OBJECT_TAGS or after.dep == "dobj" or is_personal)


def _prose(words: Words) -> Statement | None:
    """A long sentence is a statement even if its subject cannot be told."""
    root = next((index for index, w in enumerate(words) if w.dep == "ROOT" and w.is_verb), 0)
    is_prose = root and len(words) >= _PROSE and any(w.is_finite for w in words)
    return Statement(words, 0, root) if is_prose else None
