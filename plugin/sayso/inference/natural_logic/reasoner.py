"""Try the likeliest claims against the hypothesis, and weigh the proofs by who said what, and when."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sayso.discourse.state import Commitment, Proposition
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.natural_logic.derivation import Derivation, derive
from sayso.inference.natural_logic.features import features_of
from sayso.inference.natural_logic.wording import Wording, wording_of
from sayso.inference.reasoner import Judgement, Premise

_TRIED = 3  # Claims, by the words that they share with the hypothesis.
_SOUNDNESS = 0.96  # Even a flawless proof rests on a parse and a reading.
_HEARSAY = 0.45  # What is left of a proof from one participant's word about another.
_WITHDRAWN = 0.85  # How surely a claim that has ended is now false.


class _Attempt(NamedTuple):
    claim: Commitment
    derivation: Derivation
    ended: bool
    hearsay: bool

    @property
    def shares(self) -> tuple[float, float]:
        """The probabilities of `entailed` and `contradicted`."""
        relation, truth = self.derivation.relation, self.claim.probability
        weight = _SOUNDNESS * self.derivation.confidence * (_HEARSAY if self.hearsay else 1)
        if self.ended:
            return 0.0, weight * _WITHDRAWN * (relation.entails and truth > 0.5)
        # If the claim is false, the proof goes on from its negation.
        denial = type(relation).NEGATION.join(relation)
        doubt = 1 - truth if abs(truth - 0.5) > 0.1 else 0.0
        return (
            weight * (truth * relation.entails + doubt * denial.entails),
            weight * (truth * relation.excludes + doubt * denial.excludes),
        )

    @property
    def rank(self) -> tuple[float, ...]:
        """Of two proofs, one from a standing claim wins, and then the later one."""
        strength = max(self.shares)
        if strength > 0.5:
            return 1, not self.ended, self.claim.move, strength
        return 0, strength + self.derivation.coverage, not self.ended, self.claim.move


class NaturalLogic:
    name = "natural_logic"

    def __init__(self) -> None:
        self._goals: WeakKeyDictionary[Hypothesis, Wording] = WeakKeyDictionary()

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        goal = self._goals.get(hypothesis)
        if goal is None:
            goal = self._goals[hypothesis] = wording_of(hypothesis.sentence, hypothesis.graph)
        if all(word.pos == "NAME" for word in goal.words):
            return Judgement()
        attempts = [
            _attempt(claim, goal, claim in premise.ended) for claim in _likeliest(premise, hypothesis, goal)
        ]
        if not attempts:
            return Judgement()
        best = max(attempts, key=lambda attempt: attempt.rank)
        entailed, contradicted = best.shares
        features = features_of(best.derivation) | {
            "ended": float(best.ended),
            "hearsay": float(best.hearsay),
            "doubt": 1 - best.claim.probability,
            "last_word": float(best.claim.move == premise.moves[-1].index),
            "any_entailed": max(attempt.shares[0] for attempt in attempts),
            "any_contradicted": max(attempt.shares[1] for attempt in attempts),
        }
        return Judgement(entailed, contradicted, tuple(_steps(best)), _moves(best, premise), features)


def _likeliest(premise: Premise, hypothesis: Hypothesis, goal: Wording) -> list[Commitment]:
    claims = [*premise.standing, *premise.ended]
    if not hypothesis.participants:
        claims += _as_written(premise)
    wanted = {word.token.lemma for word in goal.words}

    def promise(claim: Commitment) -> tuple[int, int]:
        return len(wanted.intersection(token.lemma for token in claim.proposition.sentence)), claim.move

    return sorted(claims, key=promise, reverse=True)[:_TRIED]


def _as_written(premise: Premise) -> Iterator[Commitment]:
    """Plain text has one speaker, and a hypothesis about it may keep its "I" or its imperative."""
    for move in premise.moves:
        segment, sentence = move.segment, move.segment.sentence
        alone = len(segment.turn.cast.speakers) == 1 and not premise.ended
        if alone and segment.english and all(c.proposition.text != sentence.text for c in move.commitments):
            truth = min((claim.probability for claim in move.commitments), default=1.0)
            yield Commitment(
                segment.speaker, Proposition(sentence.text, _sentence=sentence), truth, move.index
            )


def _attempt(claim: Commitment, goal: Wording, ended: bool) -> _Attempt:
    derivation = derive(wording_of(claim.proposition.sentence, claim.proposition.graph), goal, claim.owner)
    subjects = {word.text for root in goal.roots for word in root.linked("subj") if word.pos == "NAME"}
    return _Attempt(claim, derivation, ended, bool(subjects) and claim.owner not in subjects)


def _steps(attempt: _Attempt) -> Iterator[str]:
    claim = attempt.claim
    hedge = f" (probability {claim.probability:.2f})" if claim.probability < 1 else ""
    yield f'{claim.owner} claims: "{claim.proposition.text}"{hedge}'
    yield from attempt.derivation.steps()
    if attempt.ended:
        yield "That claim was corrected or withdrawn, so it no longer holds."
    if attempt.hearsay:
        yield f"That is only {claim.owner}'s word about someone else."


def _moves(attempt: _Attempt, premise: Premise) -> tuple[int, ...]:
    """A correction comes before what it corrects."""
    return (*(move.index for move in premise.moves if attempt.claim in move.ends), attempt.claim.move)
