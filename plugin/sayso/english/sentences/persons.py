"""I, you and we, put in the third person."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from sayso.english.aliases import ALIAS
from sayso.english.inflection import agree
from sayso.english.lists import LISTS
from sayso.english.words import AND, Word, Words, at, name, possessive, skip_adverbs, spaced, word, wording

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


def in_third_person(words: Words, persons: Persons, companion: Words = ()) -> Words:
    """The words with aliases for the participants, and verbs to match. Quotations stay as they are."""
    words = tuple(w for index, w in enumerate(words) if not _pads_you(at(words, index - 1), w))
    changed = list(words)
    quoted = False
    for index, current in enumerate(words):
        quoted ^= current.text in ('"', "“", "”")
        if current.said not in _PERSONAL or quoted or _is_no_pronoun(words, index):
            continue
        changed[index] = _named(words, index, persons, companion)
        if current.said in ("i", "you", "we") and changed[index].tag != "NNPS":
            for place in _verbs_of(words, index):
                changed[place] = agree(words[place], plural=False)
    return tuple(changed)


def _pads_you(before: Word, current: Word) -> bool:
    """ "You guys", and the subject "you two", but not "I sent you two"."""
    counts_subject = (before.dep[:5], current.dep, current.tag) == ("nsubj", "appos", "CD")
    return before.said == "you" and (current.said == "guys" or counts_subject)


def readdressed(words: Words, alias: str) -> Words:
    """With "you" as whoever turned out to answer."""
    return tuple(_alias(w, alias) if w.said in _SECOND else w for w in words)


def respoken(words: Words, alias: str) -> Words:
    """With "I" as another speaker, who says "me too"."""
    return tuple(_realiased(w, alias) if w.said in _FIRST else w for w in words)


def _realiased(pronoun: Word, alias: str) -> Word:
    lemma = ALIAS.sub(alias, pronoun.lemma.title()).lower()
    parts = tuple(_realiased(part, alias) for part in pronoun.parts)
    return pronoun._replace(text=ALIAS.sub(alias, pronoun.text, count=1), lemma=lemma, parts=parts)


def _alias(pronoun: Word, alias: str) -> Word:
    if pronoun.said in _POSSESSIVE:
        tag = "NNP" if pronoun.said[-1] in "es" else "PRP$"
        return pronoun.standing_for(possessive((name(alias),)), tag, alias.lower())
    return pronoun.reworded(alias, "NNP", alias.lower())


def _named(words: Words, index: int, persons: Persons, companion: Words) -> Word:
    pronoun = words[index]
    if pronoun.said in _REFLEXIVE:
        return pronoun.reworded("themselves", "PRP", "themselves")
    if pronoun.said in _SECOND:
        return _alias(pronoun, "one" if _is_generic(words) else persons.addressee)
    faces_listener = not persons.is_served and any(w.said in _SECOND for w in words[:40])
    if pronoun.said not in ("we", "us") or persons.serves or faces_listener:
        return _alias(pronoun, persons.speaker)
    together = not persons.is_served and _proposes(words, index)
    others = (name(persons.addressee),) if together else companion or (word("others", "NNS", "other"),)
    return pronoun.standing_for((name(persons.speaker), AND, *others), "NNPS", persons.speaker.lower())


def _proposes(words: Words, index: int) -> bool:
    """ "Shall we" and "we could" take in the listener."""
    return _inverted_with(words, index) is not None or not LISTS["proposing"].isdisjoint(
        (at(words, index - 1).said, at(words, index + 1).said)
    )


def _is_generic(words: Words) -> bool:
    said = f" {wording(words[:60])} "
    return any(f" {phrase} " in said for phrase in LISTS["generic_you"])


def _is_no_pronoun(words: Words, index: int) -> bool:
    """It is a name or a noun: "the US", "World War I", "a gold mine"."""
    current, before = words[index], at(words, index - 1)
    return current.text == "US" or (current.is_noun and before.dep in ("det", "amod", "compound"))


def _inverted_with(words: Words, index: int) -> int | None:
    """Where the auxiliary stands, if it comes before this subject as in a question."""
    place = index - 1 - (at(words, index - 1).said == "not")
    helper = at(words, place)
    if helper.said not in LISTS["auxiliaries"]:
        return None
    has_subject = at(words, place - 1).tag[:2] in ("NN", "PR")  # "The thing is I left."
    shares_verb = helper.token.main_verb is words[index].token.head
    return place if shares_verb or not has_subject else None


def _verbs_of(words: Words, index: int) -> list[int]:
    """The finite verbs that agree with the subject at `index`."""
    if (helper := _inverted_with(words, index)) is not None:
        return [helper]
    before = at(words, index - 1)
    if before.said == "and" and words[index].dep == "conj":
        return []
    place = skip_adverbs(words, index + 1)
    verb = at(words, place)
    if words[index].said == "you":
        stays = verb.lemma != "be" and (before.lemma in LISTS["causing"] or before.is_preposition)
    else:
        stays = verb.said in LISTS["unchanging"]  # "I quit" is far more often past than present.
    return [place, *_joined_verbs(words, place)] if verb.is_verb and not stays else []


def _joined_verbs(words: Words, first: int) -> Iterator[int]:
    """ "work" in "I live here and work there", but not in "I can sing and dance"."""
    token = words[first].token
    heads = {token.main_verb}
    finite_tags = ("VBP", "VB") if token.main_verb is token else ("VBP",)
    for place in range(first + 1, len(words)):
        verb = words[place].token
        if verb.dep == "conj" and verb.head in heads and not verb.child("nsubj", "nsubjpass"):
            heads.add(verb)
            if helper := verb.child("aux", "auxpass"):
                yield place - (verb.i - helper.i)
            elif words[place].tag in finite_tags:
                yield place


def companion_in(subject: Words) -> Words:
    """ "Jordan's wife", from "my wife and I": after that, "we" means those two."""
    others = tuple(w for w in subject if w.said not in ("i", "me", "and"))
    return spaced(others) if len(others) == len(subject) - 2 else ()
