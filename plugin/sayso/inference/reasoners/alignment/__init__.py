"""Alignment and inference over the clause graph, after Zhang's thesis, chapters 3, 5 and 6."""

from sayso.inference.reasoners.alignment.reasoner import Alignment

__all__ = ["Alignment"]
