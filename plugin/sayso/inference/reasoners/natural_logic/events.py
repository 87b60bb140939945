"""The edits of polarity, mood and tense. The clause graph has them through implicatives and attitudes."""

from collections.abc import Iterator

from sayso.english.lists import LISTS
from sayso.english.stance import RAISING
from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.language.graph import Mood, Tense, Term

# By each verb of the hypothesis: the claim's verb, the claim's event, and its own event.
_Events = dict[MarkedWord, tuple[MarkedWord, Term, Term]]


def stance_edits(matching: Matching) -> Iterator[AtomicEdit]:
    """Mood and tense count only for the outermost verbs that the two sentences share."""
    events = {
        new: (verb, verb.event, new.event)
        for old, new in matching.pairs()
        if new.event and (verb := old.clause) and verb.event
    }
    for new, (old, before, after) in events.items():
        if not _is_outermost(new, events):
            continue
        if before.mood not in (after.mood, Mood.ASSERTED):
            yield AtomicEdit(f"{old.text} ({before.mood})", f"{old.text} ({after.mood})", gap("mood"))
        if before.tense is not after.tense:
            link = _tense(old, before.tense, after.tense)
            yield AtomicEdit(f"{old.text} ({before.tense})", f"{old.text} ({after.tense})", link)
    yield from _negated_events(events)
    yield from _negated_nouns(matching, events)


def _is_outermost(verb: MarkedWord, events: _Events) -> bool:
    return not any(word in events for word in verb.above())


def _tense(verb: MarkedWord, before: Tense | None, after: Tense | None) -> Link:
    """The present is loose: it also tells of plans and, less often, of what was just done."""
    is_state = verb.lemma in ("be", *LISTS["stative"])
    was_habit = any(helper.lower == "used" for helper in (verb.token.head, *verb.token.children) if helper)
    excluded = gap("time") if verb.is_negated else Link(Relation.ALTERNATION, "time", 0.75)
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


def _negated_events(events: _Events) -> Iterator[AtomicEdit]:
    """One edit for each verb whose polarity changes, unless it only inherits the change."""
    flipped = [new for new, (_, before, after) in events.items() if before.positive != after.positive]
    for new in flipped:
        old, _, after = events[new]
        # "Does not think that it is" and "thinks that it is not" say the same.
        kept = (events.keys() - flipped).intersection(new.linked("obj"))
        if set(flipped).isdisjoint(new.above()) and not (new.lemma in RAISING and kept):
            yield _negation(old, new, after.positive, _projected(old, new, events))


def _negated_nouns(matching: Matching, events: _Events) -> Iterator[AtomicEdit]:
    agree = all(before.positive == after.positive for _, before, after in events.values())
    for old, new in matching.pairs():
        is_some = old.role == "subj" and old.is_indefinite and not old.context.operators
        if is_some and agree and "no" in new.context.operators:  # That some did not is not that none did.
            yield AtomicEdit(f"some {old.text}", f"no {new.text}", gap("scope"))
        if old.denied != new.denied:
            yield _negation(old, new, old.denied, Relation.NEGATION)


def _projected(old: MarkedWord, new: MarkedWord, events: _Events) -> Relation:
    """What negating this verb does to the whole sentence."""
    if not _is_outermost(new, events):
        return Relation.ALTERNATION if new.role == "obj" else Relation.INDEPENDENCE
    if old.is_about_anyone and new.is_about_anyone:
        return Relation.COVER  # Some do, and some do not.
    return Relation.NEGATION


def _negation(old: MarkedWord, new: MarkedWord, affirmed: bool, relation: Relation) -> AtomicEdit:
    phrases = (f"not {old.lemma}", new.lemma) if affirmed else (old.lemma, f"not {new.lemma}")
    return AtomicEdit(*phrases, Link(relation, "negation"))
