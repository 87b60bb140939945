"""Try the likeliest claims against the hypothesis, and keep the best proof."""

from collections.abc import Iterator

from sayso.discourse.state import Commitment, Proposition
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.memo import once_each
from sayso.inference.reasoners.claims import participants_about
from sayso.inference.reasoners.interface import Judgement, Premise
from sayso.inference.reasoners.natural_logic.attempt import Attempt
from sayso.inference.reasoners.natural_logic.features import features_of
from sayso.inference.reasoners.natural_logic.marking import MarkedSentence, mark

_TRIED = 3  # Claims, by the words that they share with the hypothesis.
_LONGEST = 120  # Tokens. Edits cost up to the square of a sentence's length.


class NaturalLogic:
    name = "natural_logic"

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        if len(hypothesis.sentence) > _LONGEST or not (goal := _goal(hypothesis)).content:
            return Judgement()
        claims = [*premise.standing, *premise.ended]
        if not hypothesis.participants:
            claims += _as_written(premise)
        about = participants_about(hypothesis.graph)
        attempts = [Attempt.of(claim, goal, about, premise) for claim in _likeliest(claims, goal)]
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
    return sorted(shared, key=lambda claim: (shared[claim], claim.move), reverse=True)[:_TRIED]


def _as_written(premise: Premise) -> Iterator[Commitment]:
    """Plain text has one speaker, and a hypothesis about it may keep its "I" or its imperative."""
    if premise.ended or any(len(move.segment.turn.cast.speakers) > 1 for move in premise.moves):
        return
    for move in premise.moves:
        segment, sentence = move.segment, move.segment.sentence
        if segment.claims and not segment.act.is_question:
            truth = min((claim.probability for claim in move.commitments), default=1.0)
            written = Proposition(sentence.text)
            written.sentence = sentence
            yield Commitment(segment.speaker, written, truth, move.index)
