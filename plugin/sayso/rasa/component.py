"""The pipeline component. All that rests on Rasa's internals is in this file."""

import hashlib
import logging
import shutil
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.events import ActionExecutionRejected, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from sayso.conversation import Conversation
from sayso.errors import SaysoError
from sayso.rasa import records
from sayso.rasa.config import Config
from sayso.rasa.history import KEY
from sayso.rasa.listener import Listener
from sayso.rasa.spelled_out import spelled_out
from sayso.settings import configure

logger = logging.getLogger(__name__)


class SaysoConfigError(SaysoError, InvalidConfigException):  # type: ignore[misc]
    """Rasa prints its own kind of exception without a traceback."""


class _Overruled(Message):  # type: ignore[misc]
    """A message whose `final` values win, whatever later components set. So Sayso may stand anywhere."""

    def __init__(self, message: Message, final: dict[str, Any]) -> None:
        super().__init__(message.data, message.output_properties, message.time, message.features)
        self._final = final

    def as_dict(self, only_output_properties: bool = False) -> dict[str, Any]:
        return {**super().as_dict(only_output_properties), **self._final}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class Sayso(GraphComponent):  # type: ignore[misc]
    """Sets the slot of each watch from the whole dialogue, in time for this turn's rules."""

    def __init__(self, config: Config, storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource
        self._listener = Listener(config)
        self._unpacked: TemporaryDirectory[str] | None = None
        self._missing_slots: set[str] = set()

    @staticmethod
    def supported_languages() -> list[str]:
        return ["en", "en-GB", "en-US"]

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """So that `rasa train` notices when a named file has changed."""
        digest = hashlib.sha256()
        for path in _read(config).files.values():
            for file in filter(Path.is_file, [path, *sorted(path.rglob("*"))]):
                digest.update(file.name.encode() + file.read_bytes())
        return digest.hexdigest()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "Sayso":
        return cls(_read(config), model_storage, resource)

    def train(self, training_data: TrainingData) -> Resource:
        """Nothing is learned. The named files are checked, and packed into the Rasa model."""
        with _as_config_error():
            chat = Conversation(**self._config.options)
            if self._config.models:
                chat.load()
        with self._storage.write_to(self._resource) as folder:
            (folder / "version").write_text(str(records.FORMAT))
            for key, path in self._config.files.items():
                (folder / key).mkdir()
                (shutil.copytree if path.is_dir() else shutil.copyfile)(path, _packed(folder, key, path))
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "Sayso":
        given = _read(config)
        if execution_context.is_finetuning:
            return cls(given, model_storage, resource)
        unpacked = TemporaryDirectory(prefix="sayso-")  # Rasa deletes its own copy once it has loaded.
        with model_storage.read_from(resource) as folder:
            shutil.copytree(folder, unpacked.name, dirs_exist_ok=True)
        files: dict[str, Any] = {k: _packed(Path(unpacked.name), k, path) for k, path in given.files.items()}
        component = cls(replace(given, **files), model_storage, resource)
        component._unpacked = unpacked
        configure(threads=given.threads)
        with _as_config_error():
            component._listener.warm_up()
        return component

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        return [self._process_safely(message, tracker) for message in messages]

    def _process_safely(self, message: Message, tracker: DialogueStateTracker) -> Message:
        """If this raised, Rasa would answer with nothing and lose the user's turn."""
        try:
            return self._process(message, tracker)
        except Exception as error:
            # The frames only: an exception's own message may repeat what the user said.
            logger.error(
                "Sayso could not read message %s (%s), so its slots are empty for this turn.\n%s",
                message.get("message_id"),
                type(error).__name__,
                "".join(traceback.format_tb(error.__traceback__)),
            )
            message.set(KEY, records.failure(error), add_to_output=True)
            for name in self._slots(tracker):
                if tracker.get_slot(name) is not None:
                    tracker.update(SlotSet(name, None, metadata={KEY: records.failure(error)}))
            return message

    def _process(self, message: Message, tracker: DialogueStateTracker) -> Message:
        text = message.get("text") or ""
        heard = self._listener.hear(tracker.sender_id, [event.as_dict() for event in tracker.events], text)
        if heard.is_too_long:
            logger.warning(
                "Sayso did not read message %s: it has %d characters, and `max_characters` is %d.",
                *(message.get("message_id"), len(text), self._config.max_characters),
            )
        output = records.parse_data(heard)
        message.set(KEY, output, add_to_output=True)
        if self._config.shadow:
            return message

        final: dict[str, Any] = {}
        is_typed = not text.startswith("/")  # A button's intent is the author's own choice.
        if self._config.feed_reading and is_typed and (full := spelled_out(heard.utterances)):
            message.set("text", full)
            output["classified"], final["text"] = full, text
        if heard.intent and is_typed:
            intent = {"name": heard.intent, "confidence": 1.0}
            final |= {"intent": intent, "intent_ranking": [dict(intent)]}

        findings = {name: heard.findings[name] for name in self._slots(tracker)}
        findings = {name: found for name, found in findings.items() if found.value != tracker.get_slot(name)}
        for name, metadata in records.slot_metadata(findings, output).items():
            tracker.update(SlotSet(name, findings[name].value, metadata={KEY: metadata}))
        if tracker.active_loop_name:
            _steer_form(tracker, list(findings), is_interrupted="intent" in final)
        return _Overruled(message, final) if final else message

    def _slots(self, tracker: DialogueStateTracker) -> list[str]:
        """The watches whose slots may be set."""
        names = [] if self._config.shadow else [watch.name for watch in self._config.watches]
        if missing := {name for name in names if name not in tracker.slots} - self._missing_slots:
            logger.warning(
                "The domain has no slot for %s. Run `sayso rasa check`.", ", ".join(sorted(missing))
            )
            self._missing_slots |= missing
        return [name for name in names if name in tracker.slots]


def _steer_form(tracker: DialogueStateTracker, changed: list[str], *, is_interrupted: bool) -> None:
    requested = tracker.get_slot("requested_slot")
    if is_interrupted:
        # Otherwise the form would take the message as its answer, and no rule would see the intent.
        tracker.update(ActionExecutionRejected(tracker.active_loop_name))
    elif requested in changed and tracker.get_slot(requested) is not None:
        # A form sees only the slots set after the message, and would think that its question was ignored.
        tracker.update(SlotSet("requested_slot", None))


@contextmanager
def _as_config_error() -> Iterator[None]:
    try:
        yield
    except SaysoError as error:
        raise SaysoConfigError(f"sayso.rasa.Sayso in the pipeline: {error}") from None


def _read(config: dict[str, Any]) -> Config:
    with _as_config_error():
        return Config.read(config)


def _packed(folder: Path, key: str, path: Path) -> Path:
    return folder / key / f"packed{path.suffix}"
