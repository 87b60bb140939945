"""The component's entry in config.yml."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sayso import limits
from sayso.conversation.spec import WatchSpec
from sayso.errors import SaysoError
from sayso.inference.checks import check_hypothesis
from sayso.inference.engine import DEFAULT, check_reasoner
from sayso.language.clauses import VARIABLE, filled
from sayso.rasa.fields import COUNT, FLAG, PROBABILITY, TEXT, TEXTS, Field, checked, listed
from sayso.rasa.tracker.profile_slot import SLOT

_SURE_ENOUGH_FOR_A_FORM = 0.9
_LEAST_PROFILE_BYTES = 1_000  # Room for one claim.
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
    "profile": FLAG,
    "profile_bytes": Field(
        lambda value: limits.is_whole_number(value, _LEAST_PROFILE_BYTES),
        f"a whole number from {_LEAST_PROFILE_BYTES:,} up",
    ),
    "reasoner": TEXT,
    "patterns": TEXT,
    "models": TEXT,
    "threads": COUNT,
    "cache_size": COUNT,
    "max_characters": Field(
        lambda value: limits.is_whole_number(value, 1, limits.TURN_CHARACTERS),
        f"a whole number from 1 to {limits.TURN_CHARACTERS:,}",
    ),
}
_WATCH_FIELDS = {
    "hypothesis": Field(TEXTS.accepts, "a sentence, or a list of sentences"),
    "threshold": PROBABILITY,
    "ever": FLAG,
    "examples": Field(lambda value: isinstance(value, Mapping), "lists of messages under `yes` and `no`"),
    "intent": TEXT,
    "reset_after": TEXTS,
    "carry_over": FLAG,
}


@dataclass(frozen=True)
class WatchConfig:
    name: str
    spec: WatchSpec
    intent: str | None = None
    reset_after: tuple[str, ...] = ()
    carry_over: bool = True

    @property
    def threshold(self) -> float | None:
        return self.spec.threshold

    @cached_property
    def is_pattern(self) -> bool:
        """Whether the slot holds the value of a `?variable`, and not a label."""
        return any(map(VARIABLE.search, self.spec.wordings))

    def saying(self, value: object) -> str:
        """The pattern with the value in it."""
        values = dict.fromkeys(VARIABLE.findall(self.spec.hypothesis), limits.whole(str(value)))
        return filled(self.spec.hypothesis, values)[: limits.HYPOTHESIS_CHARACTERS]


@dataclass(frozen=True)
class Config:
    watches: tuple[WatchConfig, ...]
    shadow: bool = False
    feed_reading: bool = False
    profile: bool = False
    profile_bytes: int = 20_000
    reasoner: str = DEFAULT
    patterns: Path | None = None
    models: Path | None = None
    threads: int | None = None
    cache_size: int = 500
    max_characters: int = 5_000

    @classmethod
    def read(cls, entry: Mapping[str, Any]) -> "Config":
        given = checked(entry, _FIELDS, "", required="profile" if entry.get("profile") else "watches")
        check_reasoner(given.get("reasoner", DEFAULT))
        threshold = given.pop("threshold", None)
        watches = tuple(_watch(name, watch, threshold) for name, watch in given.pop("watches", {}).items())
        paths: dict[str, Any] = {key: Path(given[key]).expanduser() for key in given.keys() & _FILES}
        return cls(watches, **given | paths)

    def wording_problems(self) -> Iterator[str]:
        """What is wrong with the sentences. `read` does not check them, so that any trained bot loads."""
        for watch in self.watches:
            try:
                for wording in watch.spec.wordings:
                    check_hypothesis(filled(wording, {}))
            except SaysoError as error:
                yield f"`watches.{watch.name}`: {error}"

    def with_forms(self, asked: Collection[str]) -> "Config":
        """With a high default threshold for values that forms ask for, since a form skips a filled slot."""
        watches = tuple(
            replace(watch, spec=watch.spec.but(threshold=_SURE_ENOUGH_FOR_A_FORM))
            if watch.is_pattern and watch.name in asked and watch.threshold is None
            else watch
            for watch in self.watches
        )
        return replace(self, watches=watches)

    @property
    def slots(self) -> list[str]:
        """The slots that the component sets."""
        return [] if self.shadow else [*(watch.name for watch in self.watches), *[SLOT] * self.profile]

    @property
    def files(self) -> dict[str, Path]:
        return {key: path for key in _FILES if (path := getattr(self, key))}

    @property
    def options(self) -> dict[str, Any]:
        """The keyword arguments for `Conversation`."""
        return {"reasoner": self.reasoner, **self.files}


def _watch(name: Any, entry: object, threshold: float | None) -> WatchConfig:
    where = f"watches.{name}"
    if not TEXT.accepts(name) or len(name) > limits.NAME_CHARACTERS:
        raise SaysoError(f"`{where}` is not a slot's name. Give a short word, such as `vegetarian`.")
    if name in (*_RASAS_OWN_SLOTS, SLOT):
        raise SaysoError(f"`{where}` is one of Sayso's or Rasa's own slots. Give the watch another name.")
    entry = entry if isinstance(entry, Mapping) else {"hypothesis": entry}
    given = checked(entry, _WATCH_FIELDS, f"{where}.", required="hypothesis")
    try:
        own_threshold = given.get("threshold", threshold)
        spec = WatchSpec(given["hypothesis"], own_threshold, given.get("ever"), given.get("examples"))
    except SaysoError as error:
        raise SaysoError(f"`{where}`: {error}") from None
    _check_variables(spec, where)
    reset_after = tuple(listed(given.pop("reset_after", [])))
    if reset_after and given.get("carry_over"):
        raise SaysoError(
            f"`{where}` has both `reset_after` and `carry_over`, but Rasa carries no actions into a new "
            "session, so a reset could be lost. Drop one, or reset it with a custom action."
        )
    carry_over = given.get("carry_over", not reset_after)
    return WatchConfig(name, spec, given.get("intent"), reset_after, carry_over)


def _check_variables(spec: WatchSpec, where: str) -> None:
    variables = {variable for wording in spec.wordings for variable in VARIABLE.findall(wording)}
    if variables and not spec.is_plain:
        raise SaysoError(
            f"`{where}` has a ?variable, so its slot holds a value. "
            "Give it one sentence, without `ever` or `examples`."
        )
    if len(variables) > 1:
        raise SaysoError(f"`{where}` has several ?variables, and a slot holds one. Make a watch for each.")
