"""Many conversations over one database. The service and the workers both run this.

The database is the only truth. What is in memory is a bounded cache, checked against it before each use.
"""

import threading
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from cachetools import TTLCache

from sayso import limits
from sayso.conversation import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.conversation.watches import gathered_advice
from sayso.errors import Full, SaysoError, SaysoWarning
from sayso.labels import Label
from sayso.monitor import metrics
from sayso.monitor.conversation import events
from sayso.monitor.conversation.journal import StoredHistory
from sayso.monitor.conversation.loaded import LoadedConversation
from sayso.monitor.errors import Deleted, Refusal, TryLater, log_failure, logger
from sayso.monitor.names import check_name
from sayso.monitor.scheduler import ConversationWanted, giving_way, step_aside
from sayso.monitor.storage.alerts import AlertStore
from sayso.monitor.storage.changes import ChangeLog
from sayso.monitor.storage.conversations import ConversationStore
from sayso.monitor.storage.database import Database
from sayso.monitor.storage.examples import ExampleStore
from sayso.monitor.storage.records import Edit, Head, Json, Lookup, Stale, StoredWatch, digest, new_entry
from sayso.monitor.storage.users import UserStore
from sayso.monitor.storage.watches import WatchStore
from sayso.monitor.users.profiles import Profiles

T = TypeVar("T")

_IDLE_SECONDS = 30 * 60
_MOST_ATTEMPTS = 20
_FAILING_SECONDS = 60  # How long one message may hold up those behind it.
_FAILURES_REMEMBERED = 1_000


class _WriteResult(NamedTuple):
    loaded: LoadedConversation
    changes: list[Json]
    earlier_turn: int | None = None  # Set if nothing was written, because it had been before.


