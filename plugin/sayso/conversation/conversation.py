"""The public object. It only wires the stages together."""

import asyncio
import os
import re
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from sayso import limits
from sayso.conversation.callbacks import Call, Callbacks, check_callback
from sayso.conversation.claims import Claims
from sayso.conversation.finder import Finder
from sayso.conversation.query import Query
from sayso.conversation.record import Entry, Record
from sayso.conversation.snapshot import Snapshot
from sayso.conversation.spec import WatchSpec
from sayso.conversation.turns import Turn, Utterance, dialogue_clauses
from sayso.conversation.watch_query import WatchQuery, verdicts_of
from sayso.conversation.watches import Watch, warn_about
from sayso.errors import SaysoError
from sayso.inference.checks import check_hypothesis
from sayso.inference.engine import DEFAULT, Engine, check_reasoner
from sayso.inference.memo import sharing
from sayso.inference.reasoners.patterns import load_patterns
from sayso.labels import Label
from sayso.language.cast import Cast
from sayso.language.graph import Clause
from sayso.language.roles import checked_roles
from sayso.limits import Time
from sayso.plain_data import without_nulls
from sayso.results import Change, Claim, Match, Verdict
from sayso.transcripts.structured.records import with_messages_read

Outcome = TypeVar("Outcome")
Location = str | os.PathLike[str] | None

_shared_engine = lru_cache(maxsize=16)(Engine)


