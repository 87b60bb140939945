"""A conversation for a host that keeps the turns itself, and gives them all each time."""

import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

from sayso.conversation.conversation import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.conversation.watches import differing
from sayso.errors import SaysoWarning
from sayso.labels import Label
from sayso.transcripts import Message


class ActiveWatch(NamedTuple):
    spec: WatchSpec
    since: int


class Mirror:
    """It reads only the new turns, unless the earlier ones have changed. After a failure, discard it."""

    _chat: Conversation

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = options
        self._turns: list[Message] = []
        self._active: Mapping[str, ActiveWatch] = {}

    def __len__(self) -> int:
        return len(self._turns)

    def of(self, turns: list[Message], active: Mapping[str, ActiveWatch]) -> Conversation:
        """These turns, with these watches. New watches come last, so that each is decided once."""
        if not self._turns or turns[: len(self._turns)] != self._turns:
            self._chat, self._turns, self._active = Conversation(**self._options), [], {}
        for name in differing(self._active, active):
            self._chat.unwatch(name)
        self._chat.extend(turns[len(self._turns) :])
        for name in differing(active, self._active):
            self._watch(name, active[name])
        self._turns, self._active = turns, active
        return self._chat

    def _watch(self, name: str, watch: ActiveWatch) -> None:
        """Register it as a restored watch, whose wording is not checked: the host has accepted it."""
        with warnings.catch_warnings():
            # The advice was given at loading. Here it would repeat, and may quote a slot's value.
            warnings.simplefilter("ignore", SaysoWarning)
            self._chat.watch(name, **watch.spec.to_dict(), since=watch.since, reported=Label.UNKNOWN)
