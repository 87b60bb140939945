"""A watch's definition, read from plain data in one way wherever it is written."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from sayso import limits
from sayso.errors import SaysoError
from sayso.inference.checks import check_hypothesis
from sayso.results import plain

Example = str | tuple[tuple[str, str], ...]  # A message, or a dialogue's (speaker, text) pairs.
KEYS = ("hypothesis", "threshold", "ever", "examples")
_ANSWERS = {"yes": "yes", "no": "no", True: "yes", False: "no"}  # Most YAML libraries read them as booleans.
_NO_DIALOGUE = "It is neither a message nor a dialogue. Give a string, or a list of (speaker, text)."
_SHAPE = 'Write {"yes": [...], "no": [...]}, each with messages, or lists of (speaker, text).'


class Examples(NamedTuple):
    """What a watch should fire on, and what it should not."""

    yes: tuple[Example, ...] = ()
    no: tuple[Example, ...] = ()

    @classmethod
    def of(cls, given: object) -> "Examples":
        """No message repeats an example, since it may be a customer's words."""
        given = {} if given is None else given
        if not isinstance(given, Mapping) or not set(given) <= set(_ANSWERS):
            raise SaysoError(f"The examples are not sorted under `yes` and `no`. {_SHAPE}")
        sides = {_ANSWERS[key]: side for key, side in given.items()}
        yes, no = (_examples(answer, sides.get(answer)) for answer in cls._fields)
        if both := [place for place, example in enumerate(no, 1) if example in yes]:
            raise SaysoError(f"`no` example {both[0]} is also a `yes` example. Remove one of the two.")
        return cls(yes, no)

    def __bool__(self) -> bool:
        return bool(self.yes or self.no)


@dataclass(frozen=True, init=False)
class WatchSpec:
    """It takes what `Conversation.watch` takes, and refuses what is malformed or over a limit."""

    wordings: tuple[str, ...]
    threshold: float | None
    ever: bool
    examples: Examples

    def __init__(
        self, hypothesis: object, threshold: object = None, ever: object = False, examples: object = None
    ) -> None:
        limits.check_threshold(threshold)
        if not isinstance(ever, bool | None):
            raise SaysoError(f"ever={ever!r} is neither true nor false. Give one of the two.")
        vars(self).update(
            wordings=_wordings(hypothesis),
            threshold=threshold,
            ever=bool(ever),
            examples=Examples.of(examples),
        )

    @classmethod
    def of(cls, given: object) -> "WatchSpec":
        """From a sentence, a list of them, or a mapping such as `to_dict` returns."""
        fields = given if isinstance(given, Mapping) else {"hypothesis": given}
        if "hypothesis" not in fields or not set(fields) <= set(KEYS):
            raise SaysoError(
                f"It has the keys {list(fields)}. "
                "Give `hypothesis`, and `threshold`, `ever` or `examples` if you like."
            )
        return cls(**fields)

    @property
    def hypothesis(self) -> str:
        """The first wording, which stands for the watch where there is room for only one."""
        return self.wordings[0]

    @property
    def is_plain(self) -> bool:
        """Whether it is one sentence, with at most a threshold."""
        return not (self.wordings[1:] or self.ever or self.examples)

    def to_dict(self) -> dict[str, Any]:
        """In JSON types. `chat.watch(name, **spec.to_dict())` registers it."""
        return {
            "hypothesis": list(self.wordings) if self.wordings[1:] else self.hypothesis,
            "threshold": self.threshold,
            "ever": self.ever,
            "examples": plain(self.examples._asdict()),
        }

    def but(self, **changes: object) -> "WatchSpec":
        return WatchSpec(**self.to_dict() | changes)

    def check_wordings(self) -> None:
        """Refuse one that cannot be true or false. A stored watch is spared this, so that it still opens."""
        for wording in self.wordings:
            check_hypothesis(wording)


def _wordings(given: Any) -> tuple[str, ...]:
    wordings = given if isinstance(given, list | tuple) else [given]
    if not 1 <= len(wordings) <= limits.WORDINGS:
        raise SaysoError(f"The watch has {len(wordings):,} wordings. Give from 1 to {limits.WORDINGS}.")
    for wording in wordings:
        limits.check_hypothesis(wording)
    return tuple(dict.fromkeys(wordings))


def _examples(answer: str, given: object) -> tuple[Example, ...]:
    if not isinstance(given, list | tuple | None):
        raise SaysoError(f"The `{answer}` examples are {type(given).__name__}, not a list. {_SHAPE}")
    given = given or ()
    if len(given) > limits.EXAMPLES:
        raise SaysoError(
            f"There are {len(given):,} `{answer}` examples, over the limit of {limits.EXAMPLES}. "
            "Keep those that differ most."
        )
    examples = []
    for place, example in enumerate(given, 1):
        try:
            examples.append(_message(example) if isinstance(example, str) else _dialogue(example))
        except SaysoError as error:
            raise SaysoError(f"`{answer}` example {place}: {error}") from None
    return tuple(examples)


def _message(text: str) -> str:
    limits.check_text("example", text := limits.whole(text), limits.EXAMPLE_CHARACTERS)
    return text


def _dialogue(turns: object) -> Example:
    if not isinstance(turns, list | tuple):
        raise SaysoError(_NO_DIALOGUE)
    given = list(map(_pair, turns))
    if len(given) > limits.EXAMPLE_TURNS:
        raise SaysoError(
            f"It has {len(given):,} turns, over the limit of {limits.EXAMPLE_TURNS}. Keep those that decide."
        )
    for speaker, text in given:
        limits.check_turn(speaker, text)
    _message("".join(text for _, text in given))
    return tuple((speaker, limits.whole(text)) for speaker, text in given)


def _pair(turn: Any) -> Any:
    """In YAML, a turn is most easily written `speaker: text`."""
    turn = next(iter(turn.items())) if isinstance(turn, Mapping) and len(turn) == 1 else turn
    if not isinstance(turn, list | tuple) or len(turn) != 2:
        raise SaysoError(_NO_DIALOGUE)
    return turn
