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
Key = TypeVar("Key")
Value = TypeVar("Value")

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
    by_category = grouped((result.case.category, result.is_right) for result in results)
    fired = grouped((r.case.label == Label.ENTAILED, r.verdict.label == Label.ENTAILED) for r in results)
    said = [result.is_right for result in results if result.verdict.label == Label.ENTAILED]
    true, false = fired[True], fired[False]
    times = sorted(result.seconds * 1000 for result in results)
    return {
        "cases": len(results),
        "accuracy": mean(result.is_right for result in results),
        "interval": wilson([result.is_right for result in results]),
        "always_entailed": len(true) / len(results),
        "entailed_precision": share_of(said),
        "entailed_recall": share_of(true),
        "false_entailed": share_of(false),
        "calibration_error": calibration_error(results),
        "median_ms": median(times),
        "p95_ms": times[int(0.95 * (len(times) - 1))],
        "categories": {
            name: {"cases": len(rs), "accuracy": mean(rs)} for name, rs in sorted(by_category.items())
        },
    }


def grouped(pairs: Iterable[tuple[Key, Value]]) -> defaultdict[Key, list[Value]]:
    """The values by their keys, in the order in which the keys first come."""
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def share_of(successes: Sequence[bool]) -> float | None:
    return mean(successes) if successes else None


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
