"""Statements that stand alone. Where salience could not settle what a word stands for, a verdict will."""

from __future__ import annotations

from collections.abc import Iterator

from sayso.discourse.candidates.selection import selected, selecting
from sayso.discourse.candidates.worth import substance
from sayso.discourse.phrases import article_for, head_of
from sayso.discourse.reference import is_bound, is_named_in, refers, written_in
from sayso.discourse.situation import Situation
from sayso.discourse.statement import Statement
from sayso.discourse.words import TABLES, Words, at, has_any, text_of, word, wording

_REFERENTS = 4
_TURNS_FURTHER = 2  # Than a pronoun reaches in a reading.
_TELLING = 2  # Words of substance, with which a claim is of use even if an object in it has no referent.
_DEMONSTRATIVES = {"this": "it", "that": "it", "these": "they", "those": "they"}


def self_contained(statement: Statement, situation: Situation) -> list[Statement]:
    """The statement with each likely referent in place of the first word that needs one."""
    words = statement.words
    if (found := next(_leaning(words, situation), None)) is None:
        return [statement]
    index, length, referents = found
    # Between equals the talk wanders, and a guess is seldom worth its model call.
    is_asked = any(words[index] in question.words for question in situation.open_questions)
    most = _REFERENTS if situation.persons.is_served or is_asked else 0
    if referents[:most]:
        return [statement.spliced(index, index + length, (referent,)) for referent in referents[:most]]
    is_subject = index == statement.start and words[index].tag != "PRP$"
    return [statement] if not is_subject and len(substance(words)) >= _TELLING else []


def _leaning(words: Words, situation: Situation) -> Iterator[tuple[int, int, Words]]:
    """Where such words start, how many they are, and what they may stand for."""
    for index, current in enumerate(words):
        if (pronoun := _loose_pronoun(words, index)) is not None:
            yield index, 1, _referents(words, index, pronoun, situation)
        elif (length := selecting(words, index)) and (
            options := selected(words[index : index + length], situation)
        ):
            yield index, length, tuple(word(text_of(each), head_of(each).tag) for each in options)
        elif (
            current.said in ("mine", "yours", "one")
            and (nouns := _nouns(words, index, situation)) is not None
        ):
            yield index, 1, nouns


def _referents(words: Words, index: int, pronoun: str, situation: Situation) -> Words:
    ranked = situation.board.focus.ranked(pronoun, situation.move, situation.turn, _TURNS_FURTHER)
    likely = (each for _, each in ranked if each.is_definite or each.head.dep in ("dobj", "attr", "ROOT"))
    return tuple(written_in(words, index, each) for each in likely if not is_named_in(words, each))


def _loose_pronoun(words: Words, index: int) -> str | None:
    current = words[index]
    pronoun = _DEMONSTRATIVES.get(current.said) or TABLES["third_person"].get(current.said)
    if pronoun is None or current.text.lower() != current.said:
        return None
    if current.said in _DEMONSTRATIVES:
        is_occasion = wording(words[index : index + 2]) == "this is"  # "This is my first visit."
        return pronoun if current.tag == "DT" and current.dep != "det" and not is_occasion else None
    verb = current.token.head if current.token and current.dep.startswith("nsubj") else None
    is_empty = not verb or verb.child("xcomp", "ccomp") or has_any(words, "weather")
    points = refers(words, index) or (pronoun == "it" and not is_empty)
    return pronoun if points and not is_bound(words, index, pronoun) else None


def _nouns(words: Words, index: int, situation: Situation) -> Words | None:
    """ "Mine" and "a red one" leave out a noun that was just said."""
    current, before = words[index], at(words, index - 1)
    if current.said in ("mine", "yours") and current.text.endswith("'s") and before.said != "of":
        lead = current.text
    elif current.said == "one" and before.is_verb and all(w.is_adverb for w in words[index + 1 :]):
        lead = "a"
    elif current.said == "one" and before.tag == "JJ" and at(words, index - 2).tag == "DT":
        lead = ""
    else:
        return None
    recent = (m for m in reversed(situation.board.focus.mentions) if situation.turn - m.turn <= 2)
    nouns = dict.fromkeys(m.head.lemma for m in recent if m.is_definite and not is_named_in(words, m))
    texts = (f"{article_for(noun).text if lead == 'a' else lead} {noun}".strip() for noun in nouns)
    return tuple(word(text, "NN") for text in texts) if nouns or lead else None
