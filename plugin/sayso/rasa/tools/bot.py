"""A trained Rasa bot in this process, with a tracker store of its own."""

import logging
import os
import warnings
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sayso.errors import SaysoError
from sayso.rasa.config import Config, WatchConfig
from sayso.rasa.tracker.history import History
from sayso.rasa.tracker.slot_events import KEY
from sayso.transcripts.rasa.events import Event


def prepare_rasa() -> None:
    """Call before importing Rasa: no telemetry, and none of its own or TensorFlow's chatter."""
    if find_spec("rasa") is None:
        raise SaysoError("Rasa is not installed here. Use your bot's environment, or Sayso's rasa extra.")
    os.environ |= {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3"}
    warnings.showwarning = _show_only_ours
    from rasa.utils.log_utils import configure_structlog

    logging.basicConfig(level=logging.WARNING)
    logging.getLogger("tensorflow").disabled = True
    configure_structlog(logging.ERROR)


def _show_only_ours(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
    """A filter would not do: Rasa's dependencies put their own in front of it."""
    if category.__module__.startswith("sayso"):
        logging.getLogger("sayso").warning("%s", message)


@dataclass(frozen=True)
class BotResponse:
    """A message, and all that the bot did about it."""

    events: list[Event]
    slots: dict[str, Any]
    verdicts: dict[str, Any]  # As the rules saw them, or would have outside shadow mode.

    def of_kind(self, kind: str) -> list[Event]:
        return [event for event in self.events if event["event"] == kind]

    @property
    def parse_data(self) -> dict[str, Any]:
        return dict(self.of_kind("user")[0]["parse_data"])

    @property
    def intent(self) -> str | None:
        name: str | None = self.parse_data["intent"].get("name")
        return name

    @property
    def actions(self) -> list[str]:
        names = (event["name"] for event in self.of_kind("action"))
        return [name for name in names if name not in ("action_listen", "action_session_start")]

    @property
    def replies(self) -> list[str]:
        return [event["text"] for event in self.of_kind("bot") if event["text"]]

    @property
    def error(self) -> str | None:
        """Why Sayso did not read the message."""
        error: str | None = self.parse_data.get(KEY, {}).get("error")
        return error


class Bot:
    def __init__(self, model: Path, **parts: Any) -> None:
        """`parts` go to Rasa's `Agent.load`, such as `action_endpoint`."""
        from rasa.core.agent import Agent
        from rasa.exceptions import ModelNotFound
        from rasa.shared.exceptions import RasaException

        try:
            self.agent = Agent.load(str(model), **parts)
        except ModelNotFound as error:
            raise SaysoError(
                f"{model} holds no trained bot. Run `rasa train`, or name one with --model."
            ) from error
        except RasaException as error:
            raise SaysoError(f"Rasa cannot load {model}: {error}") from error

    @cached_property
    def watches(self) -> list[WatchConfig]:
        nodes = self.agent.processor.model_metadata.predict_schema.nodes.values()
        entries = [node.config for node in nodes if node.uses.__module__ == "sayso.rasa.component"]
        return [watch for entry in entries for watch in Config.read(entry).watches]

    async def events(self, sender: str) -> list[Event]:
        tracker = await self.agent.tracker_store.retrieve_full_tracker(sender)
        return [event.as_dict() for event in tracker.events] if tracker else []

    async def say(self, sender: str, text: str) -> BotResponse:
        # By time, since the in-memory store drops a finished session, which shifts the positions.
        before = max((event["timestamp"] for event in await self.events(sender)), default=0)
        await self.agent.handle_text(text, sender_id=sender)
        tracker = await self.agent.tracker_store.retrieve(sender)
        events = await self.events(sender)
        new = [event for event in events if event["timestamp"] > before]
        return BotResponse(new, tracker.current_slot_values(), self._verdicts(events))

    def _verdicts(self, events: list[Event]) -> dict[str, Any]:
        """Each watch's value at the last message. A click has none in its parse data."""
        stop = max((place for place, event in enumerate(events, 1) if event["event"] == "user"), default=0)
        history = History(events[:stop], self.watches)
        return {watch.name: history.state(watch.name).last for watch in self.watches}
