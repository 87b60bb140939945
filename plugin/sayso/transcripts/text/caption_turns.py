"""Make turns of captions, which are cut to fit a screen and do not always say who is speaking."""

from collections.abc import Iterable
from typing import NamedTuple

from sayso.transcripts.transcript import Message, Source, takes_more

UNKNOWN = "Unknown speaker"


class Caption(NamedTuple):
    place: str
    time: str | None
    speaker: str | None  # None for the same speaker as before.
    text: str


def turns_of(cues: Iterable[Caption], source: Source) -> list[tuple[str, Message]]:
    """Each turn with its place. A sentence that a caption leaves open goes on in its speaker's next."""
    turns: list[tuple[str, Message]] = []
    last = Message("", "")
    for place, time, speaker, text in cues:
        if not turns and speaker in (None, UNKNOWN):
            source.leave_out(place, "a cue before anyone is named")
            continue
        if speaker == UNKNOWN:
            source.note(place, f"this cue names no speaker, and was given to {UNKNOWN!r}.")
        elif speaker is None:
            source.note(place, "this cue names no speaker, and was given to the one before it.")
            speaker = last.speaker
        if last.speaker == speaker and text and takes_more(last.text):
            place, last = turns.pop()[0], last._replace(text=f"{last.text} {text}")
        else:
            last = Message(speaker or UNKNOWN, text, time=time)
        turns.append((place, last))
    return turns
