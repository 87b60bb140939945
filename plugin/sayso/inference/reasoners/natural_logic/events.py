"""The edits of polarity, mood and tense. The clause graph has them through implicatives and attitudes."""

from collections.abc import Iterator

from sayso.english.lists import LISTS
from sayso.english.stance import RAISING
from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.language.graph import Mood, Tense

_Verbs = dict[MarkedWord, MarkedWord]  # The claim's verb, by each verb of the hypothesis.


def stance_edits(matching: Matching) -> Iterator[AtomicEdit]:
    """Mood and tense count only for the outermost verbs that the two sentences share."""
    verbs = {new: verb for old, new in matching.pairs() if new.is_event for verb in old.verbs[:1]}
    for new, old in verbs.items():
        before, after = old.event, new.event
        if not _is_outermost(new, verbs):
            continue
        if before.mood not in (after.mood, Mood.ASSERTED):
            yield AtomicEdit(f"{old.text} ({before.mood})", f"{old.text} ({after.mood})", gap("mood"))
        if before.tense is not after.tense:
            link = _tense(old, before.tense, after.tense)
            yield AtomicEdit(f"{old.text} ({before.tense})", f"{old.text} ({after.tense})", link)
    yield from _negated_events(verbs)
    yield from _negated_nouns(matching, verbs)


def _is_outermost(verb: MarkedWord, verbs: _Verbs) -> bool:
    return not any(word in verbs for word in verb.above())


def _tense(verb: MarkedWord, before: Tense | None, after: Tense | None) -> Link:
    """The present is loose: it also tells of plans and, less often, of what was just done."""
    is_state = verb.lemma in ("be", *LISTS["stative"])
    was_habit = any(helper.lower == "used" for helper in (verb.token.governor, *verb.token.children))
    excluded = Link(Relation.ALTERNATION, "time", 0.75) if verb.event.positive else gap("time")
    match before, after:
        case (Tense.PRESENT, Tense.FUTURE) | (Tense.FUTURE, Tense.PRESENT):
            return Link(Relation.EQUIVALENCE, "tense", 0.9)
        case Tense.FUTURE, Tense.PAST:
            return excluded
        case Tense.PAST, Tense.PRESENT if was_habit:
            return excluded
        case Tense.PAST, Tense.PRESENT if not is_state:
            return Link(Relation.EQUIVALENCE, "tense", 0.75)
        case Tense.PRESENT, Tense.PAST if is_state or verb.token.tag == "VBN":
            return Link(Relation.EQUIVALENCE, "tense", 0.75)
    return gap("time")


def _negated_events(verbs: _Verbs) -> Iterator[AtomicEdit]:
    """One edit for each verb whose polarity changes, unless it only inherits the change."""
    flipped = [new for new, old in verbs.items() if old.event.positive != new.event.positive]
    for new in flipped:
        old = verbs[new]
        # "Does not think that it is" and "thinks that it is not" say the same.
        kept = (verbs.keys() - flipped).intersection(new.linked("obj"))
        if set(flipped).isdisjoint(new.above()) and not (new.lemma in RAISING and kept):
            yield _negation(old, new, new.event.positive, _projected(old, new, verbs))


def _negated_nouns(matching: Matching, verbs: _Verbs) -> Iterator[AtomicEdit]:
    agree = all(old.event.positive == new.event.positive for new, old in verbs.items())
    for old, new in matching.pairs():
        is_some = old.role == "subj" and old.is_indefinite
        if is_some and agree and "no" in new.context.operators:  # That some did not is not that none did.
            yield AtomicEdit(f"some {old.text}", f"no {new.text}", gap("scope"))
        if old.denied != new.denied:
            yield _negation(old, new, old.denied, Relation.NEGATION)


def _projected(old: MarkedWord, new: MarkedWord, verbs: _Verbs) -> Relation:
    """What negating this verb does to the whole sentence."""
    if not _is_outermost(new, verbs):
        return Relation.ALTERNATION if new.role == "obj" else Relation.INDEPENDENCE
    if old.is_about_anyone and new.is_about_anyone:
        return Relation.COVER  # Some do, and some do not.
    return Relation.NEGATION


def _negation(old: MarkedWord, new: MarkedWord, affirmed: bool, relation: Relation) -> AtomicEdit:
    phrases = (f"not {old.lemma}", new.lemma) if affirmed else (old.lemma, f"not {new.lemma}")
    return AtomicEdit(*phrases, Link(relation, "negation"))
