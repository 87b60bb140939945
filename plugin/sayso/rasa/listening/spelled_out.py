"""A fragment as the user would have typed it in full, for an intent classifier to read."""

from collections.abc import Sequence

from sayso.conversation.turns import Utterance
from sayso.english.sentences.user_voice import as_the_user_says
from sayso.language.taxonomy import Nsu

# A classifier would miss the "not" of a spelled-out "no", and an "okay" asks for nothing.
_SPELLED_OUT = (Nsu.AFFIRMATIVE_ANSWER, Nsu.REPEATED_AFFIRMATIVE_ANSWER, Nsu.SHORT_ANSWER)


def spelled_out(utterances: Sequence[Utterance]) -> str | None:
    """The message with each answer's reading in its place, or None if it has no such answer."""
    readings = [_reading(utterance) for utterance in utterances]
    if not any(readings):
        return None
    return " ".join(reading or u.text for reading, u in zip(readings, utterances, strict=True))


def _reading(utterance: Utterance) -> str | None:
    if utterance.nsu in _SPELLED_OUT and utterance.readings and utterance.readings[0].probability > 0.5:
        return as_the_user_says(utterance.readings[0].text)
    return None
