"""Conversations that have been read, so that a turn costs only its new words."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field

from sayso.conversation import Conversation
from sayso.rasa.config import Config
from sayso.rasa.history import Turns


@dataclass
class _Entry:
    chat: Conversation
    turns: Turns = field(default_factory=list)
    since: dict[str, int] = field(default_factory=dict)

    def leads_to(self, turns: Turns, since: Mapping[str, int]) -> bool:
        """Whether reading on gives what reading from the start would."""
        read = len(self.turns)
        return turns[:read] == self.turns and all(
            start == self.since[name] or start >= read for name, start in since.items()
        )

    def read(self, turns: Turns) -> None:
        self.chat.extend(turns[len(self.turns) :])
        self.turns = turns


class ConversationCache:
    """The sender only says where to look. An entry is used if its content is how the tracker begins."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._hypotheses = {watch.name: watch.hypothesis for watch in config.watches}
        self._entries: OrderedDict[str, _Entry] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def conversation(self, sender: str, turns: Turns, since: Mapping[str, int]) -> Conversation:
        """These turns, with each watch in `since` counting from its turn."""
        entry = self._entries.pop(sender, None)  # Out until it is whole again, in case reading fails.
        if entry is None or not entry.leads_to(turns, since):
            entry = _Entry(Conversation(**self._config.options))
        resets = [(start, name) for name, start in since.items() if start != entry.since.get(name, 0)]
        for start, name in sorted(resets):
            entry.read(turns[:start])
            entry.chat.watch(name, self._hypotheses[name])
            entry.chat.reset(name)
            entry.since[name] = start
        entry.read(turns)
        for name in since:  # Last, so that a replay asks about each only once.
            if name not in entry.since:
                entry.chat.watch(name, self._hypotheses[name])
                entry.since[name] = 0
        self._entries[sender] = entry
        if len(self._entries) > self._config.cache_size:
            self._entries.popitem(last=False)
        return entry.chat
