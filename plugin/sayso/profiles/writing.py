"""The claims of one exchange: the writer proposes them, and the reader confirms each."""

from functools import cache, partial
from itertools import islice, pairwise

from sayso.inference.engine import Engine
from sayso.labels import Topic
from sayso.models.t5 import END, decode, encode
from sayso.models.writer import Answer, Tokens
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
_CONFIRMED_LATER = 0.8  # One of several tries may pass by chance.
_TRIES = 3
_SUBJECT = "The user"
# In logits. The reader can drop a claim too many, but nothing adds one that was never written.
_AGAINST_NOTHING, _AGAINST_ENDING = 2.0, 1.5
_USUAL = " ".join(f"{topic} The user" for topic in Topic) + " wants to current problem The user's"
_ASKS_TO_FORGET = "The user asks the bot to forget something."
_ASKS_TO_FORGET_ALL = "The user asks the bot to forget everything about them."


def confirmed_lines(exchange: Exchange, engine: Engine) -> dict[Line, float]:
    """Each with the reader's probability. A claim that the reader refuses may pass in other words."""
    answer, check = Answer(engine.writer, prompt_of(exchange)), cache(partial(_checked, exchange, engine))
    handicaps = {encode(NOTHING)[0]: _AGAINST_NOTHING, END: _AGAINST_ENDING}
    tokens, stops = answer.likeliest(_USUAL, handicaps), (encode(SEPARATOR)[0], END)
    starts = [0, *(place for place, token in enumerate(tokens, 1) if token in stops)]
    confirmed: dict[Line, float] = {}
    for start, following in pairwise(starts):
        line, probability = check(tuple(tokens[start : following - 1]))
        if probability >= _CONFIRMED:
            confirmed[line] = probability
        elif line.span:
            opening = encode(str(line._replace(text=_SUBJECT)))[:-1]
            endings = answer.endings(tokens[: start + len(opening)], stops)[:_TRIES]
            others = (check((*opening, *ending)) for ending in endings)
            confirmed.update(islice((other for other in others if other[1] >= _CONFIRMED_LATER), 1))
    return confirmed


def _checked(exchange: Exchange, engine: Engine, written: Tokens) -> tuple[Line, float]:
    """The line with its names and values as they were typed, and the probability that it is fit to keep."""
    line = Line.parse(decode(list(written)))
    if line is None:
        return Line(NOTHING), 0.0
    said = " ".join(text for _, text in shortened(exchange))
    text = as_typed(line.text, said)
    if text is None or (MASK in said and MASK.strip("[]") in text.lower()):
        return line, 0.0
    premise, note = check_of(exchange, text)
    request = _ASKS_TO_FORGET_ALL if text == EVERYTHING else _ASKS_TO_FORGET
    return line._replace(text=text), engine.confirms(premise, note if line.span else request)
