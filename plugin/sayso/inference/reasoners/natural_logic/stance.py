"""The edits of polarity, mood and tense. The clause graph has them through implicatives and attitudes."""

from collections.abc import Iterator

from sayso.inference.reasoners.natural_logic.edits import AtomicEdit, Link, gap
from sayso.inference.reasoners.natural_logic.marking import MarkedWord
from sayso.inference.reasoners.natural_logic.matching import Matching
from sayso.inference.reasoners.natural_logic.relations import Relation
from sayso.language.clauses.tree import WORDS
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
            is_said = old.lemma == "be" and noun.head is old and noun.role == "obj"  # "Is a smoker".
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
        copula = (
            new.head if new.head and new.head.lemma == "be" and new.head not in matching.partner else None
        )
        verb = copula if copula and new.role == "obj" and old.pos in ("VERB", "MODAL") else new
        if verb.event and (clause := old.clause) and clause.event:
            events[verb] = clause, clause.event, verb.event
    return events


def _is_outermost(verb: MarkedWord, events: _Events) -> bool:
    return not any(word in events for word in verb.above())


def _tense(verb: MarkedWord, before: Tense | None, after: Tense | None) -> Link:
    """The present is loose: it also tells of plans and, less often, of what was just done."""
    habit = any(helper.lower == "used" for helper in (verb.token.head, *verb.token.children) if helper)
    if habit and before is Tense.PAST and after is Tense.PRESENT and verb.event and verb.event.positive:
        return Link(Relation.ALTERNATION, "time", 0.8)
    if (before, after) == (Tense.FUTURE, Tense.PAST) and verb.event and verb.event.positive:
        return Link(Relation.ALTERNATION, "time", 0.7)
    over = before is Tense.PAST and (habit or verb.lemma == "be" or verb.lemma in WORDS["states"])
    ahead = after is Tense.PAST and verb.token.tag != "VBN" and verb.lemma != "be"
    to_be = before is Tense.FUTURE and verb.lemma == "be" and bool(verb.linked("obj"))
    if over or ahead or to_be or Tense.PRESENT not in (before, after):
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
            and not (new.lemma in WORDS["raising"] and any(contents))
        ):
            yield _negation(old, new, after.positive, _projected(old, new, events))
    for old, new in matching.pairs():
        some = old.role == "subj" and old.is_indefinite and not old.context.operators
        if some and "no" in new.context.operators and not flipped:  # That some did not is not that none did.
            yield AtomicEdit(f"some {old.text}", f"no {new.text}", gap("scope"))
        if old.denied != new.denied:
            yield _negation(old, new, old.denied, Relation.NEGATION)
    for root in matching.hypothesis.roots:
        if root.event and not root.event.positive and not any(root in (word, word.head) for word in events):
            yield AtomicEdit("", "not", Link(Relation.NEGATION, "negation", 0.9))


def _projected(old: MarkedWord, new: MarkedWord, events: _Events) -> Relation:
    """What negating this verb does to the whole sentence."""
    if not _is_outermost(new, events):
        return Relation.ALTERNATION if new.role == "obj" else Relation.INDEPENDENCE
    if all(any(subject.is_indefinite for subject in verb.linked("subj")) for verb in (old, new)):
        return Relation.COVER  # Some do, and some do not.
    return Relation.NEGATION


def _negation(old: MarkedWord, new: MarkedWord, affirmed: bool, relation: Relation) -> AtomicEdit:
    phrases = (f"not {old.lemma}", new.lemma) if affirmed else (old.lemma, f"not {new.lemma}")
    return AtomicEdit(*phrases, Link(relation, "negation"))
