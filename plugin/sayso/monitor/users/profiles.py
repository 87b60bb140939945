"""Users' profiles. No turn waits for one: it reads the stored turns when it is asked for."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from cachetools import TTLCache

from sayso.conversation import Conversation
from sayso.conversation.mirror import Mirror
from sayso.conversation.profile import Profile
from sayso.interruption import checkpoint
from sayso.monitor.errors import TryLater, log_failure
from sayso.monitor.storage.records import Stale
from sayso.monitor.storage.users import UserStore
from sayso.monitor.users.attribution import asks_to_forget
from sayso.monitor.users.update import ProfileUpdate
from sayso.results import Claim
from sayso.transcripts import Message

T = TypeVar("T")

_KEPT_TURNS = 5_000
_IDLE_SECONDS = 5 * 60


class Profiles:
    """Any threads and processes may call it, also about the same user."""

    def __init__(self, store: UserStore, options: Mapping[str, Any]) -> None:
        """`options` are those of `Conversation`."""
        self._store, self._options = store, options
        # A stored profile names the reasoner and the models of whichever replica wrote it.
        own = Conversation(**options).to_dict()
        self._profile_options = {key: own[key] for key in ("reasoner", "models")}
        self._replayed: TTLCache[tuple[str, str], Mirror] = TTLCache(
            _KEPT_TURNS, _IDLE_SECONDS, getsizeof=lambda mirror: min(len(mirror), _KEPT_TURNS)
        )
        self._lock = threading.Lock()  # For that.

    def of(self, user: str) -> Profile:
        """The user's profile, with all that they have said so far."""
        return self._updated(user, lambda update: update.profile)

    def forget(self, user: str, claim: str) -> list[Claim]:
        """A claim's id or a sentence, as the library takes them. Returns what it removed."""
        return self._updated(user, lambda update: update.forget(claim))

    def drop_stale(self, user: str) -> None:
        """Drop what rested on deleted turns, and read no new ones."""
        self._updated(user, lambda _: None, unread=False)

    def asking_to_forget(self, conversation: str) -> set[str]:
        """The users whose profiles have yet to read a request to forget in it."""
        return {user for user, words in self._store.unread_words(conversation) if asks_to_forget(words)}

    def try_to_read(self, user: str) -> None:
        """Bring the profile up to date. A failure is logged, so that the caller's own work goes on."""
        try:
            self.of(user)
        except TryLater:
            raise
        except Exception as error:
            log_failure("Updating a profile", error)

    def free_idle(self) -> None:
        with self._lock:
            self._replayed.expire()

    def _updated(self, id: str, use: Callable[[ProfileUpdate], T], *, unread: bool = True) -> T:
        while True:
            try:
                user = self._store.get(id, unread=unread)
                update = ProfileUpdate(user, self._store, partial(self._replay, id), self._profile_options)
                self._drop_replays(id, [v.conversation for v in user.visits.values() if v.is_stale])
                update.drop_stale()
                if unread:
                    update.read()
                return use(update)
            except Stale:  # With no limit, since a rival that reads the same turns wins at every step.
                checkpoint()

    @contextmanager
    def _replay(self, user: str, conversation: str, turns: list[Message]) -> Iterator[Conversation]:
        """Lend a conversation of these turns to one thread. The monitor's own lacks the times of arrival."""
        with self._lock:
            mirror = self._replayed.pop((user, conversation), Mirror(self._options))
        yield mirror.of(turns, {})
        with self._lock:
            self._replayed[user, conversation] = mirror

    def _drop_replays(self, user: str, conversations: list[str]) -> None:
        with self._lock:
            for conversation in conversations:
                self._replayed.pop((user, conversation), None)
