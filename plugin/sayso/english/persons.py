"""I, you and we, put in the third person."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from sayso.english.aliases import ALIAS, is_alias
from sayso.english.inflection import agree
from sayso.english.words import LISTS, Word, Words, at, skip_adverbs, text_of, wording

_FIRST = frozenset(("i", "me", "my", "mine"))
_SECOND = frozenset(("you", "your", "yours"))
_PLURAL = frozenset(("we", "us", "our", "ours"))
_POSSESSIVE = frozenset(("my", "mine", "your", "yours", "our", "ours"))
_REFLEXIVE = frozenset(("myself", "yourself", "ourselves", "yourselves"))
_PERSONAL = _FIRST | _SECOND | _PLURAL | _REFLEXIVE


@dataclass(frozen=True, slots=True)
class Persons:
    """Who speaks to whom. A party that `serves`, such as a bot, says "we" for its business."""

    speaker: str
    addressee: str
    serves: bool
    is_served: bool


def me(alias: str) -> Word:
    return Word(alias, "NNP", alias.lower(), "i")


def you(alias: str) -> Word:
    return Word(alias, "NNP", alias.lower(), "you")


def in_third_person(words: Words, persons: Persons, companion: str = "") -> Words:
    """The words with aliases for the participants, and verbs to match. Quotations stay as they are."""
    changed = list(words)
    quoted = False
    for index, current in enumerate(words):
        quoted ^= current.text in ('"', "“", "”")
        if current.said not in _PERSONAL or quoted or _is_no_pronoun(words, index):
            continue
        changed[index] = _named(words, index, persons, companion)
        if current.said in ("i", "you", "we") and changed[index].tag != "NNPS":
            for place in _verbs_of(words, index):
                changed[place] = agree(_as_verb(words[place]), plural=False)
    return tuple(w for index, w in enumerate(changed) if not _pads_you(words, index))


def readdressed(words: Words, alias: str) -> Words:
    """With "you" as whoever turned out to answer."""
    return tuple(_alias(w, alias) if w.said in _SECOND and w.lemma != "one" else w for w in words)


def respoken(words: Words, alias: str) -> Words:
    """With "I" as another speaker, who says "me too"."""
    return tuple(_realiased(w, alias) if w.said in _FIRST else w for w in words)


def _realiased(pronoun: Word, alias: str) -> Word:
    lemma = alias.lower() if is_alias(pronoun.lemma.title()) else pronoun.lemma
    return pronoun.reworded(ALIAS.sub(alias, pronoun.text, count=1), pronoun.tag, lemma)


def _alias(pronoun: Word, alias: str) -> Word:
    if pronoun.said in _POSSESSIVE:
        return pronoun.reworded(f"{alias}'s", "NNP" if pronoun.said[-1] in "es" else "PRP$", alias.lower())
    return pronoun.reworded(alias, "NNP", alias.lower())


def _named(words: Words, index: int, persons: Persons, companion: str) -> Word:
    pronoun = words[index]
    if pronoun.said in _REFLEXIVE:
        return pronoun.reworded("themselves", "PRP", "themselves")
    if pronoun.said in _SECOND:
        return _alias(pronoun, "one" if _is_generic(words) else persons.addressee)
    faces_listener = not persons.is_served and not companion and any(w.said in _SECOND for w in words[:40])
    if pronoun.said not in ("we", "us") or persons.serves or faces_listener:
        return _alias(pronoun, persons.speaker)
    together = not persons.is_served and _proposes(words, index)
    others = persons.addressee if together else companion or "others"
    return pronoun.reworded(f"{persons.speaker} and {others}", "NNPS", persons.speaker.lower())


def _proposes(words: Words, index: int) -> bool:
    """ "Shall we" and "we could" take in the listener."""
    return _inverted_with(words, index) is not None or not LISTS["proposing"].isdisjoint(
        (at(words, index - 1).said, at(words, index + 1).said)
    )


def _is_generic(words: Words) -> bool:
    said = f" {wording(words[:60])} "
    is_rule = any(f" you {modal} " in said for modal in ("can", "have to", "need"))
    if is_rule and any(f" {phrase} " in said for phrase in LISTS["generic_times"]):
        return True
    return any(f" {phrase} " in said for phrase in LISTS["generic_you"])


def _is_no_pronoun(words: Words, index: int) -> bool:
    """ "the US", "a gold mine", "me-time", "World War I"."""
    current, before = words[index], at(words, index - 1)
    if current.said == "me" and at(words, index + 1).said == "-" and at(words, index + 2).glued:
        return True
    if current.said == "mine":
        return before.tag in ("DT", "JJ") or before.dep == "compound"
    if current.said == "i":
        return at(words, index + 1).text == "-" or (
            before.tag == "NNP" and not current.dep.startswith("nsubj")
        )
    return (current.text in ("US", "ME") and not text_of(words).isupper()) or before.said == "the"


def _pads_you(words: Words, index: int) -> bool:
    """ "you guys", and the subjects "you all" and "you two"."""
    before, said = at(words, index - 1), words[index].said
    is_counted = (
        said in ("all", "two")
        and not at(words, index + 1).is_noun
        and at(words, index - 2).said in LISTS["auxiliaries"] | {""}
    )
    return before.said == "you" and (said == "guys" or is_counted)


def _as_verb(current: Word) -> Word:
    return current if current.is_verb else current.reworded(current.text, "VBP", current.said)


def _inverted_with(words: Words, index: int) -> int | None:
    """Where the auxiliary stands, if it comes before this subject as in a question."""
    place = index - 1 - (at(words, index - 1).said == "not")
    helper = at(words, place)
    if helper.said not in LISTS["auxiliaries"]:
        return None
    for earlier in reversed(words[max(0, place - 8) : place]):
        if earlier.tag[:1] == "W" or earlier.is_mark or earlier.tag in ("CC", "UH"):
            return place
        if earlier.is_finite or earlier.said in LISTS["subject_pronouns"]:
            break
    subject = words[index].token
    shares_verb = subject and helper.token and helper.token.head is subject.head and helper.dep == "aux"
    return place if shares_verb or all(w.is_adverb for w in words[:place]) else None


def _verbs_of(words: Words, index: int) -> list[int]:
    """The finite verbs that agree with the subject at `index`."""
    if (helper := _inverted_with(words, index)) is not None:
        return [helper]
    before = at(words, index - 1)
    if before.said == "and" and words[index].dep == "conj":
        return []
    place = skip_adverbs(words, index + 1 + _pads_you(words, min(index + 1, len(words) - 1)))
    verb = at(words, place)
    if verb.said in LISTS["unchanging"] and words[index].said != "you":
        return []  # "I quit" is far more often past than present.
    is_governed = verb.lemma != "be" and (before.lemma in LISTS["causing"] or before.is_preposition)
    is_perceived = before.lemma in ("see", "hear") and verb.tag == "VB"
    is_object = words[index].said == "you" and (is_governed or is_perceived)
    mistagged = (
        words[index].said == "i" and verb.tag in ("NN", "IN") and verb.said not in LISTS["prepositions"]
    )
    is_clipped = words[index].said == "you" and verb.said in LISTS["states"] | {"seen"}
    if is_object or is_clipped or verb.tag == "VBG" or not (verb.is_verb or mistagged):
        return []
    return [place, *_joined_verbs(words, place)]


def _joined_verbs(words: Words, first: int) -> Iterator[int]:
    """ "work" in "I live here and work there", but not in "I can sing and dance"."""
    token = words[first].token
    helped = words[first].dep in ("aux", "auxpass")
    heads = {token.head if token and helped else token}
    for place in range(first + 1, len(words)):
        verb = words[place].token
        if not helped and first + 3 <= place < len(words) - 1 and _is_mistagged(words, place):
            yield place
        if not verb or verb.dep != "conj" or verb.head not in heads or verb.child("nsubj", "nsubjpass"):
            continue
        heads.add(verb)
        if helper := verb.child("aux", "auxpass"):
            if at(words, place - (verb.i - helper.i)).is_verb:
                yield place - (verb.i - helper.i)
        elif words[place].tag == "VBP" or (words[place].tag == "VB" and not helped):
            yield place


def _is_mistagged(words: Words, place: int) -> bool:
    """The tagger takes "work" for a noun in "I live in Leeds and work in York"."""
    current = words[place]
    follows_name = words[place - 1].said == "and" and words[place - 2].tag.startswith("NNP")
    return (
        follows_name
        and current.tag == "NN"
        and current.said in LISTS["personal"]
        and words[place + 1].is_preposition
    )


def companion_in(subject: Words) -> str:
    """ "Jordan's wife", from "my wife and I": after that, "we" means those two."""
    others = tuple(w for w in subject if w.said not in ("i", "me", "and"))
    return text_of(others) if len(others) == len(subject) - 2 else ""
