"""The focal constituents of the last few utterances, and the pronouns that point to them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS, TABLES
from sayso.english.sentences.phrases import head_of, noun_phrases
from sayso.english.values import kind_of, values
from sayso.english.words import (
    THE,
    Extent,
    Word,
    Words,
    at,
    content,
    has_any,
    possessive,
    spaced,
    text_of,
    word,
)

_REMEMBERED = 24
_TURNS_IN_REACH = {"it": 2, "they": 2, "he": 8, "she": 8, "there": 4}
_FADING = 0.7  # What is left of a mention's salience after each turn, or each two utterances.
_CLEAR_LEAD = 1.6  # How many times more salient than its rival a referent must be to be written in.
_SALIENT = 0.45  # Below this, "it" as probably means something that was never named.
_SALIENCE = {"nsubj": 1.0, "nsubjpass": 1.0, "dobj": 1.0, "ROOT": 0.8, "attr": 0.5, "pobj": 0.4}


@dataclass(frozen=True, slots=True)
class Mention:
    """A noun phrase in its definite form, and the pronouns that could stand for it."""

    words: Words
    head: Word
    pronouns: frozenset[str]
    salience: float
    is_definite: bool  # A bare noun or name is too often a piece of a longer phrase.
    move: int
    turn: int

    @property
    def text(self) -> str:
        return text_of(self.words)


class Focus:
    def __init__(self) -> None:
        self.mentions: deque[Mention] = deque(maxlen=_REMEMBERED)

    def note(self, words: Words, move: int, turn: int) -> None:
        self.mentions.extend(_mentions_in(words[-60:], move, turn))

    def resolve(self, words: Words, move: int, turn: int) -> tuple[Words, tuple[int, ...]]:
        """The words with clear referents written in, and the moves that hold the likeliest referents."""
        changed = list(words)
        moves: dict[int, None] = {}
        if owned := self._owned(words, turn):
            moves[owned.move], head = None, owned.head
            changed[0] = words[0].standing_for((words[0], *spaced((head,))), head.tag, head.lemma)
        met = set()  # A later "he" leans on the first, within the sentence.
        for index, current in enumerate(words):
            pronoun = TABLES["third_person"].get(current.said)
            if pronoun is None or pronoun in met or not _refers(words, index):
                continue
            met.add(pronoun)
            if _is_bound(words, index, pronoun) or not (ranked := self._ranked(pronoun, move, turn)):
                continue
            best = ranked[0][1]
            moves[best.move] = None
            is_named = best.head.lemma in content(words)  # "It is a good car" gains nothing from "the car".
            if _is_clear(ranked, pronoun) and not is_named:
                changed[index] = _written_in(words, index, best)
        return tuple(changed), tuple(moves)

    def _owned(self, words: Words, turn: int) -> Mention | None:
        """What "mine" is one of, in "mine is broken": the subject that someone has just called theirs."""
        if at(words, 0).said not in ("mine", "yours", "ours") or not at(words, 1).is_verb:
            return None
        recent = [m for m in self.mentions if turn - m.turn <= 1 and "'s " in m.text]
        return recent[0] if len({mention.head.lemma for mention in recent}) == 1 else None

    def _ranked(self, pronoun: str, move: int, turn: int) -> list[tuple[float, Mention]]:
        """The possible referents, most salient first."""
        found: dict[str, tuple[float, Mention]] = {}
        for mention in self.mentions:
            age = turn - mention.turn
            if pronoun in mention.pronouns and age <= _TURNS_IN_REACH[pronoun]:
                earlier, known = found.get(mention.head.lemma, (0.0, mention))
                fuller = known if known.text.endswith(mention.text.removeprefix("the")) else mention
                fading = _FADING ** max(age, (move - mention.move) / 2)
                found[mention.head.lemma] = earlier + mention.salience * fading, fuller
        return sorted(found.values(), key=lambda pair: -pair[0])


def _is_clear(ranked: list[tuple[float, Mention]], pronoun: str) -> bool:
    (salience, mention), *rivals = ranked
    if pronoun in ("it", "they") and (salience < _SALIENT or not mention.is_definite):
        return False
    if pronoun == "it" and not mention.head.text.istitle() and mention.head.sense in LISTS["abstract_senses"]:
        return False
    return all(salience >= _CLEAR_LEAD * rival for rival, _ in rivals)


def _mentions_in(words: Words, move: int, turn: int) -> list[Mention]:
    found = []
    for span in _with_owners(words):
        phrase = words[span.start : span.end]
        head = head_of(phrase)
        is_quantified = phrase[0].said in ("no", "any", "every", "each")
        if span.kind or not head.is_noun or phrase[-1].tag == "POS" or is_quantified:
            continue
        if head.lemma in LISTS["not_referents"] or is_alias(head.lemma.title()):
            continue
        if at(words, span.start - 1).tag[:1] == "W" or values((head,)):
            continue
        salience = _SALIENCE.get(head.dep, 0.4)
        is_definite = phrase[0].tag in ("DT", "PRP$") or head.tag == "NNS" or head.dep.startswith("nsubj")
        is_definite = is_definite or head.said in LISTS["pronouns"]
        pronouns = _pronouns(words, span, head)
        found.append(Mention(_definite(phrase), head, pronouns, salience, is_definite, move, turn))
    return found


def _with_owners(words: Words) -> Iterator[Extent]:
    """The noun phrases. After "Tom's bike", "he" can be Tom."""
    for span in noun_phrases(words):
        yield from (Extent(span.start, i) for i in range(span.start + 1, span.end) if words[i].tag == "POS")
        yield span


def _definite(phrase: Words) -> Words:
    first = phrase[0]
    if first.said in ("a", "an", "some", "another"):
        return (THE, *phrase[1:])
    is_bare = first.tag in ("NN", "JJ", "CD") and first.said not in LISTS["pronouns"]
    return (THE, *spaced(phrase)) if is_bare else spaced(phrase)


def _pronouns(words: Words, span: Extent, head: Word) -> frozenset[str]:
    if head.said in TABLES["third_person"]:  # It was written in, and stands for the same again.
        return frozenset({TABLES["third_person"][head.said]})
    if head.tag == "NNS" and not head.text.istitle():
        return frozenset({"they"})
    if head.is_person:
        gendered = [pronoun for pronoun in ("he", "she") if has_any((head,), pronoun)]
        return frozenset(gendered or ("he", "she"))
    if head.lemma in LISTS["pets"]:
        return frozenset({"he", "she", "it"})
    if not head.tag.startswith("NNP") and not head.text.istitle():
        return frozenset({"there", "it"} if head.lemma in LISTS["places"] else {"it"})
    if head.sense == "noun.location" or at(words, span.start - 1).lemma in LISTS["locating"]:
        return frozenset({"there", "it"})
    if (words[span.start].tag, head.tag) != ("NNP", "NNP"):
        return frozenset({"it"})
    return frozenset({"he", "she"} if span.end - span.start == 1 else {"he", "she", "it"})


def _is_bound(words: Words, index: int, pronoun: str) -> bool:
    """Whether an earlier phrase of the same sentence could be what the pronoun stands for."""
    is_object = words[index].dep in ("dobj", "pobj") and sum(w.is_verb for w in words[:index]) < 2
    earlier = [] if is_object else _mentions_in(words[max(0, index - 40) : index], 0, 0)
    return any(pronoun in mention.pronouns for mention in earlier)


def _refers(words: Words, index: int) -> bool:
    """False for the "it" of "it is raining" and "make it", and the "there" of "there is"."""
    current, before = words[index], at(words, index - 1)
    if current.said == "there":
        return current.tag == "RB" and before.lemma not in LISTS["not_before_there"]
    if current.said == "that":
        return before.lemma in LISTS["handling"]
    if before.said == "of":  # "two of them"
        return current.said in ("it", "him")
    return current.said != "it" or not _is_empty_it(words, index)


def _is_empty_it(words: Words, index: int) -> bool:
    current, before, after = words[index], at(words, index - 1), words[index + 1 : index + 6]
    if before.lemma in LISTS["before_empty_it"]:
        return True
    if not current.dep.startswith("nsubj"):
        return before.lemma == "be"
    verb = current.token.governor
    is_postponed = verb.lemma in ("be", "take") and verb.child("xcomp", "ccomp", "attr", "advcl") is not None
    is_timed = kind_of(after[1:2]) in ("time", "day", "number")
    return is_postponed or is_timed or has_any(after, "after_empty_it")


def _written_in(words: Words, index: int, mention: Mention) -> Word:
    pronoun, head = words[index], mention.head
    if pronoun.said == "there":
        verb = pronoun.token.governor.lemma
        preposition = "to" if verb in LISTS["moving"] else "in" if head.tag != "NN" else "at"
        governed = at(words, index - 1).said in LISTS["prepositions"]
        place = mention.words if governed else (word(preposition, "IN"), *mention.words)
        return pronoun.standing_for(place, "RB", head.lemma)
    if pronoun.tag == "PRP$":
        return pronoun.standing_for(
            possessive(mention.words, "'" if head.tag == "NNS" else "'s"), "PRP$", head.lemma
        )
    return pronoun.standing_for(mention.words, head.tag, head.lemma)
