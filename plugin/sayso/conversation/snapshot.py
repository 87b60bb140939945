"""The stored form of a conversation: what was given, never what was derived."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sayso import limits
from sayso.conversation.record import Entry
from sayso.conversation.spec import KEYS, WatchSpec
from sayso.conversation.watch_query import WatchQuery
from sayso.conversation.watches import Watch
from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.plain_data import check_version
from sayso.results import plain

FORMAT = 2
_OPTIONS = ("reasoner", "patterns", "models", "roles")


@dataclass(frozen=True)
class Snapshot:
    options: dict[str, Any]
    entries: list[Entry]
    watches: list[Watch]

    def to_dict(self) -> dict[str, Any]:
        """As version 1 if that can hold it, so that only a release that would lose something refuses it."""
        is_plain = "roles" not in self.options and all(watch.query.spec.is_plain for watch in self.watches)
        version, keys = (1, ("hypothesis", "threshold")) if is_plain else (FORMAT, KEYS)
        watches = [
            {
                "name": watch.name,
                **{key: value for key, value in watch.query.spec.to_dict().items() if key in keys},
                "since": watch.query.since,
                "reported": watch.reported.value,
            }
            for watch in self.watches
        ]
        turns = [plain(entry._asdict()) for entry in self.entries]
        return {"version": version, **self.options, "turns": turns, "watches": watches}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Snapshot":
        fix = "Give what `to_dict()` returned, or upgrade Sayso if a newer one wrote it."
        check_version("The stored conversation", stored, 1, FORMAT, fix=fix)
        try:
            entries = [
                Entry(turn["speaker"], turn["text"], turn.get("segment", True), turn.get("time"))
                for turn in stored["turns"]
            ]
            watches = [_watch(watch, len(entries)) for watch in stored.get("watches", ())]
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise SaysoError(
                f"The stored conversation is damaged ({type(error).__name__}: {error}). "
                "Give what `to_dict()` returned."
            ) from error
        limits.check_room("watches", len(watches), limits.WATCHES)
        return cls({key: stored[key] for key in _OPTIONS if key in stored}, entries, watches)


def _watch(stored: Mapping[str, Any], turns: int) -> Watch:
    limits.check_watch_name(name := stored["name"])
    spec = WatchSpec(
        stored["hypothesis"], stored.get("threshold"), stored.get("ever"), stored.get("examples")
    )
    limits.check_index("since", since := stored.get("since", 0), turns + 1)
    return Watch(name, WatchQuery(spec, since), None, Label(stored.get("reported", "unknown")))
