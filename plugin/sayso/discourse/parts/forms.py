"""What a part's words amount to when they are not a question: a statement, an order or a remnant."""

from __future__ import annotations

import re

from sayso.english.inflection import inflect
from sayso.english.persons import Persons, me, you
from sayso.english.statement import Statement, as_wish, find_statement, wanting, wanting_done
from sayso.english.words import IS, LISTS, Word, Words, at, says, skip_adverbs, trimmed, word, wording
from sayso.language.segment import Segment
from sayso.models.lexicon import lexicon

_TRAILING = re.compile(r"(?:\.\.\.|…|-|\b(?:u+m+|u+h+|e+r+m*))\s*$", re.IGNORECASE)
_PROSE = 10  # Words.
_OBJECT_TAGS = ("DT", "PRP$", "PRP", "CD")
_AFTER_ELLIPSIS = frozenset(("to", "so", "too", "either", "indeed", "though", "one", "some", "any"))


def statement_in(words: Words, persons: Persons) -> Statement | None:
    """The statement, with the speaker as its subject if that was dropped: "need a refund"."""
    found = find_statement(words)
    verb = at(words, skip_adverbs(words, 0))
    if found and not (verb.is_finite and found.start):
        return found
    if about_activity := _activity_as_subject(words):
        return about_activity
    if _tells_of_speaker(words, persons):
        return with_subject(me(persons.speaker), words)
    return None if verb.is_finite else _prose(words)


def trails_off(segment: Segment) -> bool:
    return not segment.claims or _TRAILING.search(segment.text[-12:]) is not None


def unfinished_in(words: Words, segment: Segment, persons: Persons) -> Statement | None:
    """A statement that breaks off before its last word, which another speaker may supply."""
    words = trimmed(words)
    last = at(words, len(words) - 1)
    is_cut = trails_off(segment)
    dangles = last.text in ("the", "a", "an") or last.said in ("my", "your")
    needs_more = last.is_preposition or any(w.lemma == "be" for w in words[-1 - last.is_adverb :])
    if len(words) < 3 or not (dangles or (is_cut and needs_more)):
        return None
    if words[0].said in LISTS["auxiliaries"] or any(w.said in LISTS["question_words"] for w in words[-6:]):
        return None
    return statement_in(words, persons) if is_cut or last.said != "a" else None


def with_subject(subject: Word, predicate: Words) -> Statement:
    """ "looking for a flat" and "been there" get back the auxiliary that went with their subject."""
    first = at(predicate, skip_adverbs(predicate, 0))
    if first.said in LISTS["personal_states"] | LISTS["states"] or predicate[0].said in LISTS["states"]:
        predicate = (IS, *predicate)
    elif first.said in ("been", "seen") or (first.tag == "VBN" and inflect(first, "VBD").text != first.said):
        predicate = (word("has", "VBZ", "have"), *predicate)
    elif first.tag == "VBN":
        predicate = tuple(w._replace(tag="VBD") if w is first else w for w in predicate)
    elif first.tag == "VBG" or not first.is_verb:
        predicate = (IS, *predicate)
    return as_wish(Statement.of((subject,), predicate))


def request_in(words: Words, persons: Persons, polite: bool) -> Statement | None:
    """ "cancel it" as the speaker's wish that the listener cancel it."""
    forbids = at(words, 0).said == "do" and at(words, 1).said == "not"
    action = words[2:] if forbids else words
    action = action[1:] if at(action, 0).said in ("just", "now", "then") else action
    verb, after = at(action, 0), at(action, 1)
    has_object = after.tag in ("DT", "PRP$") or after.said in ("me", "it", "them", "us")
    is_service = verb.said in LISTS["services"] and (has_object or after.tag == "CD")
    is_verb = has_object and verb.tag in ("NN", "VBP", "JJ") and lexicon().knows(verb.said, "VERB")
    is_service = is_service or (
        is_verb and verb.lemma not in LISTS["personal"] and after.said not in ("a", "an", "the")
    )
    if verb.said in LISTS["never_ordered"] or (len(action) == 1 and verb.said not in LISTS["services"]):
        return None
    is_order = verb.tag == "VB" and verb.said == verb.lemma and verb.dep in ("ROOT", "conj", "ccomp", "advcl")
    is_order = is_order or (verb.said in LISTS["services"] and (polite or forbids or verb.tag == "VBP"))
    if not (is_service or is_order) or (verb.lemma in LISTS["personal"] - {"get"} and not polite):
        return None
    if len(action) < 3 and verb.said not in LISTS["services"] and not lexicon().knows(verb.said, "VERB"):
        return None
    if not is_service and (found := find_statement(action)) and not found.start:
        return None
    if verb.said == "let":
        return _proposal(action, persons)
    wish = wanting_done(persons.speaker, (you(persons.addressee),), (word(verb.said, "VB"), *action[1:]))
    return wish.with_polarity(False) if forbids else wish


