"""What the ranker sees. A feature is a name that holds or does not, and telling pairs are spelt out."""

from itertools import combinations

import numpy as np

from sayso.discourse.context.situation import Situation
from sayso.discourse.ranking.ranker import Signs
from sayso.english.aliases import first_person
from sayso.english.likeness import likeness
from sayso.english.sentences.phrases import head_of
from sayso.english.values import kind_of
from sayso.english.words import Words, content, says, text_of
from sayso.language.text.frequencies import frequencies
from sayso.models.embedder import embed
from sayso.models.lexicon import lexicon

_ALONE = np.float32(0.45)  # Its products with a vector let that vector count by itself.


def steps(name: str, amount: float) -> list[str]:
    """An amount from 0 to 1, as a feature for each tenth that it passes."""
    return [f"{name}>{tenth}" for tenth in range(int(10 * amount))]


def of_situation(situation: Situation) -> list[str]:
    """What bears on which rule is right: the dialogue's state, and the form of the fragment."""
    words, part = situation.words, situation.part
    head, before = head_of(words), situation.followed
    state = [f"{name}={getattr(situation, name)}" for name in ("question", "after", "repair", "opener")]
    return [
        *state,
        *map("&".join, combinations(state, 2)),
        *(f"mark={mark}" for mark in part.marks),
        f"nsu={situation.nsu}",
        f"shape={situation.shape}",
        f"act={situation.segment.act}",
        f"served={situation.persons.is_served}",
        f"runs on={not situation.alone}",
        f"length={min(len(words), 5)}",
        f"comma={says(words, ',')}",
        f"serving={situation.serving}",
        f"kind={kind_of(words)}",
        f"opens={words[0].tag}",
        f"head={head.tag}",
        f"repeats={bool(content(words) & content(before))},{content(words) <= content(before)}",
    ]


def signs_of_remark(situation: Situation) -> Signs:
    """What shows that a fragment is a remark by itself, such as "good question", and leans on nothing."""
    said, followed = embed([first_person(text_of(each)) for each in (situation.words, situation.followed)])
    features = [*_of_wording(situation.words), *steps("on topic", 1.5 * float(said @ followed))]
    return Signs(
        [f"remark:{name}" for name in features], np.append(said, _ALONE), np.append(followed, _ALONE)
    )


def _of_wording(words: Words) -> list[str]:
    head = head_of(words)
    zipf = frequencies().english.get(head.said, 0.0)
    return [
        f"common={int(zipf)}",
        f"known={lexicon().vector(head.said) is not None},{head.said.isalpha()}",
        *(f"word={w.said}" for w in words),
        f"last={words[-1].said}",
        f"sense={head.sense}",
        f"tags={[w.tag[:2] for w in words[:3]]}",
    ]


def of_pair(old: Words, new: Words, kind: str) -> list[str]:
    """What shows that two phrases are alternatives. `kind` is the value that `old` is in its sentence."""
    one, other = head_of(old), head_of(new)
    kinds = kind, kind_of(new)
    return [
        *(step for name, amount in likeness(one, other)._asdict().items() for step in steps(name, amount)),
        f"kinds={kinds}",
        f"values={bool(kinds[0])},{bool(kinds[1])},{kinds[0] == kinds[1]}",
        f"heads={one.tag[:2]},{other.tag[:2]}",
        f"same tag={one.tag == other.tag}",
        f"same sense={bool(one.sense)},{one.sense == other.sense}",
        f"names={one.text.istitle()},{other.text.istitle()}",
        f"people={one.is_person},{other.is_person}",
        f"openers={old[0].tag[:2]},{new[0].tag[:2]}",
        f"same opener={new[0].tag[:2]},{old[0].said == new[0].said}",
        f"shares={bool(content(old) & content(new))}",
        f"growth={max(-2, min(len(new) - len(old), 2))}",
    ]
