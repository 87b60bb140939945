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


def stance_edits(matching: Matching, disjoined: bool) -> Iterator[AtomicEdit]:
    """`disjoined` says that an edit of "or" already accounts for what is only supposed."""
    events = _events(matching)
    for new, (old, before, after) in events.items():
        if not _is_outermost(new, events):
            continue
        if (noun := matching.partner.get(new, old)) is not old:
            is_said = old.lemma == "be" and noun.role == "obj"  # "Is a smoker".
            link = Link(Relation.EQUIVALENCE, "verbal", 0.95 if is_said else 0.6)
            yield AtomicEdit(noun.text, f"to {new.lemma}", link)
        if before.mood not in (after.mood, Mood.ASSERTED) and not disjoined:
            yield AtomicEdit(f"{old.text} ({before.mood})", f"{old.text} ({after.mood})", gap("mood"))
        if before.tense is not after.tense:
            link = _tense(old, before.tense, after.tense)
            yield AtomicEdit(f"{old.text} ({before.tense})", f"{old.text} ({after.tense})", link)
    yield from _negations(matching, events)


def _events(matching: Matching) -> _Events:
    events = {}
    for old, new in matching.pairs():
        # In "is a smoker", the verb that goes with "smokes" is "is".
        is_copular = old.pos in ("VERB", "MODAL") and new.role == "obj" and new.head not in matching.partner
        verb = new.head if is_copular and new.head and new.head.lemma == "be" else new
        if verb.event and (clause := old.clause) and clause.event:
            events[verb] = clause, clause.event, verb.event
    return events


def _is_outermost(verb: MarkedWord, events: _Events) -> bool:
    return not any(word in events for word in verb.above())


def _tense(verb: MarkedWord, before: Tense | None, after: Tense | None) -> Link:
    """The present is loose: it also tells of plans and, less often, of what was just done."""
    habit = any(helper.lower == "used" for helper in (verb.token.head, *verb.token.children) if helper)
    is_over = habit and (before, after) == (Tense.PAST, Tense.PRESENT)
    if (is_over or (before, after) == (Tense.FUTURE, Tense.PAST)) and not verb.is_negated:
        return Link(Relation.ALTERNATION, "time", 0.75)
    if before is Tense.PRESENT:
        holds = after is not Tense.PAST or verb.token.tag == "VBN" or verb.lemma == "be"
    else:
        is_state = verb.lemma == "be" or (before is Tense.PAST and verb.lemma in LISTS["stative"])
        holds = after is Tense.PRESENT and not is_state and not habit
    if not holds:
        return gap("time")
    return Link(Relation.EQUIVALENCE, "tense", 0.75 if Tense.PAST in (before, after) else 0.9)


def _negations(matching: Matching, events: _Events) -> Iterator[AtomicEdit]:
    flipped = {new for new, (_, before, after) in events.items() if before.positive != after.positive}
    for new, (old, _, after) in events.items():
        # "Does not think that it is" and "thinks that it is not" say the same.
        contents = (word for word in new.linked("obj") if word in events and word not in flipped)
        if (
            new in flipped
            and flipped.isdisjoint(new.above())
            and not (new.lemma in RAISING and any(contents))
        ):
            yield _negation(old, new, after.positive, _projected(old, new, events))
    for old, new in matching.pairs():
        some = old.role == "subj" and old.is_indefinite and not old.context.operators
        if some and "no" in new.context.operators and not flipped:  # That some did not is not that none did.
            yield AtomicEdit(f"some {old.text}", f"no {new.text}", gap("scope"))
        if old.denied != new.denied:
            yield _negation(old, new, old.denied, Relation.NEGATION)
    for root in matching.hypothesis.roots:
        if root.is_negated and not any(root in (word, word.head) for word in events):
            yield AtomicEdit("", "not", Link(Relation.NEGATION, "negation", 0.9))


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
