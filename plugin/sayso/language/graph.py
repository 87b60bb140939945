"""The clause representation: terms, and the predicates that hold of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from sayso.labels import Name


class Sort(Name):
    ENTITY = "entity"
    EVENT = "event"
    VARIABLE = "variable"
    UTTERANCE = "utterance"


class Mood(Name):
    ASSERTED = "asserted"
    ASKED = "asked"
    SUPPOSED = "supposed"
    WISHED = "wished"
    QUOTED = "quoted"


class Tense(Name):
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    """A thing or an event. Two terms are the same only if they are the same object."""

    name: str  # A lemma, a participant's alias, a normalised number or "?variable".
    sort: Sort
    phrase: str = ""  # The whole phrase as written: "the blue sofa".
    pos: str = ""
    number: float | None = None
    positive: bool = True
    tense: Tense | None = None
    mood: Mood | None = None
    index: int = -1  # Its head word among the sentence's tokens.
    span: tuple[int, int] = (0, 0)  # The tokens of `phrase`, as a slice.


NO_TERM = Term("", Sort.ENTITY)  # In a place that the sentence leaves empty.


@dataclass(frozen=True, slots=True)
class Clause:
    """A property of one term, `blue(sofa)`, or a relation between two, `subj(be, user)`."""

    predicate: str
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return f"{self.predicate}({', '.join(term.name for term in self.terms)})"


@dataclass(frozen=True, slots=True)
class Graph:
    """The terms and clauses of one sentence. `roots` are its main events, or a bare phrase's head."""

    terms: tuple[Term, ...] = ()
    clauses: tuple[Clause, ...] = ()
    roots: tuple[Term, ...] = ()

    def relations(self) -> Iterator[tuple[str, Term, Term]]:
        """Each clause with two terms, as its predicate, its head and its argument."""
        return ((c.predicate, c.terms[0], c.terms[1]) for c in self.clauses if len(c.terms) == 2)

    def arguments(self, head: Term) -> Iterator[tuple[str, Term]]:
        """Each relation that starts at `head`, with the term that it leads to."""
        return ((predicate, term) for predicate, start, term in self.relations() if start is head)

    def argument(self, head: Term, relation: str) -> Term:
        """The first that has the relation, or `NO_TERM`."""
        return next((term for predicate, term in self.arguments(head) if predicate == relation), NO_TERM)

    def properties(self, term: Term) -> list[str]:
        return [clause.predicate for clause in self.clauses if clause.terms == (term,)]

    @property
    def events(self) -> list[Term]:
        return [term for term in self.terms if term.sort is Sort.EVENT]
