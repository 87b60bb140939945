"""Real people's messages, by the intent or act that their corpus gives them."""

import random
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from sayso.conversation.spec import Example
from sayso.evaluation.annotated import read_lines

Labelled = tuple[Example, list[str]]


def _intent(record: Any) -> Iterator[Labelled]:
    yield record["turns"][0]["text"], [record["labels"]["intent"]]


def _multidogo(record: Any) -> Iterator[Labelled]:
    yield from zip((turn["text"] for turn in record["turns"]), record["labels"]["turn_intents"], strict=True)


def _dstc2(record: Any) -> Iterator[Labelled]:
    """With the system's turn, which many answers need."""
    yield tuple((turn["speaker"], turn["text"]) for turn in record["turns"]), record["labels"]["acts"]


def _maptask(record: Any) -> Iterator[Labelled]:
    for turn, act in zip(record["turns"], record["labels"]["acts"], strict=True):
        yield turn["text"], [act]


def _mrda(record: Any) -> Iterator[Labelled]:
    return ((utterance["text"], [utterance["raw_act"]]) for utterance in record["utterances"])


def _swda(record: Any) -> Iterator[Labelled]:
    return ((utterance["text"], [utterance["act"]]) for utterance in record["utterances"])


def _casino(record: Any) -> Iterator[Labelled]:
    return ((text, strategies.split(",")) for text, strategies in record["labels"]["strategies"])


def _ccpe(record: Any) -> Iterator[Labelled]:
    for turn, kind in zip(record["turns"], record["labels"]["turn_types"], strict=True):
        yield turn["text"], [kind] * (turn["speaker"] == "user")


def _multiwoz(record: Any) -> Iterator[Labelled]:
    for place, turn in enumerate(record["turns"]):
        yield (
            turn["text"],
            [each["slot"] for each in record["labels"]["state_changes"] if each["turn"] == place],
        )


def _sgd(record: Any) -> Iterator[Labelled]:
    for bot, user in zip(record["turns"][1::2], record["turns"][2::2], strict=False):
        acts = [action["act"] for frame in user["frames"] for action in frame["actions"]]
        yield (("bot", bot["utterance"]), ("user", user["utterance"])), acts


_CORPORA: dict[str, tuple[str, Callable[[Any], Iterator[Labelled]]]] = {
    "banking77": ("real/banking77.dev", _intent),
    "clinc150": ("real/clinc150.dev", _intent),
    "multidogo": ("real/multidogo.dev", _multidogo),
    "dstc2": ("real/dstc2", _dstc2),
    "maptask": ("real/maptask.dev", _maptask),
    "mrda": ("acts/mrda.dev", _mrda),
    "hwu64": ("real/hwu64.train", _intent),
    "casino": ("real/casino.train", _casino),
    "ccpe": ("real/ccpe.dev", _ccpe),
    "multiwoz": ("real/multiwoz.dev", _multiwoz),
    "swda": ("acts/swda.dev", _swda),
    "sgd": ("task/sgd.dev", _sgd),
}


def messages(data: Path, corpus: str, labels: Collection[str]) -> list[Example]:
    """Those that have only these labels, each wording once, in a fixed random order."""
    name, labelled = _CORPORA[corpus]
    records = read_lines(data / "corpora" / f"{name}.jsonl.gz", lambda record: list(labelled(record)))
    by_words = {
        words_of(message): message
        for record in records
        for message, own in record
        if own and set(own) <= set(labels) and words_of(message)
    }
    return random.Random(0).sample(list(by_words.values()), len(by_words))


def words_of(message: Example) -> str:
    """Of its last turn, without case or punctuation."""
    text = message if isinstance(message, str) else message[-1][1]
    return "".join(filter(str.isalnum, text.lower()))
