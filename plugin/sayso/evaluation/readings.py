"""Measure the readings of fragments against reference sentences, with an NLI model as the judge."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, cycle, groupby
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple
from zlib import crc32

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Move
from sayso.errors import SaysoError
from sayso.evaluation.accuracy import grouped, wilson
from sayso.evaluation.annotated import read_lines
from sayso.evaluation.cases import headed_lines
from sayso.evaluation.fragments import LabelledFragment
from sayso.labels import Label
from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn, Segment
from sayso.language.taxonomy import Nsu
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import LARGE

# The classes that make a claim. The others ask or acknowledge, and have no one right wording.
JUDGED = (
    Nsu.SHORT_ANSWER,
    Nsu.AFFIRMATIVE_ANSWER,
    Nsu.REPEATED_AFFIRMATIVE_ANSWER,
    Nsu.REJECTION,
    Nsu.HELPFUL_REJECTION,
    Nsu.PROPOSITIONAL_MODIFIER,
    Nsu.BARE_MODIFIER_PHRASE,
    Nsu.CONJUNCT,
)
NO_READING = "-"
_ROLES = {"peers": {}, "service": {"Ann": "bot", "Ben": "user"}, "agent": {"Ann": "user", "Ben": "bot"}}
_ENDS_A_CLAIM = {"restatement": True, "second_statement": False}  # Their readings alone would be the same.
_CONTRAST = re.compile(r", not .*")
_ARTICLES = ("a", "an", "the")


class Resolution(NamedTuple):
    """What was made of a last turn."""

    reading: str  # With the speakers' own names, or `NO_READING`.
    ends_a_claim: bool


@dataclass(frozen=True, slots=True)
class ReadingCase:
    """A dialogue, and each reading of its last turn that would be right."""

    category: str
    turns: tuple[tuple[str, str], ...]
    references: tuple[str, ...]
    roles: dict[str, str] = field(default_factory=dict)

    @property
    def is_held_out(self) -> bool:
        """One case in five is never trained on."""
        return crc32(" ".join(text for _, text in self.turns).encode()) % 5 == 0

    def utterances(self, models: Path | None = None) -> list[Segment]:
        cast, turns = Cast(roles=self.roles), []
        for index, (speaker, text) in enumerate(self.turns):
            cast = cast.joined_by(speaker)
            turns.append(RawTurn(index, speaker, text, True, cast))
        return [utterance for turn in read(turns, (), models) for utterance in turn]

    def agreement(self, found: Resolution) -> int:
        """2 for a reference's words, 1 if it differs only in articles or order, and otherwise 0."""
        if _ENDS_A_CLAIM.get(self.category, found.ends_a_claim) != found.ends_a_claim:
            return 0
        return max(
            _agreement(_CONTRAST.sub("", found.reading), _CONTRAST.sub("", each)) for each in self.references
        )


def _agreement(*sentences: str) -> int:
    first, second = (re.findall(r"\w+", sentence.lower()) for sentence in sentences)
    bags = [sorted(word for word in words if word not in _ARTICLES) for words in (first, second)]
    return (first == second) + (bags[0] == bags[1])


def read_resolved(path: Path) -> list[ReadingCase]:
    """The cases in a file of JSON lines, or in a folder of `.txt` files."""
    if path.is_dir():
        cases = [case for file in sorted(path.glob("*.txt")) for case in _written(file)]
    else:
        rows = read_lines(path, lambda row: (LabelledFragment.from_dict(row), row.get("resolved")))
        cases = [
            ReadingCase(str(f.nsu), f.turns, (resolved,))
            for f, resolved in rows
            if resolved and f.nsu in JUDGED
        ]
    if not cases:
        raise SaysoError(f'{path} holds no answer with a "resolved" sentence. See docs/discourse.md.')
    return cases


def _written(file: Path) -> Iterator[ReadingCase]:
    for number, heading, line in headed_lines(file):
        category, _, setting = heading.partition(" ")
        dialogue, _, references = line.rpartition(" = ")
        if not dialogue or setting not in _ROLES:
            raise SaysoError(
                f'{file}, line {number}: a case needs " = " before its reading, and a heading such '
                f'as "@ short_answer service". See docs/models/readings.md.'
            )
        sides = list(zip(cycle(("Ben", "Ann")), reversed(dialogue.split(" // ")), strict=False))
        turns = tuple((speaker, text) for speaker, side in reversed(sides) for text in side.split(" | "))
        yield ReadingCase(category, turns, tuple(references.split(" ; ")), _ROLES[setting])


def resolution_of(utterances: Sequence[Segment], models: Path | None) -> Resolution:
    dialogue = Dialogue(models)
    return resolution_in(list(map(dialogue.add, up_to_last_turn(dialogue, utterances))))


def up_to_last_turn(dialogue: Dialogue, utterances: Sequence[Segment]) -> list[Segment]:
    """Add the earlier turns to the dialogue, and return the utterances of the last."""
    *earlier, last = (list(turn) for _, turn in groupby(utterances, lambda each: each.turn.index))
    for utterance in chain(*earlier):
        dialogue.add(utterance)
    return last


def resolution_in(moves: Sequence[Move]) -> Resolution:
    """The likeliest reading of the last of a turn's moves that has one."""
    cast = moves[-1].segment.turn.cast
    readings = (cast.with_names(move.readings[0].text) for move in reversed(moves) if move.readings)
    return Resolution(next(readings, NO_READING), any(move.ends for move in moves))


def score_readings(cases: Sequence[ReadingCase], models: Path | None = None) -> dict[str, Any]:
    """A reading is right if it has a reference's words, or if it and a reference entail each other."""
    judge = CrossEncoder(LARGE)
    rows = []
    for case in cases:
        found = resolution_of(case.utterances(models), models)
        right = case.agreement(found) > 0 or _is_equivalent(judge, case, found.reading)
        reading = None if found.reading == NO_READING else found.reading
        rows.append(
            {"nsu": case.category, "reading": reading, "resolved": case.references[0], "right": right}
        )
    results = [bool(row["right"]) for row in rows]
    classes = grouped((row["nsu"], bool(row["right"])) for row in rows)
    return {
        "count": len(rows),
        "accuracy": mean(results),
        "interval": wilson(results),
        "no_reading": mean(row["reading"] is None for row in rows),
        "classes": {nsu: mean(own) for nsu, own in classes.items()},
        "cases": rows,
    }


def _is_equivalent(judge: CrossEncoder, case: ReadingCase, reading: str) -> bool:
    reference = case.references[0]
    if NO_READING in (reading, reference) or case.category in _ENDS_A_CLAIM:
        return False
    labels = [judge.probabilities(*pair).argmax() for pair in ((reading, reference), (reference, reading))]
    return all(list(Label)[label] is Label.ENTAILED for label in labels)
