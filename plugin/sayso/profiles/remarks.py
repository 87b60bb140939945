"""What one turn tells a profile."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sayso.labels import Kind, Span, Topic
from sayso.results import Quote


@dataclass(frozen=True)
class Remark:
    """A claim as it was made once. Said again, it has several."""

    text: str
    topic: Topic
    span: Span
    kind: Kind
    probability: float
    quote: Quote
    lapses_at: datetime | None = None
    leans_on: tuple[int, ...] = ()  # The earlier turns from which it takes words.


class Told(NamedTuple):
    remarks: list[Remark]
    to_forget: list[str]  # Sentences, phrases such as "The user's address", or EVERYTHING.
