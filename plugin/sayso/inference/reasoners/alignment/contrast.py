"""What the hypothesis says that the premise does not, and what the premise says in its place.

These features are unsigned and unscaled, because the combiner finds the interactions itself.
"""

from __future__ import annotations

from collections.abc import Iterable

from sayso.discourse.state import Move
from sayso.english.syntax import Token
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.checks import SentenceMatch, is_affirmed
from sayso.inference.reasoners.alignment.features import Features
from sayso.inference.reasoners.alignment.rivals import Rival
from sayso.inference.reasoners.alignment.scene import ClaimStatus, Node
from sayso.inference.reasoners.alignment.terms import Aligner, Counterpart, is_value
from sayso.inference.reasoners.alignment.words import PSEUDO_ALIGNMENTS, act_shares
from sayso.models.lexicon import lexicon

_TELLING = 0.25  # Lighter words are not missed.
_RELATED = 0.2
# How a word of the hypothesis may have been said, closest first.
_WAYS = ("string", "stem", "name", "synonym", "hypernym", "antonym", "hyponym")


def contrast_of(analysis: Analysis) -> Features:
    aligner = analysis.aligner
    ways = {node: _way(aligner.links[node]) for node in aligner.weights if not _is_attitude(node)}
    unsaid = [node for node, way in ways.items() if way == "unsaid" and aligner.weights[node] >= _TELLING]
    features = _novelty(ways, unsaid, aligner)
    if analysis.matches:
        features |= _best(analysis.matches[0], ways, aligner) | _exchange(analysis.matches[0], aligner)
    for name, rival in (("rival", analysis.rival), ("successor", analysis.successor)):
        if rival:
            features |= {f"{name}.is.{key}": value for key, value in _rivalry(rival, unsaid, aligner).items()}
    return features


def _is_attitude(node: Node) -> bool:
    return node.parent is None and (node.word in PSEUDO_ALIGNMENTS or node.word in ("be", "have"))


def _way(links: Iterable[Counterpart]) -> str:
    likenesses = [link.likeness for link in links]
    found = (way for way in _WAYS for likeness in likenesses if getattr(likeness, way) >= _RELATED)
    return next(found, "unsaid")


def _novelty(ways: dict[Node, str], unsaid: list[Node], aligner: Aligner) -> Features:
    features: Features = {"unsaid.count": len(unsaid), "said.count": len(ways) - len(unsaid)}
    for node, way in ways.items():
        features[f"way.{way}"] = features.get(f"way.{way}", 0.0) + aligner.weights[node]
    features["unsaid.share"] = features.get("way.unsaid", 0.0) / (
        sum(aligner.weights[node] for node in ways) or 1
    )
    if unsaid:
        nearest = [max(aligner.cosines[node], default=0.0) for node in unsaid]
        features |= {"unsaid.nearest": max(nearest), "unsaid.farthest": min(nearest)}
    for node in unsaid:
        place = node.role if node.role in ("subj", "obj", "mod", "property", "") else "other"
        features[f"unsaid.as_{place or 'root'}"] = aligner.weights[node]
        features["unsaid.valence"] = max(abs(aligner.valences[node.word]), features.get("unsaid.valence", 0))
    return features


def _best(match: SentenceMatch, ways: dict[Node, str], aligner: Aligner) -> Features:
    """The best sentence, and the words of the hypothesis that were said only outside it."""
    here = {node: _way([link]) for node, link in match.links.items()}
    elsewhere = [
        node for node, way in ways.items() if way != "unsaid" and here.get(node, "unsaid") == "unsaid"
    ]
    features = {
        "best.cover": match.cover,
        "best.agreement": match.agreement,
        "best.stands": float(match.view.status is ClaimStatus.STANDING),
        "best.hearsay": float(match.is_hearsay),
        "best.in_context": float(match.context is not None),
        "best.probability": match.view.probability,
        "best.has_predicate": float(any(n.parent is None and way != "unsaid" for n, way in here.items())),
        "elsewhere": sum(aligner.weights[node] for node in elsewhere),
    }
    for node in elsewhere:
        if view := (link := aligner.links[node][0]).view:
            when = "later" if view.move.index > match.view.move.index else "earlier"
            who = "own" if view.move.segment.speaker == aligner.protagonist else "others"
            features |= {f"elsewhere.{when}": 1.0, f"elsewhere.{who}": 1.0, f"elsewhere.{view.status}": 1.0}
            features["elsewhere.agrees"] = 1.0 if is_affirmed(node) == is_affirmed(link.node) else -1.0
    return features


def _exchange(match: SentenceMatch, aligner: Aligner) -> Features:
    """The question that the best sentence asks or answers, and the last thing that was said."""
    source, last = match.view.move, next(reversed(aligner.scene.utterances))
    question = _question(source, aligner) or source
    features = {f"prompt.{group}": share for group, share in act_shares(question.segment).items()}
    features |= {f"last.{group}": share for group, share in act_shares(last.segment).items()}
    return features | {
        "best.answers": float(question is not source),
        "best.is_last": float(source is last),
        "best.is_fragment": float(source.segment.nsu is not None),
        "last.is_own": float(last.segment.speaker == aligner.protagonist),
        "last.claims": len(last.commitments),
    }


def _question(move: Move, aligner: Aligner) -> Move | None:
    return next((other for other in aligner.scene.utterances if other.index == move.responds_to), None)


def _rivalry(rival: Rival, unsaid: list[Node], aligner: Aligner) -> Features:
    """An answer's focus, the part that its question left open, is where other values are ruled out."""
    ours, theirs, move = rival.ours, rival.theirs, rival.view.move
    question = _question(move, aligner)
    asked = _words(question.segment.sentence) if question else set()
    classes = {lexicon().supersense(node.word, node.pos) for node in (ours, theirs)}
    return {
        "near": rival.cosine,
        "valence": aligner.valences[ours.word] * aligner.valences[theirs.word],
        "in_role": float(ours.role == theirs.role),
        "under_head": float(rival.same_head),
        "of_class": float(len(classes) == 1),
        "value": float(is_value(ours) + is_value(theirs)),
        "affirmed": float(is_affirmed(theirs)),
        "polarity": float(is_affirmed(ours) == is_affirmed(theirs)),
        "standing": float(rival.view.status is ClaimStatus.STANDING),
        "own": float(move.segment.speaker == aligner.protagonist),
        "focus": float(
            bool(asked) and theirs.word not in asked and theirs.word in _words(move.segment.sentence)
        ),
        "offered": float(ours.word in asked),
        "short": float(move.segment.nsu is not None),
        "one_of_gaps": sum(node is not ours for node in unsaid),
    }


def _words(tokens: Iterable[Token]) -> set[str]:
    return {form for token in tokens for form in (token.lemma, token.lower)}
