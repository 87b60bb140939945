"""The dialogue so far, one move for each utterance."""

from __future__ import annotations

from sayso.discourse.state import Commitment, Move, Proposition
from sayso.language.segment import Segment


class Dialogue:
    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.ended_by: dict[Commitment, int] = {}

    def add(self, segment: Segment) -> Move:
        names = {"i": segment.speaker, "me": segment.speaker, "my": f"{segment.speaker}'s"}
        names |= {"you": segment.addressee, "your": f"{segment.addressee}'s", "am": "is", "'m": " is"}
        text = "".join(names.get(token.lower, token.text) + token.space for token in segment.sentence)
        says = segment.claims and segment.nsu is None and not text.endswith("?")
        readings = (Proposition(text.rstrip(".") + "."),) if says else ()
        claims = tuple(Commitment(segment.speaker, reading, 1.0, segment.index) for reading in readings)
        self.moves.append(Move(segment, readings, claims, segment.antecedent, (), ()))
        return self.moves[-1]
