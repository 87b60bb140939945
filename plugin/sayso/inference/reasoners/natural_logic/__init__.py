"""Natural logic: a proof by edits from a claim to the hypothesis, after MacCartney and Manning."""

from sayso.inference.reasoners.natural_logic.reasoner import NaturalLogic

__all__ = ["NaturalLogic"]
