"""The steps from a sentence to its verdict. A query that is asked again repeats only those that it must."""

from dataclasses import replace
from functools import reduce

from sayso.conversation.record import Record
from sayso.conversation.spec import Examples
from sayso.conversation.teaching import fit_examples
from sayso.discourse.state import Move
from sayso.inference.engine import Decision, Engine
from sayso.inference.evidence.rendering import Wording
from sayso.inference.evidence.search import Search, Selection
from sayso.inference.evidence.timing import Timing
from sayso.inference.explanation import steps, strongest
from sayso.inference.hypothesis import Hypothesis, analyse
from sayso.inference.teaching.tutor import Tutor
from sayso.labels import Label
from sayso.language.cast import Cast
from sayso.results import Evidence, Proof, Step, Verdict

_SURELY_UNKNOWN = 0.9

Verdicts = dict[tuple[Selection, Timing], Verdict]


class Query:
    def __init__(self, text: str, since: int = 0, *, private: bool = False) -> None:
        """A `private` query is made of a speaker's words, which no process-wide cache may keep."""
        self.text = text
        self.since = since
        self._analyse = Hypothesis.of if private else analyse
        self._cast: Cast | None = None
        self._search: Search | None = None
        self._decided: Verdicts = {}  # All that the last verdict rested on.

    def verdict(
        self, record: Record, engine: Engine, at: int | None = None, cast: Cast | None = None
    ) -> Verdict:
        """The models run only on evidence that they did not read last time. `cast` may be an earlier one.

        Faint evidence is mostly false leads. So its turns are first read one by one, which a watch does
        only once for each, and together only if one of them may decide something.
        """
        search = self.search(record, cast)
        known, self._decided = self._decided, {}

        def on(selection: Selection) -> Verdict:
            timing = Timing.of(selection.pieces, record.moments, record.now(at))
            key = selection, timing
            if key not in known:
                known[key] = self._read(selection, replace(self.wording(record, cast), timing=timing), engine)
            return self._decided.setdefault(key, known[key])

        faint = self._faint_turns(search, engine, at)
        if faint and all(on(turn).probabilities[Label.UNKNOWN] >= _SURELY_UNKNOWN for turn in faint):
            return on(faint[0])
        return on(search.select(at))

    def search(self, record: Record, cast: Cast | None = None) -> Search:
        index, cast = record.index(), cast or record.cast
        if self._search is None or self._search.index is not index or self._cast is not cast:
            hypothesis = self._analyse(cast.in_hypothesis(self.text))
            self._search, self._cast, self._decided = self._new_search(record, hypothesis, cast), cast, {}
        return self._search

    def wording(self, record: Record, cast: Cast | None = None) -> Wording:
        cast = cast or record.cast
        return Wording(self.search(record, cast).hypothesis, cast, cast.goes_by_role(self.text))

    def _new_search(self, record: Record, hypothesis: Hypothesis, cast: Cast) -> Search:
        return Search(record.index(), hypothesis, self.since)

    def _faint_turns(self, search: Search, engine: Engine, at: int | None) -> list[Selection]:
        return search.faint_turns(at) if engine.has_reader else []

    def _read(self, selection: Selection, wording: Wording, engine: Engine) -> Verdict:
        # Only the reader is shown dates in place of the words that stood for them.
        outdated = set() if engine.has_reader else wording.timing.outdated(selection.pieces, self.text)
        decision = self._decide(reduce(Selection.without, outdated, selection), wording, engine)
        return self._present(decision, engine)

    def _decide(self, selection: Selection, wording: Wording, engine: Engine) -> Decision:
        return engine.decide(selection, wording)

    def _present(self, decision: Decision, engine: Engine) -> Verdict:
        cast, kind = decision.wording.cast, decision.wording.hypothesis.kind
        evidence = [evidence_of(piece.move, cast) for piece in strongest(decision, engine)]
        proof = Proof.on_request(
            lambda: [Step(by, cast.with_names(text)) for by, text in steps(decision, engine)]
        )
        return Verdict(self.text, decision.label, decision.probabilities, kind, evidence, proof)


class TaughtQuery(Query):
    """One that examples correct. They are read by the engine that will decide it."""

    def __init__(self, text: str, since: int, examples: Examples, engine: Engine) -> None:
        super().__init__(text, since)
        self._examples, self._engine = examples, engine
        self._tutor: Tutor | None = None

    def _new_search(self, record: Record, hypothesis: Hypothesis, cast: Cast) -> Search:
        model = fit_examples(self.text, self._examples, record, cast, self._engine)
        wording = Wording(hypothesis, cast, cast.goes_by_role(self.text))
        self._tutor = Tutor(model, record.index(), wording, self._engine) if model else None
        return Search(record.index(), hypothesis, self.since, self._tutor.leads if self._tutor else None)

    def _faint_turns(self, search: Search, engine: Engine, at: int | None) -> list[Selection]:
        """None: its examples lead it to faint turns on purpose."""
        return []

    def _decide(self, selection: Selection, wording: Wording, engine: Engine) -> Decision:
        decision = engine.decide(selection, wording)
        return self._tutor.correct(decision) if self._tutor else decision


def evidence_of(move: Move, cast: Cast) -> Evidence:
    turn = move.segment.turn
    reading = cast.with_names(move.readings[0].text) if move.readings else None
    return Evidence(turn.index, turn.speaker, move.segment.text, reading)