class Conversation:
    """A dialogue, and what it entails. Cheap to make: models load once per process."""

    def __init__(
        self,
        *,
        reasoner: str = DEFAULT,
        patterns: Location = None,
        models: Location = None,
        roles: Mapping[str, str] | None = None,
    ) -> None:
        check_reasoner(reasoner)
        patterns_file, self._models = _locate("patterns", patterns), _locate("models", models)
        if self._models and not self._models.is_dir():
            raise SaysoError(f"models={str(models)!r} is not a folder. Name one that `sayso train` wrote.")
        cast = Cast(roles=checked_roles({} if roles is None else roles))
        self._options: dict[str, Any] = {
            "reasoner": reasoner,
            "patterns": patterns_file and str(patterns_file),
            "models": self._models and str(self._models),
            **({"roles": dict(cast.roles)} if roles else {}),
        }
        self._patterns = load_patterns(patterns_file)
        self._engine = _shared_engine(reasoner, self._patterns, self._models)
        self._kept = Record(self._patterns, self._models, cast)
        self._finder = Finder(self._patterns)
        self._watches: dict[str, Watch] = {}
        self._claims: dict[str, Claims] = {}
        self._claim_callbacks: list[Callable[[Claim], object]] = []
        self._callbacks = Callbacks()
        self._lock = threading.RLock()
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()

    def load(self) -> None:
        """Fetch and load the models now, so that no turn has to wait for them."""
        trial = Conversation(**self._options)
        trial.extend([("bot", "Are you ready?"), ("user", "Yes.")])
        trial.ask("The user is ready.")
        self._engine.warm_up()

    def add(self, speaker: str, text: str, *, segment: bool = True, time: Time = None) -> Turn:
        """Read a turn, and report the watches that it changed. If that fails, the turn is not kept."""
        with self._lock:
            index = len(self._kept.entries)
            return self._turn(index, self._take([Entry.of((speaker, text, segment, time))], prepare=True))

    def extend(self, turns: Iterable[tuple[Any, ...] | Mapping[str, Any]]) -> list[Change]:
        """Read many turns, all or none, and check the watches once.

        Each is `(speaker, text[, segment[, time]])`, or a chat message with a `role` and a `content`.
        """
        entries = [Entry.of(turn) for turn in with_messages_read(turns)]
        with self._lock:
            return self._take(entries)

    def forget(self, turn: int, *more: int) -> list[Change]:
        """Go on as if those turns had been blank. A watch that would fire only for that reason is reset."""
        with self._lock:
            entries = list(self._kept.entries)
            for index in (turn, *more):
                limits.check_index("turn", index, len(entries))
                entries[index] = entries[index]._replace(text="")
            before = self.verdicts
            with self._all_or_nothing():
                self._start_again(self._kept.of(entries))
                for name, after in self.verdicts.items():
                    if (watch := self._watches[name]).is_raised_by_erasing(before[name], after):
                        self._watches[name] = replace(watch, query=WatchQuery(watch.query.spec, len(entries)))
                news = self.verdicts, self._claim_news(turn)
            return self._report(*news)

    @property
    def turns(self) -> list[Turn]:
        """Every turn's analysis. Changes are reported once, by `add`, and are not kept."""
        with self._lock:
            return [self._turn(index, []) for index in range(len(self._kept.entries))]

    def turn(self, index: int) -> Turn:
        """One of `turns`, at the cost of one. Negative indexes count from the end."""
        with self._lock:
            count = len(self._kept.entries)
            index = index + count if isinstance(index, int) and -count <= index < 0 else index
            limits.check_index("index", index, count)
            return self._turn(index, [])

    @property
    def speakers(self) -> list[str]:
        with self._lock:
            return list(self._record.cast.speakers)

    @property
    def clauses(self) -> list[Clause]:
        with self._lock:
            return list(dialogue_clauses(self._record.dialogue.moves, self._record.cast))

    def ask(self, hypothesis: str, *, since: int | None = None, at: int | None = None) -> Verdict:
        """What the turns from `since` to `at`, both included, say about the hypothesis."""
        check_hypothesis(hypothesis)
        with self._lock:
            turns = len(self._kept.entries)
            if at is not None:
                limits.check_index("at", at, turns)
                turns = at
            since = 0 if since is None else since
            limits.check_index("since", since, turns + 1)
            return Query(hypothesis, since).verdict(self._record, self._engine, at)

    def find(self, pattern: str) -> list[Match]:
        """The values of the pattern's `?variables`, best first."""
        limits.check_text("pattern", pattern, limits.HYPOTHESIS_CHARACTERS)
        if not re.search(r"\?[^\W\d]", pattern):
            raise SaysoError(f'{pattern!r} has no variable. Add one, as in "The user lives in ?place".')
        with self._lock:
            return self._finder.find(pattern, self._record, self._engine)

    def profile(self, speaker: str, *, history: bool = False) -> list[Claim]:
        """The speaker's current claims, oldest first. `history` adds the ended ones."""
        with self._claims_of(speaker) as (claims, _):
            return claims.listing(history=history)

    def on_claim(self, callback: Callable[[Claim], object]) -> None:
        """Call back with each claim that begins or ends from now on. An ended one has an `until`."""
        check_callback(callback)
        with self._lock, self._all_or_nothing():
            self._update_claims(len(self._kept.entries) - 1)
            self._claim_callbacks.append(callback)

    def watch(
        self,
        name: str,
        hypothesis: str | Sequence[str],
        *,
        on_change: Callable[[Change], object] | None = None,
        threshold: float | None = None,
        ever: bool | None = None,
        examples: Mapping[str, Sequence[Any]] | None = None,
        since: int | None = None,
        reported: Label | None = None,
    ) -> Verdict:
        """Keep asking whether the hypothesis, or any of several wordings, is entailed.

        With `ever`, it stays entailed until `reset`. `examples` teach it: `{"yes": [...], "no": [...]}`,
        each a message or a list of `(speaker, text)`.

        Naming a watch again replaces it. With the same hypothesis it goes on where it was, and keeps what
        is not given. A host that stores watches itself restores one with its `since` and the label last
        `reported`.
        """
        limits.check_watch_name(name)
        given = {"threshold": threshold, "ever": ever, "examples": examples}
        fresh = WatchSpec(hypothesis)
        if on_change is not None:
            check_callback(on_change)
        with self._lock:
            limits.check_room("watches", len({*self._watches, name}), limits.WATCHES)
            old = self._watches.get(name)
            if old is None or old.query.spec.wordings != fresh.wordings:
                old = Watch(name, WatchQuery(fresh))
                if reported is None:
                    fresh.check_wordings()
            spec = old.query.spec.but(**without_nulls(given))
            since = old.query.since if since is None else since
            limits.check_index("since", since, len(self._kept.entries) + 1)
            query = (
                old.query if (spec, since) == (old.query.spec, old.query.since) else WatchQuery(spec, since)
            )
            verdict = query.verdict(self._record, self._engine)
            for wording in spec.wordings:
                warn_about(name, wording, self._record.cast)
            self._watches[name] = Watch(name, query, on_change, Label(reported or old.reported))
            self._report({name: verdict}, [])
            return verdict

    @property
    def verdicts(self) -> dict[str, Verdict]:
        with self._lock, sharing():
            queries = [watch.query for watch in self._watches.values()]
            return dict(zip(self._watches, verdicts_of(queries, self._record, self._engine), strict=True))

    def reset(self, name: str) -> None:
        """The watch has been dealt with: only later turns count for it."""
        with self._lock:
            old = self._watch(name)
            query = WatchQuery(old.query.spec, since=len(self._kept.entries))
            self._watches[name] = Watch(name, query, old.on_change)

    def since(self, name: str) -> int:
        """The first turn that counts for the watch: 0, unless it was reset."""
        with self._lock:
            return self._watch(name).query.since

    def unwatch(self, name: str) -> None:
        with self._lock:
            del self._watches[self._watch(name).name]

    async def aadd(self, speaker: str, text: str, *, segment: bool = True, time: Time = None) -> Turn:
        return await self._off_the_loop(partial(self.add, speaker, text, segment=segment, time=time))

    async def aask(self, hypothesis: str, *, since: int | None = None, at: int | None = None) -> Verdict:
        return await self._off_the_loop(partial(self.ask, hypothesis, since=since, at=at))

    def to_dict(self) -> dict[str, Any]:
        with self._lock:
            return Snapshot(self._options, self._kept.entries, list(self._watches.values())).to_dict()

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any], **options: Any) -> "Conversation":
        """Replay a stored conversation. `options` override the stored ones, for files that have moved."""
        snapshot = Snapshot.from_dict(stored)
        chat = cls(**snapshot.options | options)
        chat.extend(snapshot.entries)
        chat._watches = {watch.name: watch for watch in snapshot.watches}
        return chat

    @property
    def _record(self) -> Record:
        self._kept.catch_up()
        return self._kept

    def _take(self, entries: list[Entry], *, prepare: bool = False) -> list[Change]:
        limits.check_room("turns", len(self._kept.entries) + len(entries), limits.TURNS)
        with self._all_or_nothing():
            self._kept.extend(entries)
            if prepare:
                self._kept.index()  # So that a question need not wait for it. A replay leaves it.
            news = self.verdicts, self._claim_news(len(self._kept.entries) - 1)
        return self._report(*news)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """If the block fails, go back to the turns as they were. They are read again when next needed."""
        record, count, watches = self._kept, len(self._kept.entries), dict(self._watches)
        reported = {speaker: claims.reported for speaker, claims in self._claims.items()}
        try:
            yield
        except BaseException:
            self._start_again(record if len(record.entries) == count else record.of(record.entries[:count]))
            self._watches = watches
            for speaker, claims in self._claims.items():
                claims.reported = reported.get(speaker, {})
            raise

    def _start_again(self, record: Record) -> None:
        self._kept, self._finder = record, Finder(self._patterns)
        self._claims = {
            speaker: Claims(speaker, record, self._engine, claims.reported)
            for speaker, claims in self._claims.items()
        }

    def _report(self, verdicts: dict[str, Verdict], claims: list[Claim]) -> list[Change]:
        """Nothing here can fail, and all the state is up to date before any callback sees it."""
        changes = [change for name, v in verdicts.items() if (change := self._watches[name].observe(v))]
        calls: list[Call] = [(call, c) for c in changes if (call := self._watches[c.name].on_change)]
        self._callbacks.call(calls + [(call, claim) for claim in claims for call in self._claim_callbacks])
        return changes

    def _claim_news(self, turn: int) -> list[Claim]:
        return self._update_claims(turn) if self._claim_callbacks else []

    def _update_claims(self, turn: int) -> list[Claim]:
        return [new for name in self._record.cast.speakers for new in self._kept_claims(name).news(turn)]

    @contextmanager
    def _claims_of(self, speaker: str) -> Iterator[tuple[Claims, list[Entry]]]:
        """A speaker's claims, and the turns, which stay as they are meanwhile. A stranger's name is blank."""
        limits.check_text("speaker's name", speaker, limits.NAME_CHARACTERS)
        with self._lock, self._all_or_nothing():
            yield self._kept_claims(self._record.cast.named(speaker) or ""), self._kept.entries

    def _kept_claims(self, speaker: str) -> Claims:
        if speaker not in self._claims:
            self._claims[speaker] = Claims(speaker, self._kept, self._engine, {})
        return self._claims[speaker]

    def _turn(self, index: int, changes: list[Change]) -> Turn:
        record = self._record
        entry = record.entries[index]
        utterances = [Utterance(move, record.cast) for move in record.moves_by_turn[index]]
        return Turn(index, entry.speaker, entry.text, entry.time, utterances, changes)

    def _watch(self, name: str) -> Watch:
        if not isinstance(name, str) or name not in self._watches:
            raise SaysoError(f"There is no watch {name!r}. The watches are: {list(self._watches)}.")
        return self._watches[name]

    async def _off_the_loop(self, call: Callable[[], Outcome]) -> Outcome:
        """Calls run in the order in which they were made, even if threads start in another."""
        future: Future[Outcome] = Future()
        self._waiting.append((call, future))
        asyncio.get_running_loop().run_in_executor(None, self._run_waiting)
        return await asyncio.wrap_future(future)

    def _run_waiting(self) -> None:
        with self._lock:
            call, future = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except Exception as error:
                    future.set_exception(error)


def _locate(option: str, location: Location) -> Path | None:
    if location is None:
        return None
    if not isinstance(location, str | os.PathLike):
        raise SaysoError(f"{option}={location!r} is not a path. Give a string or a Path.")
    return Path(location).expanduser().resolve()
