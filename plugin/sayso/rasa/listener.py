"""From a tracker's events and a new message to the value of each watch. Rasa itself is not needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sayso.conversation import Conversation
from sayso.conversation.spec import WatchSpec
from sayso.conversation.turns import Utterance
from sayso.conversation.watches import next_label
from sayso.labels import Label
from sayso.rasa.cache import ConversationCache, Question
from sayso.rasa.config import Config, WatchConfig
from sayso.rasa.history import History, Standing
from sayso.rasa.profile_slot import SLOT
from sayso.rasa.profiles import profile_edits
from sayso.rasa.spelled_out import spelled_out
from sayso.recall import recalling
from sayso.results import Evidence, Match, Verdict
from sayso.transcripts.rasa_events import USER, Event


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
    utterances: list[Utterance]
    is_too_long: bool
    intent: str | None  # In place of the classifier's.
    full_text: str | None  # In place of the message, for the classifier.
    scores: dict[str, str] = field(default_factory=dict)  # The reader's, that the tracker lacks.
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

    def hear(self, sender: str, events: Sequence[Event], text: str, time: float | None = None) -> Heard:
        """The turns have times only if the message has one, which the tracker must then keep."""
        config = self._config
        history = History(events, config.watches)
        said = history.hear(text, time)
        turns = history.turns(config.max_characters, timed=time is not None)
        with recalling(history.scores) as scores:
            chat = self._cache.conversation(sender, turns, _questions(config.watches, history))
            findings = _findings(config.watches, history, chat)
        changed = [w for w in config.watches if findings[w.name].value != history.standing(w.name).last]
        intents = (w.intent for w in changed if w.intent and _is_true(w, findings[w.name].value))
        utterances = chat.turn(-1).utterances if said else []
        # A button's intent is its author's choice.
        may_steer = not config.shadow and not text.startswith("/")
        return Heard(
            findings,
            [watch.name for watch in changed],
            utterances,
            is_too_long=said is not None and len(said.text) > config.max_characters,
            intent=next(intents, None) if may_steer else None,
            full_text=spelled_out(utterances) if may_steer and config.feed_reading else None,
            scores=scores,
            profile_edits=partial(profile_edits, history, chat, config.profile_bytes),
        )


def _questions(watches: Sequence[WatchConfig], history: History) -> dict[str, Question]:
    """A pattern's given value has no claim in this session for a correction to end, so it is watched too."""
    questions = {}
    for watch in watches:
        standing = history.standing(watch.name)
        if not watch.is_pattern:
            questions[watch.name] = Question(watch.spec, standing.since)
        elif standing.given is not None:
            questions[watch.name] = Question(WatchSpec(watch.saying(standing.given)), standing.since)
    return questions


def _findings(watches: Sequence[WatchConfig], history: History, chat: Conversation) -> dict[str, Finding]:
    verdicts = chat.verdicts
    return {
        watch.name: _match(watch, history.standing(watch.name), verdicts.get(watch.name), chat)
        if watch.is_pattern
        else _label(watch, history.standing(watch.name), verdicts[watch.name])
        for watch in watches
    }


def _label(watch: WatchConfig, standing: Standing, verdict: Verdict) -> Finding:
    has_happened = watch.spec.ever and standing.given == Label.ENTAILED
    if has_happened or verdict.label == Label.UNKNOWN:
        return Finding(standing.given)
    # An action may have put anything in the slot.
    reported = next((label for label in Label if label == standing.last), Label.UNKNOWN)
    label = next_label(reported, verdict, watch.threshold)
    if label == Label.UNKNOWN:
        return Finding()
    return Finding(label.value, verdict.probabilities[label], verdict.evidence)


def _match(watch: WatchConfig, standing: Standing, on_given: Verdict | None, chat: Conversation) -> Finding:
    for match in chat.find(watch.spec.hypothesis):
        (value,) = match.bindings.values()
        is_sure = match.probability >= (watch.threshold or 0) or value == standing.last
        if is_sure and _counts(match, value, standing):
            return Finding(value, match.probability, match.evidence)
    return Finding(None if on_given and on_given.label == Label.CONTRADICTED else standing.given)


def _counts(match: Match, value: str, standing: Standing) -> bool:
    """A refused value counts only if the user says it again: the bot's refusal often repeats it."""
    later = [evidence for evidence in match.evidence if evidence.turn >= standing.since]
    if value.casefold() in (str(refused).casefold() for refused in standing.refused):
        return any(each.speaker == USER and value.casefold() in each.quote.casefold() for each in later)
    return bool(later)


def _is_true(watch: WatchConfig, value: Any) -> bool:
    return value is not None if watch.is_pattern else bool(value == Label.ENTAILED)
