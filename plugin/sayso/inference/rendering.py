"""The text that the cross-encoder reads. Its structure comes from here, never from a user's words."""

import re
import unicodedata
from collections.abc import Iterable

from sayso.language.cast import Cast

_COLON = re.compile(r"(?<!\d):|:(?!\d)")  # Clock times keep theirs.
_MARKS = str.maketrans("[]|", "()/")


def inert(text: str) -> str:
    """The words without the marks that open a turn, a reading or a gap."""
    # The tokenizer normalises too, so a full-width colon would otherwise come back as a colon.
    return " ".join(_COLON.sub(",", unicodedata.normalize("NFKC", text)).translate(_MARKS).split())


def plain_transcript(turns: Iterable[tuple[str, str]], hypothesis: str) -> tuple[str, str]:
    """A whole dialogue and a hypothesis as a pair, with aliases but no analysis."""
    turns = list(turns)
    cast = Cast(tuple(dict.fromkeys(speaker for speaker, _ in turns)))
    premise = " ".join(f"{cast.alias(speaker)}: {inert(cast.disguise(text))}" for speaker, text in turns)
    return premise, cast.disguise(hypothesis)
