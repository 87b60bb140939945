"""The clause graph as trees, which patterns can match and rewrite."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, product

from sayso.english.aliases import is_alias
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.language.graph import Graph, Mood, Sort, Tense, Term
from sayso.models.lexicon import lexicon
from sayso.package_data import read_data

WORDS = {
    name: frozenset(words) for name, words in read_data("sayso.inference.reasoners", "extensions.yml").items()
}
CORE = ("subj", "obj")
_OF_A_NOUN = frozenset((*CORE, "mod", "poss", "of", "count", "measure", "is"))
_DEEPEST = 5
_WIDEST = 12


@dataclass(slots=True, eq=False)  # Never changed, but a frozen one takes four times as long to make.
class Expression:
    """A word with its arguments. Properties, compounds and the parts of names are all `mod` arguments."""

    word: str  # In lower case, except for an alias, which the lexicon then does not know.
    pos: str
    phrase: str
    arguments: tuple[tuple[str, Expression], ...] = ()
    positive: bool = True  # Given that the event above it is affirmed.
    tense: Tense | None = None
    mood: Mood | None = None

    @property
    def is_event(self) -> bool:
        return self.pos == "VERB"

    @property
    def is_variable(self) -> bool:
        return self.word.startswith("?")

    @property
    def is_placeholder(self) -> bool:
        """A variable, or a word such as "something", which anything matches."""
        return self.is_variable or self.word in WORDS["wildcards"]

    @property
    def subjects(self) -> set[str]:
        return {argument.word for name, argument in self.arguments if name == "subj"}

    def argument(self, relation: str) -> Expression | None:
        return dict(reversed(self.arguments)).get(relation)

    def parts(self) -> list[Expression]:
        """Itself and all below it."""
        found = [self]
        for part in found:
            for _, argument in part.arguments:
                found.append(argument)
        return found

    def negated(self) -> Expression:
        return Expression(
            self.word, self.pos, self.phrase, self.arguments, not self.positive, self.tense, self.mood
        )


def stem(word: str) -> str:
    """Without a final "s", which the parser may or may not take off a word that it does not know."""
    return word.removesuffix("s")


def goals_of(graph: Graph) -> list[Expression]:
    """What must all hold for the sentence to be true: its main clauses first, then its relative clauses."""
    trees = _Trees(graph)
    governed = {argument for _, _, argument in graph.relations()}
    tops = dict.fromkeys([*graph.roots, *(event for event in graph.events if event not in governed)])
    return [case for term in tops for case in _cases(trees.of(term))]


@once_each
def goals_in(hypothesis: Hypothesis) -> list[Expression]:
    return goals_of(hypothesis.graph)


def facts_of(graph: Graph) -> list[Expression]:
    """What there is to reason from: the main clauses, and all that is asserted or taken for granted."""
    trees = _Trees(graph)
    asserted = (event for event in graph.events if event.mood is Mood.ASSERTED)
    facts = [case for term in dict.fromkeys([*graph.roots, *asserted]) for case in _cases(trees.of(term))]
    for relation, noun, other in graph.relations():
        if relation in ("poss", "is"):
            facts.append(_taken_for_granted(relation, trees.of(noun), trees.of(other)))
    return facts


def _taken_for_granted(relation: str, noun: Expression, other: Expression) -> Expression:
    """The event behind a possessive or an apposition: "Ann's dog" says that Ann has a dog."""
    owned = replace(noun, phrase=noun.phrase.replace(f"{other.phrase}'s", "the", 1))
    verb, subject, thing = ("have", other, owned) if relation == "poss" else ("be", noun, other)
    arguments = (("subj", subject), ("obj", thing))
    return Expression(verb, "VERB", noun.phrase, arguments, True, Tense.PRESENT, Mood.ASSERTED)


def _cases(event: Expression) -> Iterator[Expression]:
    """The event, or one for each alternative that it denies, as in "does not like tea or coffee"."""
    if event.positive:
        yield event
        return
    groups: dict[tuple[str, int], list[tuple[str, Expression]]] = {}
    for place, (relation, argument) in enumerate(event.arguments):
        alone = relation == "mod" or argument.is_event
        kept = tuple(pair for pair in argument.arguments if pair[1].word != "either")
        groups.setdefault((relation, place * alone), []).append((relation, replace(argument, arguments=kept)))
    for arguments in islice(product(*groups.values()), _WIDEST):
        yield replace(event, arguments=arguments)


class _Trees:
    def __init__(self, graph: Graph) -> None:
        self._edges: dict[Term, list[tuple[str, Term | None]]] = {}
        self.of = cache(self._tree)
        for clause in graph.clauses:
            other = clause.terms[1] if len(clause.terms) == 2 else None
            self._edges.setdefault(clause.terms[0], []).append((clause.predicate, other))

    def _tree(self, term: Term, depth: int = _DEEPEST) -> Expression:
        if is_alias(term.name):
            return Expression(term.name, "PROPN", term.name)
        arguments = list(self._arguments(term, depth)) if depth else []
        if term.sort is Sort.EVENT:
            return Expression(
                term.name,
                "VERB",
                term.phrase,
                _with_raised_prepositions(arguments),
                term.positive,
                term.tense,
                term.mood,
            )
        name = term.name if term.sort is Sort.VARIABLE else term.name.lower()
        *parts, word = [name] if lexicon().knows(name, "NOUN") else name.split()
        named = [("mod", Expression(part, "PROPN", part)) for part in parts[:_WIDEST]]
        return Expression(word, term.pos, term.phrase, (*named, *arguments))

    def _arguments(self, term: Term, depth: int) -> Iterator[tuple[str, Expression]]:
        for relation, other in self._edges.get(term, [])[:_WIDEST]:
            if (other.name if other and relation in ("poss", "adv") else relation) in WORDS["silent"]:
                continue
            if other is None:
                yield "mod", Expression(relation, "ADJ", relation)
            elif other.sort is Sort.EVENT and not term.positive and other.mood is not Mood.SUPPOSED:
                yield relation, self.of(other, depth - 1).negated()
            else:
                yield relation, self.of(other, depth - 1)


def _with_raised_prepositions(arguments: list[tuple[str, Expression]]) -> tuple[tuple[str, Expression], ...]:
    """Hang an object's prepositions on the verb, since the parser often cannot tell which they belong to."""
    objects = [argument for relation, argument in arguments if relation == "obj"]
    if len(objects) != 1 or objects[0].is_event:
        return tuple(arguments)
    noun = objects[0]
    raised = [pair for pair in noun.arguments if pair[0] not in _OF_A_NOUN]
    bare = replace(noun, arguments=tuple(pair for pair in noun.arguments if pair[0] in _OF_A_NOUN))
    return (*((relation, bare if part is noun else part) for relation, part in arguments), *raised)
