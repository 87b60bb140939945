"""One step from a claim towards the hypothesis."""

from typing import NamedTuple

from sayso.inference.reasoners.natural_logic.relations import Context, Relation


class Link(NamedTuple):
    """How what an edit takes out relates to what it puts in, and on what grounds."""

    relation: Relation
    kind: str
    confidence: float = 1.0


# How a phrase with a joiner relates to one of its parts.
JOINERS = {"and": Link(Relation.FORWARD, "conjunct"), "or": Link(Relation.REVERSE, "disjunct")}


def gap(kind: str) -> Link:
    """A link that no proof gets past."""
    return Link(Relation.INDEPENDENCE, kind)


class AtomicEdit(NamedTuple):
    """An insertion has no `old`, and a deletion no `new`.

    The context is always the claim's, because a change of polarity is made after all other edits.
    """

    old: str
    new: str
    link: Link
    context: Context = Context()

    @property
    def effect(self) -> Relation:
        return self.context.project(self.link.relation)

    @property
    def operation(self) -> str:
        return "delete" if not self.new else "replace" if self.old else "insert"
