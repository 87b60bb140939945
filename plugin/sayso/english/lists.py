"""The classes of word that the rules test, by name."""

from sayso.package_data import read_data

DATA = read_data("sayso.english", "words.yml")
LISTS: dict[str, frozenset[str]] = {name: frozenset(words) for name, words in DATA["lists"].items()}
TABLES: dict[str, dict[str, str]] = DATA["tables"]
