"""The word lists and act groups of `alignment.yml`, in the forms that the reasoner looks them up in."""

import numpy as np

from sayso.english import stance
from sayso.inference.memo import shared
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act
from sayso.package_data import read_data

_WORDS = read_data("sayso.inference.reasoners", "alignment.yml")

_ACT_GROUPS: list[str] = list(_WORDS["acts"])
PSEUDO_ALIGNMENTS: dict[str, list[str]] = {
    verb: rule["acts"] for rule in _WORDS["pseudo_alignments"] for verb in rule["verbs"]
}
CUES: dict[str, str] = (
    {word: cue for cue, words in _WORDS["cues"].items() for word in words}
    | dict.fromkeys(stance.NEGATIONS, "negation")
    | dict.fromkeys((*stance.HEDGING_MODALS, *stance.HEDGING_ADVERBS), "hedge")
)

_GROUPING = np.array([[act in acts for act in Act] for acts in _WORDS["acts"].values()], np.float32)


@shared
def act_shares(segment: Segment) -> dict[str, float]:
    """The probability of each group of acts."""
    shares = _GROUPING @ np.frombuffer(segment.act_scores, np.float32)
    return dict(zip(_ACT_GROUPS, shares.tolist(), strict=True))
