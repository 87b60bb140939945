"""The word lists of natural logic, in forms that are quick to look up."""

from itertools import permutations

from sayso.english import stance
from sayso.inference.reasoners.modifiers import PRIVATIVE
from sayso.package_data import read_data

_DATA = read_data("sayso.inference.reasoners", "natural_logic.yml")

SILENT = frozenset(_DATA["silent"])
SILENT_PHRASES = frozenset(_DATA["silent_phrases"])
ANAPHORS = frozenset(_DATA["anaphors"])
INDEFINITE = frozenset(_DATA["indefinite"])
PLENTY = frozenset(_DATA["plenty"])
TRANSPARENT = PLENTY | frozenset(_DATA["transparent"])
MARKED_PREPOSITIONS = frozenset(_DATA["marked_prepositions"])
SINGLE_VALUED = frozenset(_DATA["single_valued"])
OCCUPATIONS: list[str] = _DATA["occupations"]
INDISPENSABLE = PRIVATIVE | frozenset(_DATA["qualifying"])
ASSERTING = frozenset((*stance.BELIEVING, *stance.SAYING, "know"))  # Whoever says a thing thinks it.
OPPOSED_ROLES = frozenset(pair for group in _DATA["opposed_roles"] for pair in permutations(group, 2))
OPERATORS: dict[str, str] = (
    {word: kind for kind, words in _DATA["operators"].items() for word in words}
    | dict.fromkeys(stance.NEGATIVE_ADVERBS, "negation")
    | dict.fromkeys(stance.NEGATIVE_QUANTIFIERS, "none")
)
