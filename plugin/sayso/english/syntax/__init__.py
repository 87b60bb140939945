"""Dependency parses, with the tagger's usual mistakes mended."""

from sayso.english.syntax.parsing import LONGEST_WORD, parse, parse_all
from sayso.english.syntax.tokens import NO_TOKEN, Sentence, Token

__all__ = ["LONGEST_WORD", "NO_TOKEN", "Sentence", "Token", "parse", "parse_all"]
