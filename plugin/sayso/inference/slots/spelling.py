"""Give a value back as its speaker wrote it."""

import re

from rapidfuzz.fuzz import partial_ratio_alignment

from sayso.language.clauses.numbers import digits_in
from sayso.language.segment import Segment

_ALIKE = 80  # Out of 100: a value, and the misspelling that it was corrected from.


def as_spelt(value: str, segment: Segment) -> str:
    """The words of the utterance that the value was made from, or the value if it came from elsewhere."""
    said = segment.turn.cast.disguise(segment.text)
    spoken = value.replace(f"{segment.speaker}'s", "my").replace(segment.speaker, "me")
    if value in said or len(spoken) > len(said) or len(said.lower()) != len(said):
        return value
    place = partial_ratio_alignment(spoken.lower(), said.lower(), score_cutoff=_ALIKE)
    if place is None:
        return value
    words = [
        w for w in re.finditer(r"\S+", said) if w.start() < place.dest_end and w.end() > place.dest_start
    ]
    if not words or len(words) != len(spoken.split()):
        return value
    written = said[words[0].start() : words[-1].end()].strip(".,;:!?")
    return written if digits_in(written) == digits_in(value) else value
