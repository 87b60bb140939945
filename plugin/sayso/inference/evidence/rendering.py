"""The text that the cross-encoder reads. Its structure comes from here, never from a user's words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from sayso.inference.evidence.pieces import Piece
from sayso.language.cast import Cast

_COLON = re.compile(r"(?<!\d):|:(?!\d)")  # Clock times keep theirs.
_MARKS = str.maketrans("[]|", "()/")


def inert(text: str) -> str:
    """The words without the marks that open a turn, a reading or a gap."""
    # The tokenizer normalises too, so a full-width colon would otherwise come back as a colon.
    return " ".join(_COLON.sub(",", unicodedata.normalize("NFKC", text)).translate(_MARKS).split())


def render(pieces: Sequence[Piece], *, glosses: bool = True) -> str:
    """As in `Morgan: Are you vegetarian? Jordan: not really [Jordan is not vegetarian.] | Jordan: ...`."""
    parts = []
    for previous, piece in zip([None, *pieces], pieces, strict=False):
        if previous and piece.turn > previous.turn + 1:
            parts.append("|")
        if not previous or piece.turn != previous.turn:
            parts.append(f"{piece.speaker}:")
        parts.append(inert(piece.words))
        if glosses and piece.gloss:
            parts.append(f"[{inert(piece.gloss)}]")
    return " ".join(parts)


def plain_transcript(turns: Iterable[tuple[str, str]], hypothesis: str) -> tuple[str, str]:
    """A whole dialogue and a hypothesis as a pair, with aliases but no analysis."""
    turns = list(turns)
    cast = Cast(tuple(dict.fromkeys(speaker for speaker, _ in turns)))
    premise = " ".join(f"{cast.alias(speaker)}: {inert(cast.disguise(text))}" for speaker, text in turns)
    return premise, cast.disguise(hypothesis)