class Monitor:
    """Reads and stores every conversation. Any thread may call it, one at a time for a conversation."""

    def __init__(self, database: Database, *, room: int = 2_000, **options: Any) -> None:
        """`room` is how many conversations stay in memory. `options` are those of `Conversation`."""
        self.database = database
        self.conversations = ConversationStore(database)
        self.watches = WatchStore(database)
        self.changes = ChangeLog(database)
        self.alerts = AlertStore(database)
        self.examples = ExampleStore(database)
        self.users = UserStore(database)
        self.profiles = Profiles(self.users, options)
        self.listeners: list[Callable[[], object]] = []  # Called once new changes are stored.
        self._options = options
        self._cache: TTLCache[str, LoadedConversation] = TTLCache(
            room, _IDLE_SECONDS, getsizeof=lambda loaded: min(loaded.size, room)
        )
        self._failing_since: TTLCache[str, float] = TTLCache(_FAILURES_REMEMBERED, _IDLE_SECONDS)
        self._lock = threading.Lock()  # For those two.
        self._watches: tuple[int | None, Mapping[str, StoredWatch]] = None, {}  # With their version.

    def start(self, watches: Mapping[str, WatchSpec]) -> None:
        self.new_conversation().load()
        for advice in self.put_watches(watches):
            logger.warning(advice)
        # From here on they would repeat for each conversation, with its speakers' names.
        warnings.simplefilter("ignore", SaysoWarning)

    def new_conversation(self) -> Conversation:
        return Conversation(**self._options)

    def put_watches(self, watches: Mapping[str, WatchSpec]) -> list[str]:
        advice = self.advise(watches)
        self.watches.put(watches)
        metrics.begin_watches(self.watches.listing())
        return advice

    def advise(self, watches: Mapping[str, WatchSpec]) -> list[str]:
        """Refuse what cannot be a watch, and give the library's advice on what may not fire as hoped."""
        trial, stored = self.new_conversation(), self.watches.listing()
        with gathered_advice() as advice:
            for name, spec in watches.items():
                check_name("watch's name", name)
                # One that is stored stays valid, however it is worded.
                is_stored = name in stored and stored[name].spec.wordings == spec.wordings
                trial.watch(name, **spec.to_dict(), reported=Label.UNKNOWN if is_stored else None)
        return advice

    def try_out(self, conversation: str, spec: WatchSpec) -> Json | None:
        """The verdict, if a watch so defined would have an alert in the conversation. Nothing is stored."""
        head = _head_in(self.conversations.look_up(conversation), conversation)
        entries = self.conversations.entries(conversation, 0, head.turns)
        trial = LoadedConversation(
            replace(head, turns=len(entries)),
            entries,
            {"trial": StoredWatch(0, "trial", spec)},
            {},
            self._options,
        )
        verdicts = (change["verdict"] for change in trial.check().changes)
        return next((verdict for verdict in verdicts if verdict["label"] == Label.ENTAILED), None)

    def open(self, conversation: str) -> LoadedConversation:
        """The conversation as it now stands in the database."""
        loaded = self._take(conversation, self.conversations.look_up(conversation))
        self._keep(loaded)
        return loaded

    def read(self, conversation: str, question: Callable[[LoadedConversation], T]) -> T:
        """The question's answer. If it keeps other requests waiting for long, it starts again on a copy."""
        loaded = self.open(conversation)
        try:
            with giving_way():
                return question(loaded)
        except ConversationWanted:
            return self._read_copy(conversation, question)

    def add_turn(
        self,
        conversation: str,
        speaker: str,
        text: str,
        *,
        id: str | int | None = None,
        segment: bool = True,
        time: limits.Time = None,
        staff: bool = False,
        user: str | None = None,
    ) -> Json:
        """Store a turn, and give its analysis and changes. A repeated `id` gets the first answer again."""
        limits.check_turn(speaker, text, time)
        if user is not None:
            check_name("user's id", user)
        entry, analysis = new_entry(speaker, text, segment, time, staff=staff, user=user), {}

        def add(loaded: LoadedConversation) -> Edit:
            edit = loaded.add(entry)
            analysis.update(loaded.last_turn.to_dict())  # Now, so that nothing can fail once it is stored.
            return edit

        receipt = None if id is None else digest(str(id))
        loaded, changes, earlier = self._write(conversation, add, receipt, entry, may_begin=True)
        if earlier is None:
            return analysis | {"changes": changes}
        turn = loaded.chat.turn(earlier)
        if turn.text and (turn.speaker, turn.text) != (speaker, entry["text"]):
            raise Refusal(409, f"The id {id!r} belongs to turn {earlier}, which differs. Give a new id.")
        return turn.to_dict() | {"changes": self.changes.of_turn(conversation, earlier)}

    def take_event(self, given: object) -> bool:
        """Follow a Rasa event, once however often it comes. False if it has to be set aside.

        If the fault is not the event's, this raises `TryLater`, and the event must be given again.
        """
        try:
            event = events.checked(given)
            fingerprint = digest(event)
        except (SaysoError, RecursionError) as error:
            return _set_aside(error)
        try:
            unread = self._keeps_failing(fingerprint)
            self._follow(event, fingerprint, unread)
        except Deleted:
            return True
        except Full as error:
            return _set_aside(error)
        except TryLater:
            raise
        except Exception as error:
            log_failure("Reading an event", error)
            with self._lock:
                self._failing_since.setdefault(fingerprint, monotonic())
            raise TryLater(503, "An event could not be read. The monitor's log says where.") from None
        if unread:
            logger.error("A message kept failing. It is stored and shown, but counts as a blank turn.")
        return True

    def edit(self, conversation: str, step: Callable[[LoadedConversation], Edit]) -> list[Json]:
        """Store what the step does, and return the changes. It runs again if another process wrote first."""
        return self._write(conversation, step).changes

    def check(self, conversation: str) -> list[Json]:
        """Apply new and edited watches now, which would otherwise wait for the next turn."""
        return self.edit(conversation, LoadedConversation.check)

    def reset(self, conversation: str, watch: str) -> list[Json]:
        return self.edit(conversation, lambda loaded: loaded.reset(watch))

    def delete_turns(self, conversation: str, turns: list[int], epoch: str | None = None) -> list[Json]:
        def erase(loaded: LoadedConversation) -> Edit:
            if epoch not in (None, loaded.head.epoch):
                raise Refusal(409, "The conversation has changed, and its turns may have moved. Look again.")
            return loaded.erase(turns, self._history(loaded))

        return self.edit(conversation, erase)

    def delete(self, conversation: str) -> None:
        self._drop(conversation)
        step_aside()
        _head_in(self.conversations.look_up(conversation), conversation)  # A refusal takes no lock.
        self.conversations.delete(conversation)

    def free_idle(self) -> None:
        """Free the conversations that have been idle, and the tombstones that are old."""
        with self._lock:
            self._cache.expire()
            metrics.OPEN.set(len(self._cache))
        self.profiles.free_idle()
        self.conversations.expire_tombstones()

    def _follow(self, event: Json, fingerprint: str, unread: bool) -> None:
        receipt = fingerprint if events.is_unique(event) else None
        if (kept := events.essentials(event)) and unread:
            kept["unread"] = True

        def read(loaded: LoadedConversation) -> Edit:
            return loaded.read(kept, lambda: self._history(loaded)) if kept else Edit()

        self._write(event["sender_id"], read, receipt, may_begin=True)

    def _history(self, loaded: LoadedConversation) -> StoredHistory:
        store, head = self.conversations, loaded.head
        history = StoredHistory(store.journal(head.id), store.entries(head.id, 0, head.turns))
        now = store.look_up(head.id).head or Head(head.id, head.epoch)
        if (now.epoch, now.revision) != (head.epoch, head.revision):
            raise Stale
        return history

    def _keeps_failing(self, fingerprint: str) -> bool:
        """Whether the event has failed for long, although the models can read other turns."""
        with self._lock:
            since = self._failing_since.get(fingerprint)
        if since is None or monotonic() - since < _FAILING_SECONDS:
            return False
        self.new_conversation().load()
        return True

    def _read_copy(self, conversation: str, question: Callable[[LoadedConversation], T]) -> T:
        for _ in range(_MOST_ATTEMPTS):
            loaded = self._bring_up_to_date(None, conversation, self.conversations.look_up(conversation))
            answer = question(loaded)
            head = self.conversations.look_up(conversation).head
            if head and head.epoch == loaded.head.epoch:  # Or the answer may hold words that are deleted now.
                self._keep(loaded)  # It has done work that the next such question can use.
                return answer
        raise TryLater(503, "This conversation keeps being rewritten. Try again.")

    def _write(
        self,
        conversation: str,
        step: Callable[[LoadedConversation], Edit],
        receipt: str | None = None,
        entry: Json | None = None,
        *,
        may_begin: bool = False,
    ) -> _WriteResult:
        for _ in range(_MOST_ATTEMPTS):
            found = self.conversations.look_up(conversation, receipt, entry)
            if found.was_deleted:
                raise Deleted(
                    410, "This turn was deleted with its conversation. To add it again, give a new id."
                )
            loaded = self._take(conversation, found, may_begin)
            if found.receipt_turn is not None:
                self._keep(loaded)
                return _WriteResult(loaded, [], found.receipt_turn)
            try:
                old, edit = loaded.head, step(loaded)
                loaded.head = replace(loaded.head, revision=old.revision + 1)
                step_aside()  # The database may be locked.
                changes = self.conversations.commit(old, loaded.head, edit, receipt)
            except Stale:
                continue
            self._keep(loaded)
            metrics.TURNS.inc(loaded.head.turns > old.turns)
            self._announce(changes)
            return _WriteResult(loaded, changes)
        raise TryLater(503, "Other replicas keep writing to this conversation. Try again.")

    def _take(self, conversation: str, found: Lookup, may_begin: bool = False) -> LoadedConversation:
        """The conversation, up to date and out of the cache, so that a failed step leaves nothing behind."""
        loaded = self._drop(conversation)
        if found.head is None and may_begin:
            return LoadedConversation(Head(conversation), [], self._watches_at(found), {}, self._options)
        return self._bring_up_to_date(loaded, conversation, found)

    def _bring_up_to_date(
        self, loaded: LoadedConversation | None, conversation: str, found: Lookup
    ) -> LoadedConversation:
        head, store, watches = _head_in(found, conversation), self.conversations, self._watches_at(found)
        if loaded is None or loaded.head.epoch != head.epoch:
            metrics.REPLAYS.inc()
            entries = store.entries(conversation, 0, head.turns)
            return LoadedConversation(head, entries, watches, store.states(conversation), self._options)
        if loaded.head.revision != head.revision:
            entries = store.entries(conversation, loaded.head.turns, head.turns)
            loaded.catch_up(head, entries, store.states(conversation))
        loaded.adopt(watches)
        return loaded

    def _watches_at(self, found: Lookup) -> Mapping[str, StoredWatch]:
        version, watches = self._watches
        if version != found.watches_version:
            watches = self.watches.taught()
            metrics.begin_watches(watches)
            self._watches = found.watches_version, watches
        return watches

    def _drop(self, conversation: str) -> LoadedConversation | None:
        with self._lock:
            return self._cache.pop(conversation, None)

    def _keep(self, loaded: LoadedConversation) -> None:
        with self._lock:
            self._cache[loaded.head.id] = loaded
            metrics.OPEN.set(len(self._cache))

    def _announce(self, changes: list[Json]) -> None:
        for change in changes:
            metrics.CHANGES.labels(change["name"], change["verdict"]["label"]).inc()
        if changes:
            for listener in self.listeners:
                listener()


def _set_aside(reason: Exception) -> bool:
    logger.warning("An event was set aside. %s", reason)
    metrics.SET_ASIDE.inc()
    return False


def _head_in(found: Lookup, conversation: str) -> Head:
    if found.head is None:
        raise Refusal(404, f"There is no conversation {conversation!r}. Its first turn begins one.")
    return found.head
