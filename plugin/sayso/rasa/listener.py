"""From a tracker's events and a new message to the value of each watch. Rasa itself is not needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sayso.conversation import Conversation
from sayso.conversation.turns import Utterance
from sayso.labels import Label
from sayso.rasa.cache import ConversationCache
from sayso.rasa.config import Config, WatchConfig
from sayso.rasa.history import History, Standing
from sayso.results import Evidence, Verdict
from sayso.transcripts.rasa_events import Event


@dataclass(frozen=True)
class Finding:
    """A slot's value. One that was carried over, or set by an action, has no probability or evidence."""

    value: Any = None
    probability: float | None = None
    evidence: list[Evidence] = field(default_factory=list)


@dataclass(frozen=True)
class Heard:
    findings: dict[str, Finding]
    changed: list[str]
    intent: str | None
    utterances: list[Utterance]
    is_too_long: bool


class Listener:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._cache = ConversationCache(config)

    def warm_up(self) -> None:
        Conversation(**self._config.options).load()
        self.hear("", [{"event": "user", "text": "Hello."}, {"event": "bot", "text": "Ready?"}], "Yes.")

    def hear(self, sender: str, events: Sequence[Event], text: str) -> Heard:
        watches, longest = self._config.watches, self._config.max_characters
        history = History(events, watches)
        said = history.read({"event": "user", "text": text})
        standings = {watch.name: history.standing(watch.name) for watch in watches}
        since = {watch.name: standings[watch.name].since for watch in watches if not watch.is_pattern}
        chat = self._cache.conversation(sender, history.turns(longest), since)
        verdicts = chat.verdicts
        findings = {
            watch.name: _match(watch, standings[watch.name], chat)
            if watch.is_pattern
            else _label(watch, standings[watch.name], verdicts[watch.name])
            for watch in watches
        }
        changed = [watch for watch in watches if findings[watch.name].value != standings[watch.name].last]
        intents = (w.intent for w in changed if w.intent and _is_true(w, findings[w.name].value))
        return Heard(
            findings,
            [watch.name for watch in changed],
            next(intents, None),
            chat.turn(-1).utterances if said else [],
            is_too_long=said is not None and len(said.text) > longest,
        )


def _label(watch: WatchConfig, standing: Standing, verdict: Verdict) -> Finding:
    """A label must be sure to take a slot, but not to keep it. The label that it overturns goes at once."""
    if verdict.label == Label.UNKNOWN:
        return Finding(standing.given)
    if verdict.is_sure(watch.threshold) or verdict.label == standing.last:
        return Finding(verdict.label.value, verdict.probabilities[verdict.label], verdict.evidence)
    return Finding()


def _match(watch: WatchConfig, standing: Standing, chat: Conversation) -> Finding:
    for match in chat.find(watch.hypothesis):
        (value,) = match.bindings.values()
        is_sure = match.probability >= (watch.threshold or 0) or value == standing.last
        if is_sure and any(evidence.turn >= standing.since for evidence in match.evidence):
            return Finding(value, match.probability, match.evidence)
    return Finding() if _is_denied(watch, standing, chat) else Finding(standing.given)


def _is_denied(watch: WatchConfig, standing: Standing, chat: Conversation) -> bool:
    """A given value has no claim in this session for a correction to end, so ask about it."""
    if standing.given is None:
        return False
    return chat.ask(watch.filled_with(standing.given), since=standing.since).label == Label.CONTRADICTED


def _is_true(watch: WatchConfig, value: Any) -> bool:
    return value is not None if watch.is_pattern else bool(value == Label.ENTAILED)
