"""Bootstrap between templates and anchor sets, then estimate each pattern from their contingency table."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, permutations
from math import log

from sayso.english.syntax import Sentence
from sayso.errors import SaysoError
from sayso.inference.reasoners.patterns.reading import VERSION, read_patterns
from sayso.models.lexicon import lexicon
from sayso.training.patterns.instances import Instance, instances_in

_LEAST_ASSOCIATION = log(8)  # Of two anchors: they occur together this much more often than by chance.
_MOST_TEMPLATES = 8  # An anchor set with more than these is a topic, not one fact.
_LEAST_PROBABILITY = 0.4
_CONTEXT_WORDS = 5
_UNRELATED = 0.2  # The weight in the ranking of two cores that WordNet does not link.

AnchorSet = frozenset[str]
Table = dict[AnchorSet, list[Instance]]
Row = dict[AnchorSet, frozenset[str]]  # One template's anchor sets, each with the nouns around it.


@dataclass(frozen=True)
class ProposedPattern:
    entailing: str
    entailed: str
    prior: float
    context: tuple[str, ...]
    contextual: float
    anchors: tuple[str, ...]  # The anchor sets that both templates connect.
    kinship: float  # Of the two cores in WordNet. It only ranks, so that jargon is still found.

    def as_yaml(self) -> str:
        shown = "".join(letter for letter in "; ".join(self.anchors[:3]) if letter.isprintable())
        lines = [
            f"  # Shared anchors ({len(self.anchors)}): {shown}",
            f"  - if: {self.entailing}",
            f"    then: {self.entailed}",
            f"    probability: {self.prior:.2f}",
        ]
        context = f"    context: {{words: {json.dumps(self.context)}, probability: {self.contextual:.2f}}}"
        return "\n".join([*lines, context] if self.context else lines)


def patterns_file(proposals: Iterable[ProposedPattern]) -> str:
    head = [
        "# Proposed by `sayso learn-patterns`. Keep only those that you agree with.",
        f"version: {VERSION}",
    ]
    return "\n".join([*head, "patterns:", *(proposal.as_yaml() for proposal in proposals)]) + "\n"


def learn(
    documents: Iterable[Sequence[Sentence]], seeds: Sequence[str] = (), least_shared: int = 2
) -> list[ProposedPattern]:
    """Best supported first. With `seeds`, only what can be reached from templates that have those words."""
    numbers = count()
    instances = [
        instance
        for document, sentences in enumerate(documents)
        for sentence in sentences
        for instance in instances_in(sentence, next(numbers), document)
    ]
    table = _bootstrapped(_reliable(instances), seeds)
    proposals = [
        p for p in _proposals(table) if len(p.anchors) >= least_shared and p.prior >= _LEAST_PROBABILITY
    ]
    ranked = sorted(
        proposals,
        key=lambda p: (-len(p.anchors) * p.prior * (_UNRELATED + p.kinship), p.entailing, p.entailed),
    )
    return [proposal for proposal in ranked if _is_readable(proposal)]


def _reliable(instances: list[Instance]) -> Table:
    """The anchor sets that point to one fact, told in more than one sentence."""
    table: Table = defaultdict(list)
    for instance in instances:
        table[frozenset(instance.anchors)].append(instance)
    partners = Counter(anchor for anchors in table for anchor in anchors)
    return {
        anchors: found
        for anchors, found in table.items()
        if len({instance.sentence for instance in found}) > 1
        and len({instance.template for instance in found}) <= _MOST_TEMPLATES
        and _association(anchors, partners, len(table)) >= _LEAST_ASSOCIATION
    }


def _association(anchors: AnchorSet, partners: Counter[str], sets: int) -> float:
    """Pointwise mutual information over distinct sets, with a floor on their number for a small corpus."""
    return log(max(sets, 200)) - sum(log(partners[anchor]) for anchor in anchors)


def _bootstrapped(table: Table, seeds: Sequence[str]) -> Table:
    """From cores to their anchor sets, and from those to more cores, until nothing new turns up."""
    by_core: dict[str, list[AnchorSet]] = defaultdict(list)
    for anchors, found in table.items():
        for core in dict.fromkeys(instance.core for instance in found):
            by_core[core].append(anchors)
    cores = [seed.lower() for seed in seeds] or list(by_core)
    known = set(cores)
    reached: Table = {}
    for core in cores:
        reached |= {anchors: table[anchors] for anchors in by_core[core]}
        met = Counter(
            other for anchors in by_core[core] for other in dict.fromkeys(i.core for i in table[anchors])
        )
        new = [
            other for other, times in met.items() if other not in known and 2 * times >= len(by_core[other])
        ]
        cores += new
        known.update(new)
    return reached


def _proposals(table: Table) -> Iterator[ProposedPattern]:
    rows: dict[str, Row] = defaultdict(dict)
    shared: dict[tuple[str, str, float], dict[AnchorSet, None]] = defaultdict(dict)
    for anchors, found in table.items():
        for instance in found:
            row = rows[instance.template]
            row[anchors] = row.get(anchors, frozenset()) | instance.context
        distinct = {(instance.template, instance.anchors): instance for instance in found}
        for one, other in permutations(distinct.values(), 2):
            if _may_be_one_fact(one, other):
                slots = ("X", "Y") if one.anchors == other.anchors else ("Y", "X")
                pair = one.template, other.template.format(*slots), _kinship(one.core, other.core)
                shared[pair][anchors] = None
    for (template, entailed, kinship), sets in shared.items():
        yield _estimated(template.format("X", "Y"), entailed, kinship, list(sets), rows[template])


def _kinship(one: str, other: str) -> float:
    words = lexicon()
    is_derived = other in words.derived(one, "VERB") or one in words.derived(other, "VERB")
    links = (words.synonymy(one, other, "VERB"), words.is_a(one, other, "VERB"), words.entails(one, other))
    return float(round(max(float(is_derived), *links) ** 0.5, 2))


def _may_be_one_fact(one: Instance, other: Instance) -> bool:
    """The linguistic filters: two sentences, no opposites, and no argument on which they disagree."""
    if one.sentence == other.sentence or one.core == other.core:
        return False
    ours, theirs = dict(sorted(one.details)), dict(sorted(other.details))
    disagree = any(theirs.get(relation, word) != word for relation, word in ours.items())
    return not disagree and not lexicon().antonymy(one.core, other.core, "VERB")


def _estimated(
    entailing: str, entailed: str, kinship: float, shared: list[AnchorSet], row: Row
) -> ProposedPattern:
    """The prior is the share of the first template's anchor sets that the second connects too."""
    prior = _share(len(shared), len(row))
    with_it = Counter(word for anchors in shared for word in row[anchors] - anchors)
    without_it = {word for anchors in row.keys() - set(shared) for word in row[anchors]}
    typical = sorted(
        (w for w, times in with_it.items() if times > 1 and w not in without_it),
        key=lambda w: (-with_it[w], w),
    )
    context = typical[:_CONTEXT_WORDS]
    near = sum(not row[anchors].isdisjoint(context) for anchors in shared)
    contextual = _share(near, near)
    names = tuple(" / ".join(sorted(anchors)) for anchors in shared)
    return ProposedPattern(
        entailing, entailed, prior, tuple(context) if contextual > prior else (), contextual, names, kinship
    )


def _share(hits: int, trials: int) -> float:
    return round((hits + 1) / (trials + 2), 2)  # Laplace's rule, since the counts are small.


def _is_readable(proposal: ProposedPattern) -> bool:
    try:
        return bool(read_patterns(patterns_file([proposal]), "", own=True))
    except SaysoError:
        return False
