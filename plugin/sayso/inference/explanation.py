"""Why a decision came out as it did: its strongest evidence, and the steps of its proof."""

from sayso.inference.cascade import CROSS_ENCODER
from sayso.inference.engine import Decision, Engine
from sayso.inference.evidence.pieces import Piece
from sayso.inference.reasoners.interface import Judgement
from sayso.labels import Label

_MOST_PIECES = 3
_LEAST_SHARE = 0.6  # Of the strongest piece. Weaker ones were mostly read only as context.
# In units of the relevance score.
_MARGIN = 5.0
_PROOF_BONUS = 3.0
_PARTICIPANT_BONUS = 2.0
_SETTLING_BONUS = 0.5


def supporters(decision: Decision) -> dict[str, Judgement]:
    """The reasoners that reach the decision's label by themselves. Word overlap proves nothing."""
    return {
        name: judgement
        for name, judgement in decision.judgements.items()
        if judgement.label == decision.label and (name != "overlap" or len(decision.judgements) == 1)
    }


def strongest(decision: Decision, engine: Engine) -> list[Piece]:
    """The pieces to quote, one a move."""
    if decision.label == Label.UNKNOWN:
        return []
    if decision.moved and decision.moved.untaught != decision.label == Label.ENTAILED:
        return list({piece.move: piece for piece in decision.moved.pieces}.values())[:_MOST_PIECES]
    proven = {move for judgement in supporters(decision).values() for move in judgement.moves[:1]}
    strength: dict[Piece, float] = {}
    for piece, score in zip(decision.selection.pieces, decision.selection.scores, strict=True):
        strength[piece] = (
            score
            + _PROOF_BONUS * (piece.move.index in proven)
            + _PARTICIPANT_BONUS * (piece.speaker in decision.wording.hypothesis.participants[:1])
        )
    for piece in strength:
        if settling := _settled_by(piece, strength, decision, engine):
            strength[settling] = max(strength[settling], strength[piece] + _SETTLING_BONUS)
    ranked = sorted(strength, key=lambda piece: (strength[piece], piece.index), reverse=True)
    least = max(strength[ranked[0]] - _MARGIN, strength[ranked[0]] * _LEAST_SHARE)
    close = [piece for piece in ranked if strength[piece] >= least]
    answered = {piece.move.responds_to for piece in close if piece.move.commitments}
    telling = [p for p in close if not (p.move.segment.act.is_question and p.move.index in answered)]
    return list({piece.move: piece for piece in telling}.values())[:_MOST_PIECES]


def _settled_by(
    piece: Piece, strength: dict[Piece, float], decision: Decision, engine: Engine
) -> Piece | None:
    """What decides is the answer, not the question, and the change, not what it overturned."""
    move = piece.move
    later = [other for other in strength if other.move.index > move.index]
    settling = [o for o in later if move.segment.act.is_question and o.move.responds_to == move.index]
    if not settling and decision.label == Label.CONTRADICTED:
        settling = [other for other in later if any(claim.move == move.index for claim in other.move.ends)]
        is_best = strength[piece] == max(strength.values())
        if not settling and later and is_best and engine.states(piece, decision.wording):
            settling = later
    return max(settling, key=strength.__getitem__, default=None)


def steps(decision: Decision, engine: Engine) -> list[tuple[str, str]]:
    """Who says what, in the order of the argument. The last line tells who decided, and who only agrees."""
    if not decision.judgements:
        nearest = decision.selection.nearest
        near = [("evidence", f"The nearest was too far to be read. {_describe(nearest)}")] if nearest else []
        return [("evidence", "Nothing that was said bears on the hypothesis."), *near]
    lines = [("evidence", _describe(piece)) for piece in decision.selection.pieces]
    backing, others = supporters(decision), engine.second_opinions(decision)
    agreeing = [name for name, view in others.items() if view.label == decision.label != Label.UNKNOWN]
    for name, judgement in (decision.judgements | others).items():
        if name in (*backing, *agreeing, CROSS_ENCODER):
            lines += [(name, step) for step in judgement.steps]
        elif name != "overlap" and judgement.label != Label.UNKNOWN:
            lines.append((name, f"Overruled: by itself it would say {judgement.label}."))
    lines += [("examples", decision.moved.step)] if decision.moved else []
    conclusion = f"{decision.label} at {decision.probabilities[decision.label]:.2f}"
    return [*lines, ("verdict", f"{conclusion}, {_basis(decision, list(backing), agreeing)}.")]


def _describe(piece: Piece) -> str:
    gloss = f" ({piece.gloss})" if piece.gloss else ""
    return f'Turn {piece.turn}, {piece.speaker}: "{piece.words}"{gloss}'


def _basis(decision: Decision, backing: list[str], agreeing: list[str]) -> str:
    if decision.moved and decision.moved.untaught != decision.label:
        return f"decided by the watch's examples, which overruled {decision.moved.untaught}"
    if list(decision.judgements) != [CROSS_ENCODER]:
        return f"by {_spelled(backing)}" if backing else "on the balance of the reasoners"
    if agreeing:
        return f"decided by the cross-encoder; {_spelled(agreeing)} had no say, but would agree"
    return "supported only by the cross-encoder"


def _spelled(names: list[str]) -> str:
    return ", ".join(names).replace(CROSS_ENCODER, "cross-encoder").replace("_", " ")
