"""A hypothesis, analysed once per process and shared by all the reasoners."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from sayso.english.aliases import ALIAS, first_person
from sayso.english.syntax import Sentence
from sayso.inference.kinds import kind_of
from sayso.inference.questions import as_statement
from sayso.labels import Kind
from sayso.language.clauses import VARIABLE, clauses_of, parse_pattern
from sayso.language.graph import Graph
from sayso.models.arrays import Floats
from sayso.models.embedder import embed


@dataclass(frozen=True, eq=False)
class Hypothesis:
    text: str  # With aliases.
    sentence: Sentence
    graph: Graph
    kind: Kind
    participants: tuple[str, ...]  # The aliases that it names, in order.

    @classmethod
    def of(cls, text: str) -> "Hypothesis":
        text = as_statement(text)
        sentence = parse_pattern(text)
        graph = clauses_of(sentence)
        participants = tuple(dict.fromkeys(match[0] for match in ALIAS.finditer(text)))
        return cls(text, sentence, graph, kind_of(graph), participants)

    @cached_property
    def vector(self) -> Floats:
        vector: Floats = embed([first_person(VARIABLE.sub(_hint, self.text))])[0]
        return vector


def _hint(variable: re.Match[str]) -> str:
    """A name such as ?city helps to find the evidence, and ?x does not."""
    return variable[1].replace("_", " ") if len(variable[1]) > 1 else ""


analyse = lru_cache(maxsize=4096)(Hypothesis.of)
