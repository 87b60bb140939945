"""The edits that change no content word: of polarity, mood, tense, and who does what."""

from collections.abc import Iterator

from sayso.inference.natural_logic.edits import Edit
from sayso.inference.natural_logic.lexical import Link
from sayso.inference.natural_logic.matching import Matching
from sayso.inference.natural_logic.relations import Relation
from sayso.inference.natural_logic.vocabulary import MARKED_PREPOSITIONS, OPPOSITES, TRANSPARENT
from sayso.inference.natural_logic.wording import Word
from sayso.language.clauses.tree import WORDS
from sayso.language.graph import Mood, Tense, Term

_CORE = ("subj", "obj")


def stance_edits(matching: Matching, disjoined: bool) -> Iterator[Edit]:
    """`disjoined` says that an edit of "or" already accounts for what is only supposed."""
    events = {new: (old, old.event, new.event) for old, new in matching.pairs() if old.event and new.event}
    flipped = {new for new, (_, before, after) in events.items() if before.positive != after.positive}
    for new, (old, before, after) in events.items():
        outermost = not any(word in events for word in new.above())
        if outermost and not disjoined:
            yield from _mood(old, before, after)
        if outermost and before.tense is not after.tense:
            yield _tense(old, before, after)
        if new in flipped and new.head not in flipped:
            yield from _negation(old, new, outermost, flipped)
    for root in matching.hypothesis.roots:
        if root not in events and root.event and not root.event.positive and not flipped:
            if not any(word in events for word in root.linked("obj")):
                yield Edit("", "not", Link(Relation.NEGATION, "negation", 0.9))


def _mood(old: Word, before: Term, after: Term) -> Iterator[Edit]:
    if before.mood is not after.mood and before.mood is not Mood.ASSERTED:
        link = Link(Relation.INDEPENDENCE, "mood")
        yield Edit(f"{old.text} ({before.mood})", f"{old.text} ({after.mood})", link)


def _tense(old: Word, before: Term, after: Term) -> Edit:
    """The present is loose: it also tells of plans and of what was just done."""
    tenses = {before.tense, after.tense}
    state = old.lemma == "be" or old.lemma in WORDS["states"]
    differs = Tense.PRESENT not in tenses or (state and before.tense is Tense.PAST)
    link = Link(Relation.INDEPENDENCE, "tense") if differs else Link(Relation.EQUIVALENCE, "tense", 0.8)
    return Edit(f"{old.text} ({before.tense})", f"{old.text} ({after.tense})", link)


def _negation(old: Word, new: Word, outermost: bool, flipped: set[Word]) -> Iterator[Edit]:
    contents = [word for word in new.linked("obj") if word.event]
    if (
        new.lemma in WORDS["raising"]
        and contents
        and all(word not in flipped and word.context.operators for word in contents)
        and old.linked("obj")
        and all(w.event for w in old.linked("obj"))
        and all(w.context.operators for w in old.linked("obj"))
    ):
        return  # "Does not think that it is" and "thinks that it is not".
    relation = Relation.NEGATION
    if not outermost:
        relation = Relation.ALTERNATION if new.role == "obj" else Relation.INDEPENDENCE
    elif all(any(subject.is_indefinite for subject in verb.linked("subj")) for verb in (old, new)):
        relation = Relation.COVER  # Some do, and some do not.
    words = (
        (f"not {old.lemma}", new.lemma)
        if new.event and new.event.positive
        else (old.lemma, f"not {new.lemma}")
    )
    yield Edit(*words, Link(relation, "negation"))


def role_edits(matching: Matching, strict: bool) -> Iterator[Edit]:
    """Unless `strict`, only a changed subject or preposition counts, and the rest is the parser's whim."""
    for old, new in matching.pairs():
        for role, word in new.links:
            partner = matching.partner.get(word)
            roles = [name for name, other in old.links if other is partner]
            if role in roles:
                continue
            if role == "subj" and old.linked(role) and not _share_a_subject(old, new, matching):
                link = Link(Relation.INDEPENDENCE, "subject")
                yield Edit(f"{old.linked(role)[0].text} as subject", f"{word.text} as subject", link)
            elif partner and roles:
                yield from _changed_role(roles[0], role, partner)
            elif partner and strict and not _connected(old, partner, role):
                yield Edit("", f"{role}({new.lemma}, {word.text})", Link(Relation.INDEPENDENCE, "role"))


def _share_a_subject(old: Word, new: Word, matching: Matching) -> bool:
    ours, theirs = (_with_contents(verb.linked("subj")) for verb in (old, new))
    return any(matching.partner.get(word) in ours for word in theirs)


def _with_contents(words: list[Word]) -> list[Word]:
    """ "A lot of boys" also stands for the boys, and "the mayor, Ann" for Ann."""
    partitives = [word for word in words if word.lemma in TRANSPARENT or word.pos in ("NUM", "PRON", "ADJ")]
    return [
        *words,
        *(part for word in partitives for part in word.linked("of")),
        *(other for word in words for other in word.linked("is")),
    ]


def _changed_role(before: str, after: str, word: Word) -> Iterator[Edit]:
    old, new = f"{before} {word.text}", f"{after} {word.text}"
    if word.quantity and word.quantity.bound:
        return  # The preposition is part of the quantity.
    if (before, after) in OPPOSITES:
        yield Edit(old, new, Link(Relation.ALTERNATION, "preposition", 0.8), word.context)
    elif not MARKED_PREPOSITIONS.isdisjoint((before, after)) or {before, after} == set(_CORE):
        yield Edit(old, new, Link(Relation.INDEPENDENCE, "role"))


def _connected(head: Word, word: Word, role: str) -> bool:
    """Phrases attach high or low at the parser's whim, so anything in the same clause will do for them."""
    if role == "poss":
        return not head.linked(role)
    if role in _CORE:
        return head in word.above() or word in head.above() or not head.event
    clause = head if head.event else next((verb for verb in head.above() if verb.event), head)
    return clause in word.above() or word in head.above()
