"""From a parsed sentence to its terms and clauses."""

from sayso.language.clauses.decompose import clauses_of
from sayso.language.clauses.variables import VARIABLE, filled, parse_pattern, parse_patterns

__all__ = ["VARIABLE", "clauses_of", "filled", "parse_pattern", "parse_patterns"]
