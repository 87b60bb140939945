"""Many conversations over one database. The service and the workers both run this.

The database is the only truth. What is in memory is a bounded cache, checked against it before each use.
"""

import hashlib
import json
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cachetools import TTLCache

from sayso import limits
from sayso.conversation import Conversation
from sayso.errors import SaysoError, SaysoWarning
from sayso.monitor import metrics
from sayso.monitor.errors import Refusal, TryLater, log_failure, logger
from sayso.monitor.live import Live
from sayso.monitor.storage.changes import ChangeLog
from sayso.monitor.storage.conversations import ConversationStore, Stale
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.records import Edit, Head, Json, Lookup, Watch
from sayso.monitor.storage.watches import WatchStore
from sayso.transcripts.watchfile import WatchSpec

_IDLE_SECONDS = 30 * 60
_MOST_ATTEMPTS = 20


class _Written(NamedTuple):
    live: Live
    changes: list[Json]
    earlier_turn: int | None = None  # Set if nothing was written, because it had been before.


class Monitor:
    """Only one thread at a time may call its methods. Its three stores are safe in any thread."""

    def __init__(self, database: Database, *, room: int = 2_000, **options: Any) -> None:
        """`room` is how many conversations stay in memory. `options` are those of `Conversation`."""
        self.database = database
        self.conversations = ConversationStore(database)
        self.watches = WatchStore(database)
        self.changes = ChangeLog(database)
        self.listeners: list[Callable[[], object]] = []  # Called once new changes are stored.
        self._options = options
        self._cache: TTLCache[str, Live] = TTLCache(
            room, _IDLE_SECONDS, getsizeof=lambda live: min(live.size, room)
        )
        self._watches: Mapping[str, Watch] = {}
        self._watches_version: int | None = None

    def start(self, watches: Mapping[str, WatchSpec]) -> None:
        Conversation(**self._options).load()
        for advice in self.put_watches(watches):
            logger.warning(advice)
        # From here on they would repeat for each conversation, with its speakers' names.
        warnings.simplefilter("ignore", SaysoWarning)

    def put_watches(self, watches: Mapping[str, WatchSpec]) -> list[str]:
        """Returns the library's advice on those that may not fire as their author hopes."""
        trial = Conversation(**self._options)
        with warnings.catch_warnings(record=True) as advice:
            warnings.simplefilter("always", SaysoWarning)
            for name, spec in watches.items():
                check_name("watch's name", name)
                trial.watch(name, spec.hypothesis, threshold=spec.threshold)
        self.watches.put(watches)
        return [str(item.message) for item in advice if item.category is SaysoWarning]

    def open(self, conversation: str) -> Live:
        """The conversation as it now stands in the database."""
        live = self._take(conversation, self.conversations.look_up(conversation))
        self._keep(live)
        return live

    def add_turn(
        self,
        conversation: str,
        speaker: str,
        text: str,
        *,
        id: str | int | None = None,
        segment: bool = True,
        time: limits.Time = None,
    ) -> Json:
        """A turn whose `id` has been seen in this conversation is answered again, and not added."""
        limits.check_turn(speaker, text, time)
        receipt = None if id is None else _digest(str(id))
        live, changes, earlier = self._write(
            conversation, lambda live: live.add(speaker, text, segment, time), receipt, may_begin=True
        )
        if earlier is None:
            turn = live.last_turn
        else:
            turn = live.chat.turn(earlier)
            if turn.text and (turn.speaker, turn.text) != (speaker, text):
                raise Refusal(409, f"The id {id!r} belongs to turn {earlier}, which differs. Give a new id.")
            changes = self.changes.of_turn(conversation, earlier)
        return turn.to_dict() | {"changes": changes}

    def take_event(self, event: object) -> bool:
        """Follow a Rasa event, once however often it comes. False if it has to be set aside."""
        try:
            if not isinstance(event, dict) or not isinstance(event.get("event"), str):
                raise SaysoError('It is not a JSON object with an "event".')
            if not isinstance(event.get("text"), str | None):
                raise SaysoError('Its "text" is not a string.')
            check_name("sender_id", event.get("sender_id"))
            # Without either, a second "yes" could not be told from a second delivery of the first.
            is_unique = event.get("timestamp") is not None or event.get("message_id") is not None
            receipt = _digest(event) if is_unique else None
            self._write(event["sender_id"], lambda live: live.read(event), receipt, may_begin=True)
        except TryLater:
            raise
        except SaysoError as error:
            logger.warning("An event was set aside. %s", error)
        except Exception as error:
            log_failure("An event was set aside. Reading it", error)
        else:
            return True
        metrics.SET_ASIDE.inc()
        return False

    def check(self, conversation: str) -> list[Json]:
        """Apply new watches now, which would otherwise wait for the next turn."""
        return self._write(conversation, Live.check).changes

    def reset(self, conversation: str, watch: str) -> list[Json]:
        return self._write(conversation, lambda live: live.reset(watch)).changes

    def delete_turns(self, conversation: str, turns: list[int]) -> list[Json]:
        return self._write(conversation, lambda live: live.erase_for_good(turns)).changes

    def delete(self, conversation: str) -> None:
        self._cache.pop(conversation, None)
        if not self.conversations.delete(conversation):
            raise _missing(conversation)

    def let_go(self) -> None:
        """Free the conversations that have been idle."""
        self._cache.expire()
        metrics.OPEN.set(len(self._cache))

    def _write(
        self,
        conversation: str,
        step: Callable[[Live], Edit],
        receipt: str | None = None,
        *,
        may_begin: bool = False,
    ) -> _Written:
        for _ in range(_MOST_ATTEMPTS):
            found = self.conversations.look_up(conversation, receipt)
            live = self._take(conversation, found, may_begin)
            if found.receipt_turn is not None:
                self._keep(live)
                return _Written(live, [], found.receipt_turn)
            old, edit = live.head, step(live)
            live.head = replace(live.head, revision=old.revision + 1)
            try:
                changes = self.conversations.commit(old, live.head, edit, receipt)
            except Stale:
                continue
            self._keep(live)
            self._announce(edit)
            return _Written(live, changes)
        raise TryLater(503, "Other replicas keep writing to this conversation. Try again.")

    def _take(self, conversation: str, found: Lookup, may_begin: bool = False) -> Live:
        """It leaves the cache, so that a step that fails leaves nothing half done behind."""
        live, head, store = self._cache.pop(conversation, None), found.head, self.conversations
        if found.watches_version != self._watches_version:
            self._watches, self._watches_version = self.watches.listing(), found.watches_version
        if head is None:
            if not may_begin:
                raise _missing(conversation)
            return Live(Head(conversation), [], self._watches, {}, self._options)
        if live is None or live.head.epoch != head.epoch:
            metrics.REPLAYS.inc()
            entries = store.entries(conversation, 0, head.turns)
            return Live(head, entries, self._watches, store.states(conversation), self._options)
        if live.watches is not self._watches:
            live.adopt(self._watches)
        if live.head.revision != head.revision:
            entries = store.entries(conversation, live.head.turns, head.turns)
            live.catch_up(head, entries, store.states(conversation))
        return live

    def _keep(self, live: Live) -> None:
        self._cache[live.head.id] = live
        metrics.OPEN.set(len(self._cache))

    def _announce(self, edit: Edit) -> None:
        metrics.TURNS.inc(edit.added is not None)
        for change in edit.changes:
            metrics.CHANGES.labels(change.name, change.verdict.label.value).inc()
        for listener in self.listeners if edit.changes else ():
            listener()


def check_name(what: str, name: object) -> None:
    limits.check_text(what, name, limits.NAME_CHARACTERS)
    if re.search(r"[\x00-\x1f\x7f]", str(name)):
        raise SaysoError(f"The {what} has a control character. Use printable ones.")


def _missing(conversation: str) -> Refusal:
    return Refusal(404, f"There is no conversation {conversation!r}. Its first turn begins one.")


def _digest(value: object) -> str:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=12).hexdigest()
