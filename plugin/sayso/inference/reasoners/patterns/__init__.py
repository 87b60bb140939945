"""Probabilistic entailment patterns, after Dagan and Glickman (2004)."""

from sayso.inference.reasoners.patterns.library import Patterns, load_patterns
from sayso.inference.reasoners.patterns.reasoner import PatternReasoner

__all__ = ["PatternReasoner", "Patterns", "load_patterns"]
