"""The component's entry in config.yml."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sayso import limits
from sayso.errors import SaysoError
from sayso.inference.checks import check_hypothesis
from sayso.inference.engine import DEFAULT, check_reasoner
from sayso.language.clauses import VARIABLE, filled
from sayso.rasa.fields import COUNT, FLAG, PROBABILITY, TEXT, TEXTS, Field, checked, listed

_SURE_ENOUGH_FOR_A_FORM = 0.9
_FILES = ("patterns", "models")
_RASAS_OWN_SLOTS = ("requested_slot", "session_started_metadata")

_FIELDS = {
    "watches": Field(
        lambda value: isinstance(value, Mapping) and len(value) <= limits.WATCHES,
        f"up to {limits.WATCHES:,} slot names, each with a sentence: `vegetarian: The user is vegetarian.`",
    ),
    "threshold": PROBABILITY,
    "shadow": FLAG,
    "feed_reading": FLAG,
    "reasoner": TEXT,
    "patterns": TEXT,
    "models": TEXT,
    "threads": COUNT,
    "cache_size": COUNT,
    "max_characters": Field(
        lambda value: COUNT.accepts(value) and value <= limits.TURN_CHARACTERS,
        f"a whole number from 1 to {limits.TURN_CHARACTERS:,}",
    ),
}
_WATCH_FIELDS = {
    "hypothesis": Field(
        lambda value: TEXT.accepts(value) and len(value) <= limits.HYPOTHESIS_CHARACTERS,
        f"a sentence of up to {limits.HYPOTHESIS_CHARACTERS} characters",
    ),
    "threshold": PROBABILITY,
    "intent": TEXT,
    "reset_after": TEXTS,
    "carry_over": FLAG,
}


@dataclass(frozen=True)
class WatchConfig:
    name: str
    hypothesis: str
    threshold: float | None = None
    intent: str | None = None
    reset_after: tuple[str, ...] = ()
    carry_over: bool = True

    @cached_property
    def is_pattern(self) -> bool:
        """Whether the slot holds the value of a `?variable`, and not a label."""
        return VARIABLE.search(self.hypothesis) is not None

    def saying(self, value: object) -> str:
        """The pattern with the value in it."""
        values = dict.fromkeys(VARIABLE.findall(self.hypothesis), limits.whole(str(value)))
        return filled(self.hypothesis, values)[: limits.HYPOTHESIS_CHARACTERS]


@dataclass(frozen=True)
class Config:
    watches: tuple[WatchConfig, ...]
    shadow: bool = False
    feed_reading: bool = False
    reasoner: str = DEFAULT
    patterns: Path | None = None
    models: Path | None = None
    threads: int | None = None
    cache_size: int = 500
    max_characters: int = 5_000

    @classmethod
    def read(cls, entry: Mapping[str, Any]) -> "Config":
        given = checked(entry, _FIELDS, "", required="watches")
        check_reasoner(given.get("reasoner", DEFAULT))
        threshold = given.pop("threshold", None)
        watches = tuple(_watch(name, watch, threshold) for name, watch in given.pop("watches").items())
        paths: dict[str, Any] = {key: Path(given[key]).expanduser() for key in given.keys() & _FILES}
        return cls(watches, **given | paths)

    def wording_problems(self) -> Iterator[str]:
        """Apart from `read`, since a bot that was trained with any wording must still load."""
        for watch in self.watches:
            try:
                check_hypothesis(filled(watch.hypothesis, {}))
            except SaysoError as error:
                yield f"`watches.{watch.name}`: {error}"

    def with_forms(self, asked: Collection[str]) -> "Config":
        """A form never asks for a slot that is filled, so a value in one that it may ask for must be sure."""
        watches = tuple(
            replace(watch, threshold=_SURE_ENOUGH_FOR_A_FORM)
            if watch.is_pattern and watch.name in asked and watch.threshold is None
            else watch
            for watch in self.watches
        )
        return replace(self, watches=watches)

    @property
    def files(self) -> dict[str, Path]:
        return {key: path for key in _FILES if (path := getattr(self, key))}

    @property
    def options(self) -> dict[str, Any]:
        """For `Conversation`."""
        return {"reasoner": self.reasoner, **self.files}


def _watch(name: object, entry: object, threshold: float | None) -> WatchConfig:
    where = f"watches.{name}"
    if not isinstance(name, str) or not TEXT.accepts(name) or len(name) > limits.NAME_CHARACTERS:
        raise SaysoError(f"`{where}` is not a slot's name. Give a short word, such as `vegetarian`.")
    if name in _RASAS_OWN_SLOTS:
        raise SaysoError(f"`{where}` is one of Rasa's own slots. Give the watch another name.")
    entry = entry if isinstance(entry, Mapping) else {"hypothesis": entry}
    given = checked(entry, _WATCH_FIELDS, f"{where}.", required="hypothesis")
    if len(set(VARIABLE.findall(given["hypothesis"]))) > 1:
        raise SaysoError(f"`{where}` has several ?variables, and a slot holds one. Make a watch for each.")
    reset_after = tuple(listed(given.pop("reset_after", [])))
    if reset_after and given.get("carry_over"):
        raise SaysoError(
            f"`{where}` has both `reset_after` and `carry_over`, but Rasa carries no actions into a new "
            "session, so a reset could be lost. Drop one, or reset it with a custom action."
        )
    defaults: dict[str, Any] = {"threshold": threshold, "carry_over": not reset_after}
    return WatchConfig(name, reset_after=reset_after, **defaults | given)
