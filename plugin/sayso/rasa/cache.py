"""Conversations that have been read, so that a turn costs only its new words."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from sayso.conversation import Conversation
from sayso.rasa.history import Turns


class Question(NamedTuple):
    hypothesis: str
    since: int


Questions = Mapping[str, Question]


class _Entry:
    def __init__(self, turns: Turns, questions: Questions, options: Mapping[str, Any]) -> None:
        """By way of the stored form, which reads all the turns in one batch and asks each question once."""
        stored = {
            "version": 1,
            "turns": [{"speaker": speaker, "text": text} for speaker, text in turns],
            "watches": [{"name": name, **question._asdict()} for name, question in questions.items()],
        }
        self.chat = Conversation.from_dict(stored, **options)
        self._turns = turns
        self._questions = questions

    def leads_to(self, turns: Turns, questions: Questions) -> bool:
        """Whether reading on gives what reading from the start would."""
        read = len(self._turns)
        return turns[:read] == self._turns and all(since >= read for since, _ in self._new(questions))

    def read_on(self, turns: Turns, questions: Questions) -> None:
        for name in self._questions.keys() - questions.keys():
            self.chat.unwatch(name)
        for since, name in self._new(questions):
            self._read(turns[:since])
            self.chat.watch(name, questions[name].hypothesis)
            self.chat.reset(name)
        self._read(turns)
        self._questions = questions

    def _new(self, questions: Questions) -> list[tuple[int, str]]:
        return sorted(
            (new.since, name) for name, new in questions.items() if new != self._questions.get(name)
        )

    def _read(self, turns: Turns) -> None:
        if unread := turns[len(self._turns) :]:
            self.chat.extend(unread)
            self._turns = turns


class ConversationCache:
    """The sender only says where to look. An entry is used if its content is how the tracker begins."""

    def __init__(self, size: int, options: Mapping[str, Any]) -> None:
        self._size = size
        self._options = options
        self._entries: OrderedDict[str, _Entry] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def conversation(self, sender: str, turns: Turns, questions: Questions) -> Conversation:
        """These turns, with a watch for each question."""
        entry = self._entries.pop(sender, None)  # Out until it is whole again, in case reading fails.
        if entry and entry.leads_to(turns, questions):
            entry.read_on(turns, questions)
        else:
            entry = _Entry(turns, questions, self._options)
        self._entries[sender] = entry
        if len(self._entries) > self._size:
            self._entries.popitem(last=False)
        return entry.chat
