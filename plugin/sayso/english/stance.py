"""The words that deny, wish, hedge and report."""

from typing import Any

from sayso.package_data import read_data

_STANCE: dict[str, Any] = read_data("sayso.english", "stance.yml")
_DATA: dict[str, list[str]] = _STANCE

NEGATIVE_ADVERBS = _DATA["negative_adverbs"]
NEGATIVE_QUANTIFIERS = _DATA["negative_quantifiers"]
NEGATIONS = frozenset((*NEGATIVE_ADVERBS, *NEGATIVE_QUANTIFIERS, *_DATA["other_negations"]))
REFUSING = frozenset(_DATA["refusing"])
WANTING = _DATA["wanting"]
INTENDING = _DATA["intending"]
WISHING = frozenset((*WANTING, *INTENDING))
BELIEVING = _DATA["believing"]
SAYING = _DATA["saying"]
HEDGING_MODALS = _DATA["hedging_modals"]
HEDGING_ADVERBS = _DATA["hedging_adverbs"]
HEARSAY_ADVERBS = _DATA["hearsay_adverbs"]
CONDITIONS = _DATA["conditions"]
RAISING = _DATA["raising"]
LASTING = _DATA["lasting"]
MODALS: dict[str, str] = _STANCE["modals"]
COMPLEMENTS: dict[str, dict[str, list[str]]] = _STANCE["complements"]


def is_negation_of(one: str, other: str) -> bool:
    """Whether two opposites differ only by a negative prefix, as "able" and "unable" do."""
    shorter, longer = sorted((one, other), key=len)
    return longer.removesuffix(shorter) in _DATA["negative_prefixes"]
