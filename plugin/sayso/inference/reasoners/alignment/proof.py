"""An analysis in words."""

from collections.abc import Iterator

from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.checks import SentenceMatch, Subject
from sayso.inference.reasoners.alignment.paths import distance
from sayso.inference.reasoners.alignment.scene import PARTICIPANT, PROPERTY, ClaimStatus, Node
from sayso.inference.reasoners.alignment.terms import ALIGNED, Counterpart
from sayso.labels import Label

_WAYS = {
    "antonym": "its opposite",
    "stem": "same stem",
    "acronym": "acronym",
    "name": "same name",
    "synonym": "synonym",
    "hypernym": "a kind of it",
    "hyponym": "more general",
}
_RIVAL = 0.4
_CHECKED = 0.3  # The polarity of a sentence that covers less of the hypothesis means nothing.


def steps_of(analysis: Analysis, label: Label) -> Iterator[str]:
    terms = analysis.terms
    found = [
        _alignment(node, analysis) for node in terms if terms[node] >= ALIGNED and node.pos != PARTICIPANT
    ]
    missing = [node.name for node in terms if terms[node] < ALIGNED]
    if analysis.matches and found:
        yield f'The closest sentence is "{analysis.matches[0].view.sentence.text}"'
    if found:
        yield f"Aligned: {'; '.join(found)}."
    if missing:
        yield f"No counterpart for: {', '.join(missing)}."
    clauses = [
        f"{relation} {relation.by_path:.2f}{_reach(relation.pattern.path)}" for relation in analysis.relations
    ]
    if clauses:
        yield f"Clauses: {'; '.join(clauses)}."
    yield f"All terms and clauses together: {analysis.product():.2f}."
    if analysis.matches and analysis.matches[0].cover >= _CHECKED:
        yield from _checks(analysis.matches[0])
    rival = analysis.rival or analysis.successor
    if label is Label.CONTRADICTED and rival and rival.strength >= _RIVAL:
        yield f'"{rival.theirs.name}" stands where the hypothesis has "{rival.ours.name}".'


def _alignment(node: Node, analysis: Analysis) -> str:
    aligner = analysis.aligner
    name = f"{node.name}({node.parent.name})" if node.role == PROPERTY and node.parent else node.name
    link = max([*aligner.links[node], *aligner.pseudo.get(node, ())], key=lambda link: link.probability)
    if link.view is None:
        act = link.node.name.replace("_", " ")
        return f"{name} ~ an utterance by its subject ({act}, {link.probability:.2f})"
    return f"{name} ~ {link.node.name} ({_way(link)}{link.probability:.2f})"


def _way(link: Counterpart) -> str:
    if link.likeness.string:
        return ""
    return next((way for name, way in _WAYS.items() if getattr(link.likeness, name) > 0.2), "similar") + ", "


def _reach(path: str) -> str:
    return "" if distance(path) <= 1 else f" over {distance(path)} links" if path else " with no path"


def _checks(match: SentenceMatch) -> Iterator[str]:
    yield "The polarity agrees." if match.agreement > 0 else "The polarity is the opposite."
    if match.view.status is ClaimStatus.ENDED:
        yield "That claim was later corrected or withdrawn."
    if match.context:
        yield f"It is only {match.context} there, not asserted."
    if match.subject in (Subject.OTHER_THING, Subject.OTHER_PARTY):
        yield "That sentence has another subject."
