"""The stored form of a conversation: what was given, never what was derived."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sayso import limits
from sayso.conversation.query import Query
from sayso.conversation.record import Entry
from sayso.conversation.watches import Watch
from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.results import plain

FORMAT = 1
_OPTIONS = ("reasoner", "patterns", "models", "roles")


@dataclass(frozen=True)
class Snapshot:
    options: dict[str, Any]
    entries: list[Entry]
    watches: list[Watch]

    def to_dict(self) -> dict[str, Any]:
        watches = [
            {
                "name": watch.name,
                "hypothesis": watch.query.text,
                "threshold": watch.threshold,
                "since": watch.query.since,
                "reported": watch.reported.value,
            }
            for watch in self.watches
        ]
        turns = [plain(entry._asdict()) for entry in self.entries]
        return {"version": FORMAT, **self.options, "turns": turns, "watches": watches}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Snapshot":
        version = stored.get("version") if isinstance(stored, Mapping) else None
        if version != FORMAT:
            raise SaysoError(
                f"The stored conversation has version {version!r}, and this Sayso reads version {FORMAT}. "
                "Give what `to_dict()` returned, or upgrade Sayso if a newer one wrote it."
            )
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
    name, hypothesis, threshold = stored["name"], stored["hypothesis"], stored.get("threshold")
    limits.check_watch(name, hypothesis, threshold)
    limits.check_index("since", since := stored.get("since", 0), turns + 1)
    return Watch(name, Query(hypothesis, since), threshold, None, Label(stored.get("reported", "unknown")))
