"""Try the likeliest claims against the hypothesis, and keep the best proof."""

from collections.abc import Iterator

from sayso.discourse.state import Commitment, Proposition
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.inference.reasoners.interface import Judgement, Premise
from sayso.inference.reasoners.natural_logic.attempt import Attempt
from sayso.inference.reasoners.natural_logic.features import features_of
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, mark

_TRIED = 3  # Claims, by the words that they share with the hypothesis.
_SLACK = 1  # How many fewer words than the best one a claim may share.
_LONGEST = 120  # Tokens. Edits cost up to the square of a sentence's length.


class NaturalLogic:
    name = "natural_logic"

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        goal = _goal(hypothesis) if len(hypothesis.sentence) <= _LONGEST else None
        if goal is None or not goal.content:
            return Judgement()
        claims = [*premise.standing, *premise.ended]
        if not hypothesis.participants and not premise.ended:
            claims += _as_written(premise)
        attempts = [Attempt.of(claim, goal, premise) for claim in _likeliest(claims, goal)]
        if not attempts:
            return Judgement()
        best = max(attempts, key=lambda attempt: attempt.rank)
        corrections = [move.index for move in premise.moves if best.claim in move.ends]
        moves = (*corrections, best.claim.move)
        return Judgement(*best.shares, tuple(best.steps()), moves, features_of(best, attempts, premise))


@once_each
def _goal(hypothesis: Hypothesis) -> MarkedSentence:
    return mark(hypothesis.sentence, hypothesis.graph, anaphoric=True)


def _likeliest(claims: list[Commitment], goal: MarkedSentence) -> list[Commitment]:
    wanted = {word.token.lemma for word in goal.words}
    shared = {
        claim: len(wanted.intersection([token.lemma for token in claim.proposition.sentence]))
        for claim in claims
        if len(claim.proposition.sentence) <= _LONGEST
    }
    ranked = sorted(shared, key=lambda claim: (shared[claim], claim.move), reverse=True)[:_TRIED]
    return [claim for claim in ranked if shared[claim] >= shared[ranked[0]] - _SLACK]


def _as_written(premise: Premise) -> Iterator[Commitment]:
    """Plain text has one speaker, and a hypothesis about it may keep its "I" or its imperative."""
    if any(len(move.segment.turn.cast.speakers) > 1 for move in premise.moves):
        return
    for move in premise.moves:
        segment, sentence = move.segment, move.segment.sentence
        restated = any(claim.proposition.text == sentence.text for claim in move.commitments)
        if segment.claims and not restated and not segment.act.is_question:
            truth = min((claim.probability for claim in move.commitments), default=1.0)
            proposition = Proposition(sentence.text, _sentence=sentence)
            yield Commitment(segment.speaker, proposition, truth, move.index)
