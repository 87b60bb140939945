"""Parse in one batch what the reasoners will read. That takes half the time of parsing each on first use."""

from collections.abc import Iterable

from sayso.discourse.state import Move
from sayso.language.syntax import parse_all


def parse_ahead(moves: Iterable[Move]) -> None:
    """Of a move they read its claims, or else its reading."""
    read = (p for move in moves for p in [c.proposition for c in move.commitments] or move.readings[:1])
    if waiting := [proposition for proposition in dict.fromkeys(read) if proposition._sentence is None]:
        for proposition, sentence in zip(waiting, parse_all([p.text for p in waiting]), strict=True):
            proposition._sentence = sentence
