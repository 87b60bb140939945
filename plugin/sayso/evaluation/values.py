"""Score `find` against cases with values, through the public API."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import Any

from sayso.conversation import Conversation
from sayso.evaluation.accuracy import answered, grouped, share_of, wilson
from sayso.evaluation.cases import Case


@dataclass(frozen=True)
class Found:
    case: Case
    values: list[str]  # Best first.
    seconds: float

    @property
    def is_right(self) -> bool:
        """The best match is one of the case's values, whole, or there is none and none was expected."""
        if not self.case.values:
            return not self.values
        return bool(self.values) and plain(self.values[0]) in map(plain, self.case.values)


def plain(value: str) -> str:
    """Labellers are not consistent about case, punctuation or a leading article."""
    return re.sub(r"^(?:the|an?) ", "", " ".join(re.findall(r"\w+", value.lower())))


def findings(cases: Iterable[Case], **options: Any) -> Iterator[Found]:
    for case, matches, seconds in answered(cases, Conversation.find, options):
        yield Found(case, [value for match in matches for value in match.bindings.values()], seconds)


def summarise_values(results: Sequence[Found]) -> dict[str, Any]:
    categories = grouped((result.case.category, result) for result in results)
    return {
        **_scores(results),
        "interval": wilson([result.is_right for result in results]),
        "median_ms": 1000 * median(result.seconds for result in results),
        "categories": {name: _scores(categories[name]) for name in sorted(categories)},
    }


def _scores(results: Sequence[Found]) -> dict[str, Any]:
    right = grouped((bool(result.case.values), result.is_right) for result in results)
    present, absent = right[True], right[False]
    return {
        "cases": len(results),
        "accuracy": mean(present + absent),
        "found_whole": share_of(present),
        "absent_left_alone": share_of(absent),
    }
