"""Conversations that have been read, so that a turn costs only its new words."""

import warnings
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from sayso.conversation import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.errors import SaysoWarning
from sayso.labels import Label
from sayso.rasa.tracker.history import Messages


class ActiveWatch(NamedTuple):
    spec: WatchSpec
    since: int


ActiveWatches = Mapping[str, ActiveWatch]


class _CachedConversation:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.chat = Conversation(**options)
        self._turns: Messages = []
        self._active: ActiveWatches = {}

    def leads_to(self, turns: Messages) -> bool:
        return turns[: len(self._turns)] == self._turns

    def read_on(self, turns: Messages, active: ActiveWatches) -> None:
        """Add the new turns, and then the new watches, so that each watch is decided once."""
        for name, watch in self._active.items():
            if watch != active.get(name):
                self.chat.unwatch(name)
        self.chat.extend(turns[len(self._turns) :])
        for name, watch in active.items():
            if watch != self._active.get(name):
                self._watch(name, watch)
        self._turns, self._active = turns, active

    def _watch(self, name: str, watch: ActiveWatch) -> None:
        """Register it as a restored watch, whose wording is not checked: the bot was trained with it."""
        with warnings.catch_warnings():
            # The advice was given at loading. Here it would repeat, and may quote a slot's value.
            warnings.simplefilter("ignore", SaysoWarning)
            self.chat.watch(name, **watch.spec.to_dict(), since=watch.since, reported=Label.UNKNOWN)


class ConversationCache:
    """A conversation for each recent sender. It is reused only if the tracker begins with its turns."""

    def __init__(self, size: int, options: Mapping[str, Any]) -> None:
        self._size = size
        self._options = options
        self._entries: OrderedDict[str, _CachedConversation] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def conversation(self, sender: str, turns: Messages, active: ActiveWatches) -> Conversation:
        """These turns, with these watches."""
        entry = self._entries.pop(sender, None)  # Out until it is whole again, in case reading fails.
        if entry is None or not entry.leads_to(turns):
            entry = _CachedConversation(self._options)
        entry.read_on(turns, active)
        self._entries[sender] = entry
        if len(self._entries) > self._size:
            self._entries.popitem(last=False)
        return entry.chat
