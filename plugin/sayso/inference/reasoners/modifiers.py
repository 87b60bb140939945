"""The modifiers that no reasoner may leave out of a sentence."""

from sayso.english.stance import HEDGING_ADVERBS, HEDGING_MODALS
from sayso.package_data import read_data

_DATA = read_data("sayso.inference.reasoners", "modifiers.yml")

PRIVATIVE = frozenset((*_DATA["privative"], *HEDGING_ADVERBS, *HEDGING_MODALS))
