"""The word lists of natural logic, in forms that are quick to look up."""

from itertools import combinations, permutations

from sayso.package_data import read_data

_DATA = read_data("sayso.inference.reasoners", "natural_logic.yml")

SILENT = frozenset(_DATA["silent"])
SILENT_PHRASES = frozenset(_DATA["silent_phrases"])
ANAPHORS = frozenset(_DATA["anaphors"])
PRONOUNS = frozenset(_DATA["pronouns"])
EXCLUSIVES = frozenset(_DATA["exclusives"])
COMPARING = frozenset(_DATA["comparing"])
INDEFINITE = frozenset(_DATA["indefinite"])
PRIVATIVE = frozenset(_DATA["privative"])
POSSIBILITY = frozenset(_DATA["possibility"])
PLENTY = frozenset(_DATA["plenty"])
TRANSPARENT = PLENTY | frozenset(_DATA["transparent"])
AVOWALS = frozenset(_DATA["avowals"])
INTENTIONS = frozenset(_DATA["intentions"])
WANTING = frozenset(_DATA["wanting"])
MARKED_PREPOSITIONS = frozenset(_DATA["marked_prepositions"])
LOOSE_PREPOSITIONS = frozenset(_DATA["loose_prepositions"])
NEGATIVE_PREFIXES = frozenset(_DATA["negative_prefixes"])
SINGLE_VALUED = frozenset(_DATA["single_valued"])
VAGUE_VERBS = frozenset(_DATA["vague_verbs"])
SERVING = frozenset(_DATA["serving"])
OCCUPATIONS: list[str] = _DATA["occupations"]
KINDS: dict[str, list[str]] = _DATA["kinds"]
OPERATORS: dict[str, str] = {word: kind for kind, words in _DATA["operators"].items() for word in words}
STRONGER = frozenset(pair for scale in _DATA["scales"] for pair in combinations(scale, 2))
ALIKE = frozenset(pair for group in _DATA["alike"] for pair in permutations(group, 2))
OPPOSITES = frozenset(pair for group in _DATA["opposites"] for pair in permutations(group, 2))
