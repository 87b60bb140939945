"""Read a watch's examples as conversations of their own, once for all the conversations that share them.

The caches are keyed by digests and hold only numbers, so an example's words go when its watch does.
"""

import warnings
from collections.abc import Callable

import numpy as np

from sayso.conversation.record import Entry, Record
from sayso.conversation.spec import Example, Examples
from sayso.digests import DigestCache
from sayso.english.aliases import ALIAS
from sayso.errors import SaysoWarning
from sayso.inference.engine import Engine
from sayso.inference.evidence.index import Index
from sayso.inference.evidence.rendering import Wording
from sayso.inference.evidence.search import Search
from sayso.inference.explanation import strongest
from sayso.inference.hypothesis import Hypothesis, analyse
from sayso.inference.teaching.model import ExampleModel, Taught
from sayso.inference.teaching.traits import Observation, traits_of
from sayso.inference.teaching.tutor import BEST_LEAD
from sayso.labels import Label
from sayso.language.cast import Cast
from sayso.language.roles import role_named
from sayso.models.arrays import Floats

Turns = tuple[tuple[str, str], ...]

_MODELS, _READINGS = 256, 8_192
_LAST_TURN_BONUS = 2.0  # In units of the relevance score. A dialogue mostly ends on the turn that decides.


_models, _readings = DigestCache(_MODELS), DigestCache(_READINGS)


def fit_examples(
    hypothesis: str, examples: Examples, record: Record, cast: Cast, engine: Engine
) -> ExampleModel | None:
    """Nothing, if no example can be read. Each is read with the record's options."""
    party = _party(hypothesis, cast)

    def described(example: Example) -> tuple[str, Turns, list[str | None]]:
        turns = ((party, example),) if isinstance(example, str) else example
        return hypothesis, turns, [cast.role(speaker) for speaker, _ in turns]

    def reading(example: Example) -> Observation | None:
        _, turns, _ = key = described(example)
        entries = [Entry(*turn) for turn in turns]
        return _readings.get(key, lambda: _read(hypothesis, record.of(entries), engine), engine)

    key = [list(map(described, side)) for side in examples]
    return _models.get(key, lambda: _fit(hypothesis, examples, reading), engine)


def _party(hypothesis: str, cast: Cast) -> str:
    """Who says a lone message: the first one whom the hypothesis names, or else the user."""
    anyone = Cast((*(speaker for speaker in cast.speakers if not role_named(speaker)), "user", "bot"))
    named = ALIAS.search(anyone.in_hypothesis(hypothesis))
    return anyone.speaker(named[0]) if named else "user"


def _fit(
    hypothesis: str, examples: Examples, read: Callable[[Example], Observation | None]
) -> ExampleModel | None:
    taught = []
    for answer, side in examples._asdict().items():
        for place, example in enumerate(side, 1):
            if reading := read(example):
                taught.append(Taught(reading, answer == "yes", place))
            else:
                message = f"`{answer}` example {place} has no English, so it teaches {hypothesis!r} nothing."
                warnings.warn(message, SaysoWarning, stacklevel=1)
    return ExampleModel(taught) if taught else None


def _read(text: str, record: Record, engine: Engine) -> Observation | None:
    """The turn that the untaught watch fires on, or else the one that comes closest."""
    record.catch_up()
    index, cast = record.index(), record.cast
    if not index.pieces:
        return None
    wording = Wording(analyse(cast.in_hypothesis(text)), cast, cast.goes_by_role(text))
    turn = _likeliest_turn(index, wording.hypothesis)

    def leads(start: int, stop: int) -> Floats:
        return np.array([BEST_LEAD if piece.turn == turn else -np.inf for piece in index.pieces[start:stop]])

    decision = engine.decide(Search(index, wording.hypothesis, leads=leads).select(), wording)
    telling = strongest(decision, engine)[0].turn if decision.label == Label.ENTAILED else turn
    return Observation.of(traits_of(index.of_turn(telling), index, wording, engine), decision.probabilities)


def _likeliest_turn(index: Index, hypothesis: Hypothesis) -> int:
    scores = index.scores(index.relevance.probe(hypothesis), 0, len(index.pieces))
    own = [piece for piece in index.pieces if piece.speaker in hypothesis.participants[:1]] or index.pieces
    return max(
        own, key=lambda piece: scores[piece.index] + _LAST_TURN_BONUS * (piece.turn == own[-1].turn)
    ).turn
