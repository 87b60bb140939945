"""The vocabulary of verdicts and claims."""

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


class Span(Name):
    """How long a claim holds, shortest first."""

    PASSING = "passing"  # A mood, or what someone is doing now.
    CURRENT = "current"  # A plan, a wish or an open problem.
    LASTING = "lasting"  # It holds until it is changed.


class Topic(Name):
    IDENTITY = "identity"
    CONTACT = "contact"
    FAMILY = "family"
    PETS = "pets"
    HOME = "home"
    WORK = "work"
    EDUCATION = "education"
    HEALTH = "health"
    LIKES = "likes"
    HABITS = "habits"
    BELONGINGS = "belongings"
    MONEY = "money"
    TRAVEL = "travel"
    REQUEST = "request"
    PROBLEM = "problem"
    OTHER = "other"
