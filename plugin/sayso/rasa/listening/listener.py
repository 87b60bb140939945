"""From a tracker's events and a new message to the value of each watch. Rasa itself is not needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from sayso.conversation import Conversation
from sayso.conversation.mirror import ActiveWatch
from sayso.conversation.spec import WatchSpec
from sayso.conversation.turns import Utterance
from sayso.conversation.watches import next_report
from sayso.labels import Label
from sayso.rasa.config import Config, WatchConfig
from sayso.rasa.listening.cache import ConversationCache
from sayso.rasa.listening.profiles import profile_edits
from sayso.rasa.listening.spelled_out import spelled_out
from sayso.rasa.tracker.history import History, SlotState
from sayso.rasa.tracker.profile_slot import SLOT
from sayso.recall import recalling
from sayso.results import Evidence, Match, Verdict
from sayso.transcripts.rasa.events import USER, Event


@dataclass(frozen=True)
class SlotValue:
    """A slot's value. One that was carried over, or set by an action, has no probability or evidence."""

    value: Any = None
    probability: float | None = None
    evidence: list[Evidence] = field(default_factory=list)


@dataclass(frozen=True)
class MessageResult:
    values: dict[str, SlotValue]
    changed: list[str]
    utterances: list[Utterance]
    is_too_long: bool
    intent: str | None  # In place of the classifier's.
    full_text: str | None  # In place of the message, for the classifier.
    scores: dict[str, str] = field(default_factory=dict)  # The reader's new scores, for the tracker to keep.
    profile_edits: Callable[[], dict[str, Any]] = dict  # Worked out apart, so that they can fail alone.


class Listener:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._cache = ConversationCache(config.cache_size, config.options)

    def warm_up(self) -> None:
        """Load the models, and teach and analyse the watches for either party speaking first."""
        chat = Conversation(**self._config.options)
        chat.load()
        opening = [("user", "Hello."), ("bot", "Ready?")]
        chat.extend(opening)
        for watch in self._config.watches:
            if not watch.is_pattern:
                # It warns of one that is unlikely to fire, and as a restored watch refuses no wording.
                chat.watch(watch.name, **watch.spec.to_dict(), reported=Label.UNKNOWN)
        for turns in (opening, opening[::-1]):
            heard = self.hear(
                "", [{"event": speaker, "text": text} for speaker, text in turns], "I am ready."
            )
        if SLOT in self._config.slots:
            heard.profile_edits()

    def hear(
        self, sender: str, events: Sequence[Event], text: str, time: float | None = None
    ) -> MessageResult:
        """Read a new message, after the tracker's `events`.

        The turns have times only if the message is given one, which the tracker must then keep.
        """
        config = self._config
        history = History(events, config.watches)
        said = history.hear(text, time)
        turns = history.turns(config.max_characters, timed=time is not None)
        with recalling(history.scores) as scores:
            chat = self._cache.conversation(sender, turns, _active_watches(config.watches, history))
            values = _slot_values(config.watches, history, chat)
        changed = [w for w in config.watches if values[w.name].value != history.state(w.name).last]
        heard = MessageResult(
            values,
            [watch.name for watch in changed],
            utterances=chat.turn(-1).utterances if said else [],
            is_too_long=said is not None and len(said.text) > config.max_characters,
            intent=None,
            full_text=None,
            scores=scores,
            profile_edits=partial(profile_edits, history, chat, config.profile_bytes),
        )
        if config.shadow or text.startswith("/"):  # A button's intent is its author's choice.
            return heard
        intents = (w.intent for w in changed if w.intent and _is_true(w, values[w.name].value))
        full_text = spelled_out(heard.utterances) if config.feed_reading else None
        return replace(heard, intent=next(intents, None), full_text=full_text)


def _active_watches(watches: Sequence[WatchConfig], history: History) -> dict[str, ActiveWatch]:
    """The watches to run on the conversation.

    A pattern needs none, unless an action or an earlier session filled its slot. The sentence with that
    value is then watched, so that the user can contradict it.
    """
    active = {}
    for watch in watches:
        state = history.state(watch.name)
        if not watch.is_pattern:
            active[watch.name] = ActiveWatch(watch.spec, state.since)
        elif state.given is not None:
            active[watch.name] = ActiveWatch(WatchSpec(watch.saying(state.given)), state.since)
    return active


def _slot_values(
    watches: Sequence[WatchConfig], history: History, chat: Conversation
) -> dict[str, SlotValue]:
    verdicts = chat.verdicts
    return {
        watch.name: _match(watch, history.state(watch.name), verdicts.get(watch.name), chat)
        if watch.is_pattern
        else _label(watch, history.state(watch.name), verdicts[watch.name])
        for watch in watches
    }


def _label(watch: WatchConfig, state: SlotState, verdict: Verdict) -> SlotValue:
    has_happened = watch.spec.ever and state.given == Label.ENTAILED
    if has_happened or verdict.label == Label.UNKNOWN:
        return SlotValue(state.given)
    # An action may have put anything in the slot.
    reported = next((label for label in Label if label == state.last), Label.UNKNOWN)
    label = next_report(reported, verdict, watch.threshold).label
    if label == Label.UNKNOWN:
        return SlotValue()
    return SlotValue(label.value, verdict.probabilities[label], verdict.evidence)


def _match(watch: WatchConfig, state: SlotState, on_given: Verdict | None, chat: Conversation) -> SlotValue:
    for match in chat.find(watch.spec.hypothesis):
        (value,) = match.bindings.values()
        is_sure = match.probability >= (watch.threshold or 0) or value == state.last
        if is_sure and _counts(match, value, state):
            return SlotValue(value, match.probability, match.evidence)
    return SlotValue(None if on_given and on_given.label == Label.CONTRADICTED else state.given)


def _counts(match: Match, value: str, state: SlotState) -> bool:
    """Whether a match comes after the last reset. One that a form refused must be said again by the user."""
    later = [evidence for evidence in match.evidence if evidence.turn >= state.since]
    if value.casefold() in (str(refused).casefold() for refused in state.refused):
        return any(each.speaker == USER and value.casefold() in each.quote.casefold() for each in later)
    return bool(later)


def _is_true(watch: WatchConfig, value: Any) -> bool:
    return value is not None if watch.is_pattern else bool(value == Label.ENTAILED)
