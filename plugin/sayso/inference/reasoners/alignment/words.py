"""The word lists and act groups of `alignment.yml`, in the forms that the reasoner looks them up in."""

import numpy as np

from sayso.english import stance
from sayso.inference.memo import shared
from sayso.language.segment import Segment
from sayso.language.taxonomy import Act
from sayso.models.arrays import Floats
from sayso.models.lexicon import lexicon
from sayso.models.loading import load_once
from sayso.package_data import read_data

_WORDS = read_data("sayso.inference.reasoners", "alignment.yml")

ACT_GROUPS: list[str] = list(_WORDS["acts"])
PSEUDO_ALIGNMENTS: dict[str, list[str]] = {
    verb: rule["acts"] for rule in _WORDS["pseudo_alignments"] for verb in rule["verbs"]
}
# Verbs that ascribe much the same attitude, although they are no synonyms.
ALIKE: dict[str, frozenset[str]] = {
    verb: verbs
    for verbs in (stance.WISHING, frozenset((*stance.BELIEVING, *stance.SAYING)))
    for verb in verbs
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
    return dict(zip(ACT_GROUPS, shares.tolist(), strict=True))


@load_once
def valence_axis() -> Floats:
    pleasant, unpleasant = (vectors(_WORDS[name]).mean(axis=0) for name in ("pleasant", "unpleasant"))
    axis: Floats = (pleasant - unpleasant) / np.linalg.norm(pleasant - unpleasant)
    return axis


def vectors(words: list[str]) -> Floats:
    """A row for each word: its unit vector, that of its last part, or zeros."""
    rows = np.zeros((len(words), _width()), np.float32)
    for row, word in enumerate(words):
        vector = lexicon().vector(word.rpartition(" ")[2])
        if vector is not None:
            rows[row] = vector
    return rows


@load_once
def _width() -> int:
    return np.asarray(lexicon().vector("the")).size
