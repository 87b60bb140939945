"""Values that the reader tags in the evidence, as their speakers wrote them."""

from collections.abc import Iterator

from sayso.inference.evidence.rendering import Passage
from sayso.models.arrays import Floats
from sayso.models.deberta import BEGIN, INSIDE, OUTSIDE, offsets_of

_WORTH_CHECKING = 0.25  # A verdict confirms each value, so a doubtful one costs only time.


def tagged_values(passage: Passage, shares: Floats) -> dict[str, float]:
    """Each value with how sure the tags are. `shares` has a row of tag probabilities for each token."""
    offsets = offsets_of(passage.text)
    found: dict[str, float] = {}
    for first, last in _spans(shares):
        if value := passage.as_written(offsets[first][0], offsets[last][1]):
            sureness = 1 - float(shares[first : last + 1, OUTSIDE].mean())
            found[value] = max(sureness, found.get(value, 0))
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def _spans(shares: Floats) -> Iterator[tuple[int, int]]:
    """The first and last token of each."""
    last = -1
    for first, row in enumerate(shares):
        if first > last and row[BEGIN] >= _WORTH_CHECKING:
            last = first
            while last + 1 < len(shares) and _goes_on(shares[last + 1], 1 - row[OUTSIDE]):
                last += 1
            yield first, last


def _goes_on(row: Floats, sureness: float) -> bool:
    """Whether the token is more likely than not to be in the value, given that there is one."""
    return bool(row[INSIDE] > max(sureness / 2, row[BEGIN]))
