"""The claims of one exchange: the writer proposes them, and the reader confirms each."""

from collections.abc import Iterator

from sayso.inference.engine import Engine
from sayso.labels import Topic
from sayso.models.t5 import END, decode, encode
from sayso.profiles.lines import (
    EVERYTHING,
    NOTHING,
    SEPARATOR,
    Exchange,
    Line,
    check_of,
    prompt_of,
    shortened,
)
from sayso.profiles.secrets import MASK
from sayso.profiles.words import as_typed

_CONFIRMED = 0.7
# In logits. The reader can drop a claim too many, but nothing adds one that was never written.
_AGAINST_NOTHING, _AGAINST_ENDING = 1.0, 0.5
_USUAL = " ".join(f"{topic} The user" for topic in Topic) + " wants to current problem The user's"
_ASKS_TO_FORGET = "The user asks the bot to forget something."
_ASKS_TO_FORGET_ALL = "The user asks the bot to forget everything about them."


def confirmed_lines(exchange: Exchange, engine: Engine) -> Iterator[tuple[Line, float]]:
    """Each with the reader's probability."""
    said = " ".join(text for _, text in shortened(exchange))
    for line in dict.fromkeys(_written(exchange, engine)):
        text = as_typed(line.text, said)
        if text is None or (MASK in said and MASK.strip("[]") in text.lower()):
            continue
        premise, note = check_of(exchange, text)
        request = _ASKS_TO_FORGET_ALL if text == EVERYTHING else _ASKS_TO_FORGET
        probability = engine.confirms(premise, note if line.span else request)
        if probability >= _CONFIRMED:
            yield line._replace(text=text), probability


def _written(exchange: Exchange, engine: Engine) -> Iterator[Line]:
    """Each whole line."""
    handicaps = {encode(NOTHING)[0]: _AGAINST_NOTHING, END: _AGAINST_ENDING}
    tokens = engine.writer.write(prompt_of(exchange), _USUAL, handicaps)
    parts = decode(tokens).split(SEPARATOR)
    return filter(None, map(Line.parse, parts if tokens[-1] == END else parts[:-1]))
