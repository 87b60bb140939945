"""The vocabulary of verdicts."""

from enum import Enum


class Name(str, Enum):
    """An enum that compares and prints as its value. (`enum.StrEnum` needs Python 3.11.)"""

    def __str__(self) -> str:
        return str(self.value)

    def __repr__(self) -> str:
        return repr(self.value)


class Label(Name):
    """In the order of the cross-encoder's outputs, which every probability vector follows."""

    ENTAILED = "entailed"
    UNKNOWN = "unknown"
    CONTRADICTED = "contradicted"


class Kind(Name):
    FACT = "fact"
    BELIEF = "belief"
    DESIRE = "desire"
    INTENT = "intent"
