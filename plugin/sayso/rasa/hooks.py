"""Three places where Rasa has no extension point, and so its methods are wrapped.

The wrappers act only on slots that the component set, so another bot in the process is not affected.
"""

from contextlib import suppress
from functools import cache, wraps
from itertools import takewhile
from typing import Any

from rasa.core.actions.action import ActionSessionStart
from rasa.core.actions.forms import FormAction
from rasa.shared.core.events import ActionExecuted, Event, SessionStarted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from sayso.errors import SaysoError
from sayso.rasa.listening import records
from sayso.rasa.tracker.history import History
from sayso.rasa.tracker.profile_slot import SLOT
from sayso.rasa.tracker.slot_events import last_settings

RASAS_IDS = ("model_id", "assistant_id")  # It adds these to the metadata of every event.


class _MetadataWithoutIds(dict[str, Any]):
    """Metadata that claims to have Rasa's ids already, since there may be no room for them."""

    def __contains__(self, key: object) -> bool:
        return key in RASAS_IDS or super().__contains__(key)


def slot_event(slot: records.Json, timestamp: float | None = None) -> SlotSet:
    """It is stored with the record's metadata and no more."""
    event = SlotSet(slot["name"], slot["value"], timestamp)
    event.metadata = _MetadataWithoutIds(slot.get("metadata", {}))
    return event


@cache
def install() -> None:
    _show_slots_to_forms()
    _carry_slots_once()
    _carry_the_profile()


def _show_slots_to_forms() -> None:
    """A form takes and validates only the slots set after the user's message, and ours come before it."""
    extractions, validate = FormAction._get_slot_extractions, FormAction.validate_slots

    @wraps(extractions)
    def extractions_with_ours(form: FormAction, tracker: DialogueStateTracker, domain: Any) -> Any:
        wanted = {*form.required_slots(domain), form.get_slot_to_fill(tracker)}
        ours = {name: value for name, value in _unseen(form, tracker).items() if name in wanted}
        return ours | extractions(form, tracker, domain)

    @wraps(validate)
    async def validate_with_ours(
        form: FormAction, candidates: dict[str, Any], tracker: DialogueStateTracker, *rest: Any
    ) -> Any:
        """Also when it resumes after an interruption. The action server picks out the slots that it needs."""
        return await validate(form, _unseen(form, tracker) | candidates, tracker, *rest)

    FormAction._get_slot_extractions, FormAction.validate_slots = extractions_with_ours, validate_with_ours


def _unseen(form: FormAction, tracker: DialogueStateTracker) -> dict[str, Any]:
    """The values that the component has set since the form last ran, if they still stand."""
    since = list(takewhile(lambda event: not _is_run_of(form, event), reversed(tracker.events)))
    settings = last_settings(event.as_dict() for event in reversed(since))
    return {
        name: value
        for name, (value, is_ours) in settings.items()
        if is_ours and value is not None and value == tracker.current_slot_values().get(name)
    }


def _is_run_of(form: FormAction, event: Event) -> bool:
    return isinstance(event, ActionExecuted) and event.action_name == form.name()


def _carry_slots_once() -> None:
    """A new session would copy every past event of our slots, with the words that it quotes."""
    copies = ActionSessionStart._slot_set_events_from_tracker

    @wraps(copies)
    def carried(tracker: DialogueStateTracker) -> list[SlotSet]:
        settings = last_settings(event.as_dict() for event in tracker.applied_events())
        others = [event for event in copies(tracker) if event.key not in settings]
        return [*others, *map(slot_event, records.of_new_session(settings))]

    ActionSessionStart._slot_set_events_from_tracker = staticmethod(carried)


def _carry_the_profile() -> None:
    """Whichever action opens a session: one that copies the slot's value would copy only the last edits."""
    update = DialogueStateTracker.update_with_events

    @wraps(update)
    def with_profile(tracker: DialogueStateTracker, new_events: list[Event], *rest: Any, **more: Any) -> None:
        start = next((n for n, event in enumerate(new_events, 1) if isinstance(event, SessionStarted)), 0)
        if start and SLOT in tracker.slots:
            with suppress(SaysoError):  # A newer Sayso's edits, which Rasa then copies as they are.
                opening = _opening([*tracker.events, *new_events[: start - 1]], new_events[start:])
                new_events = [*new_events[:start], *opening]
        update(tracker, new_events, *rest, **more)

    DialogueStateTracker.update_with_events = with_profile


def _opening(earlier: list[Event], opening: list[Event]) -> list[Event]:
    """The whole profile, in place of any copies of the slot's earlier values. A new value stays, and wins."""
    stored, _ = History([event.as_dict() for event in earlier]).profile()
    old = [None, *(event.value for event in earlier if _is_profile(event))]
    others = [event for event in opening if not (_is_profile(event) and event.value in old)]
    return others if stored is None else [slot_event({"name": SLOT, "value": stored}), *others]


def _is_profile(event: Event) -> bool:
    return isinstance(event, SlotSet) and event.key == SLOT
