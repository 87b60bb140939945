"""A hypothesis, analysed once per process and shared by all the reasoners."""

from dataclasses import dataclass
from functools import lru_cache

from sayso.inference.kinds import kind_of
from sayso.labels import Kind
from sayso.language.cast import ALIAS
from sayso.language.clauses import clauses_of, parse_pattern
from sayso.language.graph import Graph
from sayso.language.syntax import Sentence


@dataclass(frozen=True, slots=True, eq=False)
class Hypothesis:
    text: str  # With aliases.
    sentence: Sentence
    graph: Graph
    kind: Kind
    participants: tuple[str, ...]  # The aliases that it names, in order.


@lru_cache(maxsize=4096)
def analyse(text: str) -> Hypothesis:
    sentence = parse_pattern(text)
    graph = clauses_of(sentence)
    participants = tuple(dict.fromkeys(match[0] for match in ALIAS.finditer(text)))
    return Hypothesis(text, sentence, graph, kind_of(graph), participants)
