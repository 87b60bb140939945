"""The words that deny, wish, hedge and report."""

from sayso.package_data import read_data

_DATA: dict[str, list[str]] = read_data("sayso.english", "stance.yml")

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


def is_negation_of(one: str, other: str) -> bool:
    """Whether two opposites differ only by a negative prefix, as "able" and "unable" do."""
    shorter, longer = sorted((one, other), key=len)
    return longer.removesuffix(shorter) in _DATA["negative_prefixes"]
