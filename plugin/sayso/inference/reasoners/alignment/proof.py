"""An analysis in words."""

from collections.abc import Iterator

from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.checks import SentenceMatch, Subject
from sayso.inference.reasoners.alignment.clauses import ScoredClause
from sayso.inference.reasoners.alignment.graph import PARTICIPANT, ClaimStatus, Node
from sayso.inference.reasoners.alignment.paths import distance
from sayso.inference.reasoners.alignment.terms import ALIGNED, Aligner
from sayso.labels import Label

_REASONS = {
    "string": "same word",
    "antonym": "its opposite",
    "stem": "same stem",
    "acronym": "acronym",
    "name": "same name",
    "synonym": "synonym",
    "hypernym": "a kind of it",
    "hyponym": "more general",
}
_CHECKED = 0.3  # The polarity of a sentence that covers less of the hypothesis means nothing.


def steps_of(analysis: Analysis, label: Label) -> Iterator[str]:
    """The alignments, the clauses and their product, and then the checks on the closest sentence."""
    missing = [node for node, probability in analysis.terms.items() if probability < ALIGNED]
    found = [node for node in analysis.terms if node not in missing and node.pos != PARTICIPANT]
    lists = {
        "Aligned": [_alignment(node, analysis.aligner) for node in found],
        "No counterpart for": [node.name for node in missing],
        "Clauses": [_clause(relation) for relation in analysis.relations],
    }
    yield from (f"{title}: {'; '.join(items)}." for title, items in lists.items() if items)
    yield f"All terms and clauses together: {analysis.product():.2f}."
    if analysis.matches and analysis.matches[0].cover >= _CHECKED:
        yield from _checks(analysis.matches[0])
    if label is Label.CONTRADICTED and (rival := analysis.rival):
        yield f'"{rival.theirs.name}" stands where the hypothesis has "{rival.ours.name}".'


def _alignment(node: Node, aligner: Aligner) -> str:
    link = max(aligner.counterparts(node), key=lambda link: link.probability)
    if link.sentence is None:
        act = link.node.name.replace("_", " ")
        return f"{node.name} ~ an utterance by its subject ({act}, {link.probability:.2f})"
    reason = next((text for name, text in _REASONS.items() if getattr(link.likeness, name) > 0.2), "similar")
    return f"{node.name} ~ {link.node.name} ({reason}, {link.probability:.2f})"


def _clause(relation: ScoredClause) -> str:
    path = relation.pattern.path
    return f"{relation} {relation.by_path:.2f} ({f'distance {distance(path)}' if path else 'no path'})"


def _checks(match: SentenceMatch) -> Iterator[str]:
    yield f'The closest sentence is "{match.sentence.parse.text}"'
    yield "The polarity agrees." if match.agreement > 0 else "The polarity is the opposite."
    if match.sentence.status is ClaimStatus.ENDED:
        yield "That claim was later corrected or withdrawn."
    if match.context:
        yield f"It is only {match.context} there, not asserted."
    if match.subject in (Subject.OTHER_THING, Subject.OTHER_PARTY):
        yield "That sentence has another subject."
