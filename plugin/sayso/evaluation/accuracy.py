"""Score verdicts against labelled cases, through the public API."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import Any, TypeVar

from sayso.conversation import Conversation
from sayso.errors import SaysoError
from sayso.evaluation.cases import NOT_ENTAILED, Case
from sayso.labels import Label
from sayso.results import Verdict

Answer = TypeVar("Answer")

_BINS = 10
_Z = 1.96


@dataclass(frozen=True)
class Outcome:
    case: Case
    verdict: Verdict
    seconds: float

    @property
    def is_right(self) -> bool:
        return self.case.accepts(self.verdict.label)

    @property
    def confidence(self) -> float:
        """In the verdict, at the grain at which the case is labelled."""
        probabilities, label = self.verdict.probabilities, self.verdict.label
        if self.case.label == NOT_ENTAILED and label != Label.ENTAILED:
            return 1 - probabilities[Label.ENTAILED]
        return probabilities[label]


def outcomes(cases: Iterable[Case], **options: Any) -> Iterator[Outcome]:
    """`options` are those of `Conversation`."""
    return (Outcome(*each) for each in answered(cases, Conversation.ask, options))


def answered(
    cases: Iterable[Case], call: Callable[[Conversation, str], Answer], options: dict[str, Any]
) -> Iterator[tuple[Case, Answer, float]]:
    """Each case with the call's answer, and the seconds that it took with the turns already added."""
    Conversation(**options).load()
    chat, turns = Conversation(**options), None
    for case in cases:
        try:
            if case.timed_turns != turns:
                chat, turns = Conversation(**options), case.timed_turns
                for speaker, text, _, said in turns:
                    chat.add(speaker, text, time=said)
            start = time.perf_counter()
            answer = call(chat, case.hypothesis)
        except SaysoError as error:
            raise SaysoError(f"Case {case.id}: {error}") from error
        yield case, answer, time.perf_counter() - start


def summarise(results: Sequence[Outcome]) -> dict[str, Any]:
    by_category = defaultdict(list)
    for result in results:
        by_category[result.case.category].append(result.is_right)
    false = [
        result.verdict.label == Label.ENTAILED for result in results if result.case.label != Label.ENTAILED
    ]
    said = [result.is_right for result in results if result.verdict.label == Label.ENTAILED]
    true = [result.is_right for result in results if result.case.label == Label.ENTAILED]
    times = sorted(result.seconds * 1000 for result in results)
    return {
        "cases": len(results),
        "accuracy": mean(result.is_right for result in results),
        "interval": wilson([result.is_right for result in results]),
        "always_entailed": len(true) / len(results),
        "entailed_precision": mean(said) if said else None,
        "entailed_recall": mean(true) if true else None,
        "false_entailed": mean(false) if false else None,
        "calibration_error": calibration_error(results),
        "median_ms": median(times),
        "p95_ms": times[int(0.95 * (len(times) - 1))],
        "categories": {
            name: {"cases": len(rs), "accuracy": mean(rs)} for name, rs in sorted(by_category.items())
        },
    }


def wilson(successes: Sequence[bool]) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    count, share = len(successes), mean(successes)
    centre = share + _Z**2 / (2 * count)
    spread = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    return (centre - spread) / (1 + _Z**2 / count), (centre + spread) / (1 + _Z**2 / count)


def calibration_error(results: Sequence[Outcome]) -> float:
    """The gap between confidence and accuracy, averaged over ten bins of confidence."""
    gaps: dict[int, float] = defaultdict(float)
    for result in results:
        gaps[min(int(result.confidence * _BINS), _BINS - 1)] += result.confidence - result.is_right
    return sum(map(abs, gaps.values())) / len(results)
