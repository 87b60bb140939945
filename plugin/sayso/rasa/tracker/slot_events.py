"""Which of a tracker's slot events the component wrote, and which of those still matter."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sayso.plain_data import at
from sayso.transcripts.rasa.events import Event

KEY = "sayso"  # In parse data, and in the metadata of the slots that the component sets.
SHARED_WITH = "shared_with"  # In that metadata: how many of the next slot events it also speaks for.


class Setting(NamedTuple):
    value: Any
    is_ours: bool  # Otherwise an action has since given the slot this value.


def ours_in(data: object) -> Mapping[str, Any]:
    ours = at(data, KEY)
    return ours if isinstance(ours, Mapping) else {}


def with_ours(events: Iterable[Event]) -> Iterator[tuple[Event, Mapping[str, Any]]]:
    """Each event with our metadata for it, which is empty unless it is a slot that the component set."""
    shared: list[Mapping[str, Any]] = []
    for event in events:
        if event.get("event") != "slot":
            shared = []
            yield event, {}
        elif ours := ours_in(event.get("metadata")):
            shared = [ours] * int(ours.get(SHARED_WITH, 0))  # DynamoDB's store returns it as a float.
            yield event, ours
        else:
            yield event, shared.pop() if shared else {}


def last_settings(events: Iterable[Event]) -> dict[str, Setting]:
    """For each slot that the component set. A slot that an error emptied for a turn keeps its value here."""
    settings: dict[str, Setting] = {}
    for event, ours in with_ours(events):
        name, value = event.get("name", ""), event.get("value")
        if "error" in ours:
            continue
        if event.get("event") == "reset_slots":
            settings = dict.fromkeys(settings, Setting(None, is_ours=False))
        elif ours:
            settings[name] = Setting(value, is_ours=True)
        elif event.get("event") == "slot" and name in settings and value != settings[name].value:
            settings[name] = Setting(value, is_ours=False)
    return settings