def _proposal(action: Words, persons: Persons) -> Statement | None:
    if at(action, 1).said not in ("us", "me") or len(action) < 3:
        return None
    return wanting(persons.speaker, (word("to", "TO"), *action[2:]))


def is_elliptical(statement: Statement) -> bool:
    """Whether the verb phrase is missing: "I do", "my wife is", "she used to"."""
    rest = statement.words[statement.finite :]
    rest = rest[:-1] if wording(rest[-2:]) == "to be" else rest
    if wording(rest[1:]) == "to" and rest[0].lemma in ("use", "want", "have", "plan", "hope", "need"):
        return True
    if rest[0].said not in LISTS["auxiliaries"] and rest[0].lemma != "do":
        return False
    leftover = LISTS["empty"] - {"a", "an", "the", "no", "all"} | _AFTER_ELLIPSIS | LISTS["modifying_adverbs"]
    if rest[0].lemma == "do" and says(rest[1:], "have", "like", "want"):
        return rest[-1].said == "to"
    return all(w.said in leftover or w.said in ("been", "have", "like", "want") for w in rest[1:])


def _activity_as_subject(words: Words) -> Statement | None:
    """ "Finding a flat is hard" has its subject, where "finding it hard" has lost one."""
    for index, current in enumerate(words[:-1] if at(words, 0).tag == "VBG" else ()):
        if current.is_finite:
            return Statement(words, 0, index) if current.dep == "ROOT" or current.lemma == "be" else None
        opens_clause = current.tag[:1] == "W" or current.said in ("that", ",", "but", "so")
        if opens_clause or current.said in LISTS["subordinators"] | LISTS["subject_pronouns"] - {"it"}:
            break
    return None


def _tells_of_speaker(words: Words, persons: Persons) -> bool:
    start = skip_adverbs(words, 0)
    first = at(words, start)
    if first.said in LISTS["personal_states"] and len(words) > 1:
        return not persons.serves and (at(words, start + 1).is_preposition or start > 0)
    if not first.is_verb or len(words) - start < 2:
        return False
    if wording(words[start : start + 2]) == "going to" and at(words, start + 2).said != "be":
        return not persons.serves
    place = start
    if first.said in LISTS["auxiliaries"]:
        place = skip_adverbs(words, start + 1)
        if first.said in ("am", "had"):
            return True
        if first.tag == "VBZ" or first.lemma == "be":
            return False
        place = place if at(words, place).is_verb else start
    verb, after = words[place], at(words, place + 1)
    if verb.lemma in LISTS["impersonal"] or verb.tag == "VBZ" or after.said == "me":
        return verb.said == "work" and place == start and after.is_preposition
    if first.said == "have" and place > start:
        return True
    if verb.said == "have" and place == 0 and words[-1].said in LISTS["wished"]:
        return False
    if verb.said == "been" or (
        verb.lemma in LISTS["personal"] - {"get"} and verb.said not in ("knowing", "missing")
    ):
        return True
    if verb.tag in ("VB", "VBP") and (place == start or first.said == "do"):
        return False
    has_object = after.tag in _OBJECT_TAGS or after.said in LISTS["pronouns"] or after.dep == "dobj"
    is_personal = not persons.serves and (verb.lemma in LISTS["personal_acts"] or verb.lemma == "get")
    return (has_object and verb.lemma != "be") or is_personal


def _prose(words: Words) -> Statement | None:
    """A long sentence is a statement even if its subject cannot be told."""
    root = next((index for index, w in enumerate(words) if w.dep == "ROOT" and w.is_verb), 0)
    is_prose = root and len(words) >= _PROSE and any(w.is_finite for w in words) and words[0].tag[:1] != "W"
    return Statement(words, 0, root) if is_prose else None
