"""Verdicts on a profile's claims, which are read as if the user had said them in a row."""

from collections.abc import Sequence
from functools import cache

from sayso.conversation.query import Query
from sayso.conversation.record import Entry, Record
from sayso.inference.engine import Engine
from sayso.inference.evidence.rendering import inert
from sayso.inference.reasoners.patterns import load_patterns
from sayso.labels import Label
from sayso.profiles.forgetting import Judge, Unwanted
from sayso.profiles.lines import SUBJECT
from sayso.results import Verdict


def verdict_on(claims: Sequence[str], hypothesis: str, engine: Engine) -> Verdict:
    """Each piece of its evidence has a claim's index as its turn."""
    record = Record(load_patterns(None), None)
    record.extend([Entry(SUBJECT, claim, segment=False) for claim in claims])
    return Query(hypothesis, private=True).verdict(record, engine)


def unwanted(text: str, engine: Engine) -> Unwanted:
    """What a request to forget is about. Only the reader is trusted to tell which claims restate it."""
    return Unwanted(text, judge_of(engine) if engine.has_reader else None)


def judge_of(engine: Engine) -> Judge:
    """It remembers its answers, so keep it only for one piece of work."""

    @cache
    def judge(claims: tuple[str, ...], hypothesis: str) -> dict[Label, float]:
        if engine.has_reader:  # It needs no parse.
            return engine.read(" | ".join(f"User: {inert(claim)}" for claim in claims), inert(hypothesis))
        verdict = verdict_on(claims, hypothesis, engine)
        # The symbolic reasoners leave a fair share to every label, so only the winner's tells anything.
        return dict.fromkeys(Label, 0.0) | {verdict.label: verdict.probabilities[verdict.label]}

    return lambda claims, hypothesis: judge(tuple(claims), hypothesis)
