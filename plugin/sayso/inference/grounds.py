"""Why a decision came out as it did: its strongest evidence, and the steps of its proof."""

from sayso.inference.cascade import CROSS_ENCODER
from sayso.inference.engine import Decision
from sayso.inference.evidence.pieces import Piece
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoner import Judgement
from sayso.labels import Label

_MOST_PIECES = 3
# In units of the relevance score.
_MARGIN = 3.0
_PROOF_BONUS = 3.0
_PARTICIPANT_BONUS = 2.0
_ANSWER_BONUS = 0.5


def supporters(decision: Decision) -> dict[str, Judgement]:
    """The reasoners that reach the decision's label by themselves. Word overlap proves nothing."""
    return {
        name: judgement
        for name, judgement in decision.judgements.items()
        if judgement.label == decision.label and (name != "overlap" or len(decision.judgements) == 1)
    }


def strongest(decision: Decision, hypothesis: Hypothesis) -> list[Piece]:
    """The pieces to quote, one a move. Ranking them takes no model call."""
    if decision.label == Label.UNKNOWN:
        return []
    selection = decision.selection
    proven = {move for judgement in supporters(decision).values() for move in judgement.moves}
    strength: dict[int, float] = {}
    pieces: dict[int, Piece] = {}
    for piece, score in zip(selection.pieces, selection.scores, strict=True):
        move = piece.move
        score += _PROOF_BONUS * (move.index in proven)
        score += _PARTICIPANT_BONUS * (piece.speaker in hypothesis.participants[:1])
        # What decides is the answer, not the question, and the correction, not what it corrects.
        settled = [claim.move for claim in move.ends] if decision.label == Label.CONTRADICTED else []
        if move.responds_to in pieces and pieces[move.responds_to].move.segment.act.is_question:
            settled.append(move.responds_to)
        score = max([score, *(strength[index] + _ANSWER_BONUS for index in settled if index in strength)])
        if score > strength.get(move.index, -1):
            strength[move.index], pieces[move.index] = score, piece
    ranked = sorted(pieces, key=lambda index: (strength[index], index), reverse=True)[:_MOST_PIECES]
    return [pieces[index] for index in ranked if strength[index] >= strength[ranked[0]] - _MARGIN]


def steps(decision: Decision) -> list[tuple[str, str]]:
    """Who says what, in the order of the argument."""
    if not decision.judgements:
        return [("evidence", "Nothing that was said bears on the hypothesis.")]
    backing = supporters(decision)
    lines = [("evidence", _describe(piece)) for piece in decision.selection.pieces]
    for name, judgement in decision.judgements.items():
        if name in backing or name == CROSS_ENCODER:
            lines += [(name, step) for step in judgement.steps]
        elif name != "overlap" and judgement.label != Label.UNKNOWN:
            lines.append((name, f"Outweighed: by itself it would say {judgement.label}."))
    conclusion = f"{decision.label} at {decision.probabilities[decision.label]:.2f}"
    return [*lines, ("verdict", f"{conclusion}, {_basis(list(backing))}.")]


def _describe(piece: Piece) -> str:
    gloss = f" ({piece.gloss})" if piece.gloss else ""
    return f'Turn {piece.turn}, {piece.speaker}: "{piece.words}"{gloss}'


def _basis(names: list[str]) -> str:
    if not names:
        return "on the balance of the reasoners, none of which says so by itself"
    spelled = [name.replace("_", "-" if name == CROSS_ENCODER else " ") for name in names]
    return "supported only by the cross-encoder" if names == [CROSS_ENCODER] else f"by {', '.join(spelled)}"
