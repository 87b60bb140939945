"""What a conversation returns. Names are the speakers' own again, and `to_dict()` gives plain JSON types."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from typing import Any

from sayso.labels import Kind, Label, Span, Topic


def plain(value: Any) -> Any:
    """The value in JSON types."""
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


class Result:
    def to_dict(self) -> dict[str, Any]:
        return {name: plain(value) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Evidence(Result):
    turn: int
    speaker: str
    quote: str
    reading: str | None


@dataclass(frozen=True)
class Quote(Evidence):
    """Evidence for a claim. In a `Profile`, `conversation` is the id that it was read under."""

    conversation: str | None = None
    said_at: datetime | None = None


@dataclass(frozen=True)
class Step(Result):
    reasoner: str
    text: str


@dataclass(frozen=True)
class Proof(Result):
    steps: list[Step]

    @classmethod
    def on_request(cls, work: Callable[[], list[Step]]) -> "Proof":
        """A proof whose steps are worked out when they are first read."""
        proof = object.__new__(cls)
        vars(proof)["_work"] = work
        return proof

    def __getattr__(self, name: str) -> Any:
        if name != "steps":
            raise AttributeError(name)
        return vars(self).setdefault(name, vars(self)["_work"]())

    def __reduce__(self) -> tuple[Any, ...]:
        return Proof, (self.steps,)

    def to_dict(self) -> dict[str, Any]:
        return {"steps": plain(self.steps)}

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        return "\n".join(f"{step.reasoner}: {step.text}" for step in self.steps)


@dataclass(frozen=True)
class Verdict(Result):
    hypothesis: str
    label: Label
    probabilities: dict[Label, float]
    kind: Kind
    evidence: list[Evidence]
    proof: Proof

    def is_sure(self, threshold: float | None) -> bool:
        return self.probabilities[self.label] >= (threshold or 0)

    def undecided(self) -> "Verdict":
        """As a watch reports it when it is not sure enough: `unknown`, with the probabilities as they are."""
        return replace(self, label=Label.UNKNOWN, evidence=[])


@dataclass(frozen=True)
class Change(Result):
    name: str
    before: Label
    verdict: Verdict


@dataclass(frozen=True)
class Match(Result):
    bindings: dict[str, str]
    probability: float
    evidence: list[Evidence]


@dataclass(frozen=True)
class Claim(Result):
    text: str
    kind: Kind
    probability: float
    since: int
    until: int | None
    evidence: list[Quote]
    speaker: str
    id: str = ""
    topic: Topic = Topic.OTHER
    span: Span = Span.LASTING
    said_at: datetime | None = None  # When it was last said.
    lapses_at: datetime | None = None
