import logging

import pytest

from sayso.discourse.dialogue import Dialogue
from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn


def _dialogue(script):
    cast, turns = Cast(), []
    for index, line in enumerate(script.split(" | ") if isinstance(script, str) else script):
        speaker, text = line.split(": ", 1)
        cast = cast.joined_by(speaker)
        turns.append(RawTurn(index, speaker, text, True, cast))
    dialogue = Dialogue()
    for segments in read(turns, []):
        for segment in segments:
            dialogue.add(segment)
    return dialogue


def _with_names(dialogue, text):
    return dialogue.moves[-1].segment.turn.cast.with_names(text)


@pytest.fixture(autouse=True)
def no_rule_trips(caplog):
    """The dialogue logs a fault and goes on, which must not hide one from these tests."""
    yield
    assert [record.message for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture(scope="session")
def dialogue():
    """The dialogue of a script such as "bot: Hello | user: hi"."""
    return _dialogue


@pytest.fixture(scope="session")
def reading():
    """The last top reading in the last turn, if there is one."""

    def reading(script):
        made = _dialogue(script)
        last_turn = [move for move in made.moves if move.segment.turn is made.moves[-1].segment.turn]
        return next(
            (_with_names(made, move.readings[0].text) for move in last_turn[::-1] if move.readings), None
        )

    return reading


@pytest.fixture(scope="session")
def standing():
    """The claims that a speaker still stands behind, with their probabilities."""

    def standing(script, speaker="user"):
        made = _dialogue(script)
        owner = made.moves[-1].segment.turn.cast.alias(speaker)
        claims = (claim for move in made.moves for claim in move.commitments)
        return {
            _with_names(made, claim.proposition.text): claim.probability
            for claim in claims
            if claim.owner == owner and claim not in made.ended_by
        }

    return standing
