"""The claims of one exchange: the writer proposes them, and the reader confirms each."""

from collections.abc import Iterator
from itertools import groupby
from statistics import geometric_mean

from sayso.inference.engine import Engine
from sayso.inference.evidence.rendering import inert
from sayso.labels import Label
from sayso.models.t5 import END, decode
from sayso.profiles.lines import EVERYTHING, SEPARATOR, Exchange, Line, prompt_of, shortened
from sayso.profiles.secrets import MASK
from sayso.profiles.words import as_typed

_LEAST_FLUENCY = 0.0
_CONFIRMED = 0.5
_ASKS_TO_FORGET = "The user asks the bot to forget something."
_ASKS_TO_FORGET_ALL = "The user asks the bot to forget everything about them."


def confirmed_lines(exchange: Exchange, engine: Engine) -> Iterator[tuple[Line, float]]:
    """Each with the reader's probability."""
    seen = shortened(exchange)
    said = " ".join(text for _, text in seen)
    premise = " ".join(f"{speaker.capitalize()}: {inert(text)}" for speaker, text in seen)
    for line, fluency in dict(_written(exchange, engine)).items():
        text = as_typed(line.text, said)
        if text is None or fluency < _LEAST_FLUENCY or (MASK in said and MASK.strip("[]") in text.lower()):
            continue
        request = _ASKS_TO_FORGET_ALL if text == EVERYTHING else _ASKS_TO_FORGET
        probability = engine.read(premise, inert(text) if line.span else request)[Label.ENTAILED]
        if probability >= _CONFIRMED:
            yield line._replace(text=text), probability


def _written(exchange: Exchange, engine: Engine) -> Iterator[tuple[Line, float]]:
    """Each whole line, with the mean probability of its tokens."""
    tokens = engine.writer.write(prompt_of(exchange))
    runs = groupby(tokens, key=lambda pair: pair[0] == END or SEPARATOR in decode([pair[0]]))
    parts = [list(run) for is_end, run in runs if not is_end]
    for part in parts if tokens[-1][0] == END else parts[:-1]:
        if line := Line.parse(decode([token for token, _ in part])):
            yield line, geometric_mean(share for _, share in part)
