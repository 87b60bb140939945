"""Conversations that have been read, so that a turn costs only its new words."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from sayso.conversation import Conversation
from sayso.conversation.mirror import ActiveWatch, Mirror
from sayso.rasa.tracker.history import Messages


class ConversationCache:
    """A conversation for each recent sender. It is reused only if the tracker begins with its turns."""

    def __init__(self, size: int, options: Mapping[str, Any]) -> None:
        self._size = size
        self._options = options
        self._mirrors: OrderedDict[str, Mirror] = OrderedDict()

    def __len__(self) -> int:
        return len(self._mirrors)

    def conversation(self, sender: str, turns: Messages, active: Mapping[str, ActiveWatch]) -> Conversation:
        """These turns, with these watches."""
        mirror = self._mirrors.pop(sender, Mirror(self._options))  # Out meanwhile, in case reading fails.
        chat = mirror.of(turns, active)
        self._mirrors[sender] = mirror
        if len(self._mirrors) > self._size:
            self._mirrors.popitem(last=False)
        return chat
