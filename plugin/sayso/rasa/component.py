"""The pipeline component. All that rests on Rasa's internals is here and in `hooks`."""

import hashlib
import logging
import shutil
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecutionRejected, Event
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from sayso.conversation import Conversation
from sayso.errors import SaysoError
from sayso.rasa import hooks
from sayso.rasa.config import Config
from sayso.rasa.listening import records
from sayso.rasa.listening.listener import Listener, MessageResult
from sayso.rasa.tracker.profile_slot import SLOT, edits_between
from sayso.rasa.tracker.slot_events import KEY
from sayso.settings import configure

logger = logging.getLogger(__name__)


class SaysoConfigError(SaysoError, InvalidConfigException):  # type: ignore[misc]
    """Rasa prints its own kind of exception without a traceback."""


class _OverridingMessage(Message):  # type: ignore[misc]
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
        # Rasa Pro's anonymiser clears parse data, but would leave our quotes in the metadata of slots.
        self._may_quote = find_spec("rasa.privacy") is None

    @staticmethod
    def supported_languages() -> list[str]:
        return ["en", "en-GB", "en-US"]

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """A digest of the named files, so that `rasa train` notices when one has changed."""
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
        """Nothing is learned. The wording and the named files are checked, and the files are packed."""
        with _as_config_error():
            if problems := list(self._config.wording_problems()):
                raise SaysoError("\n".join(problems))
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
        served = replace(given, **files).with_forms(_asked_for(model_storage))
        component = cls(served, model_storage, resource)
        component._unpacked = unpacked
        hooks.install()
        configure(threads=given.threads)
        with _as_config_error():
            component._listener.warm_up()
        return component

    def process(
        self,
        messages: list[Message],
        tracker: Optional[DialogueStateTracker],  # noqa: UP045 - Rasa checks this type, and cannot read `|`.
    ) -> list[Message]:
        if tracker is None:  # In Rasa Pro, from `/model/parse` and `rasa test nlu`.
            tracker = DialogueStateTracker("default", slots=[])
        return [self._process_safely(message, tracker) for message in messages]

    def _process_safely(self, message: Message, tracker: DialogueStateTracker) -> Message:
        """A failure empties the slots for this turn. If it were raised, Rasa would lose the user's turn."""
        try:
            return self._process(message, tracker)
        except Exception as error:
            _log_failure(error, message, "its slots are empty for this turn")
            filled = [n for n in self._slots(tracker) if n != SLOT and tracker.get_slot(n) is not None]
            _store(records.of_failure(error, filled, _ids(tracker)), message, tracker)
            return message

    def _process(self, message: Message, tracker: DialogueStateTracker) -> Message:
        text, ours = message.get("text") or "", self._slots(tracker)
        now = time.time() if SLOT in ours else None
        events = [event.as_dict() for event in tracker.events]
        heard = self._listener.hear(tracker.sender_id, events, text, now)
        if heard.is_too_long:
            logger.warning(
                "Sayso did not read message %s: it has %d characters, and `max_characters` is %d.",
                *(message.get("message_id"), len(text), self._config.max_characters),
            )
        if SLOT in ours:
            tracker.update(hooks.slot_event({"name": SLOT, "value": _profile_edits(heard, message)}, now))
        slots = [n for n, found in heard.values.items() if n in ours and found.value != tracker.get_slot(n)]
        steering = _interruption(tracker, heard)
        beside = [event.as_dict() for event in steering]
        record = records.of_turn(heard, slots, _ids(tracker), beside, may_quote=self._may_quote)
        _store(record, message, tracker)
        for event in steering:
            tracker.update(event)
        return _steer_pipeline(message, heard)

    def _slots(self, tracker: DialogueStateTracker) -> list[str]:
        """The configured slots that the domain has. It warns once of each that is missing."""
        names = self._config.slots if tracker.slots else []  # A message that is only parsed comes with none.
        if missing := set(names) - tracker.slots.keys() - self._missing_slots:
            logger.warning(
                "The domain has no slot for %s. Run `sayso rasa check`.", ", ".join(sorted(missing))
            )
            self._missing_slots |= missing
        return [name for name in names if name in tracker.slots]


def _asked_for(storage: ModelStorage) -> set[str]:
    """The slots that a form may ask for. Even one that an action adds has its question in the domain."""
    try:
        with storage.read_from(Resource("domain_provider")) as folder:
            domain = Domain.from_path(folder)
    except ValueError:  # An NLU-only model has no domain.
        return set()
    asked = {slot for form in domain.form_names for slot in domain.required_slots_for_form(form)}
    for form, kind in product(domain.form_names, ("utter", "action")):
        questions = (name for name in domain.action_names_or_texts if name.startswith(f"{kind}_ask_"))
        asked |= {name.removeprefix(f"{kind}_ask_").removeprefix(f"{form}_") for name in questions}
    return asked


def _profile_edits(heard: MessageResult, message: Message) -> dict[str, Any]:
    """The profile slot's value. After a failure it changes nothing, and the next turn catches up."""
    try:
        return heard.profile_edits()
    except Exception as error:
        _log_failure(error, message, "the profile stays as it was")
        return edits_between(None, None)


def _log_failure(error: Exception, message: Message, outcome: str) -> None:
    """The frames only: an exception's own message may repeat what the user said."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logger.error(
        "Sayso could not read message %s (%s), so %s.\n%s",
        *(message.get("message_id"), type(error).__name__, outcome, frames),
    )


def _ids(tracker: DialogueStateTracker) -> dict[str, str]:
    return {key: value for key in hooks.RASAS_IDS if (value := getattr(tracker, key))}


def _store(record: records.TurnRecord, message: Message, tracker: DialogueStateTracker) -> None:
    message.set(KEY, record.parse_data, add_to_output=True)
    for slot in record.slots:
        tracker.update(hooks.slot_event(slot))


def _interruption(tracker: DialogueStateTracker, heard: MessageResult) -> list[Event]:
    """The event that pauses a form, which would otherwise take a watch's intent as its answer."""
    form = tracker.active_loop_name
    return [ActionExecutionRejected(form)] if form and heard.intent else []


def _steer_pipeline(message: Message, heard: MessageResult) -> Message:
    final: dict[str, Any] = {}
    if heard.full_text:
        final["text"] = message.get("text")
        message.set("text", heard.full_text)
    if heard.intent:
        intent = {"name": heard.intent, "confidence": 1.0}
        final |= {"intent": intent, "intent_ranking": [dict(intent)]}
    return _OverridingMessage(message, final) if final else message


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
