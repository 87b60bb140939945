"""Cases on real people's words: labelled by a model, or made from a corpus's own intents and slots."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sayso.evaluation.annotated import read_lines
from sayso.evaluation.cases import NOT_ENTAILED, Case, numbered_lines, read_cases
from sayso.labels import Label
from sayso.training.sources import CASES

_INTENT_CORPORA = ("banking77", "clinc150", "hwu64")
_TALK_CORPORA = ("star", "casino", "ccpe", "mtsdialog")
_WINDOW_CHARACTERS = 400


def labelled_cases(data: Path) -> list[Case]:
    folder = data / "corpora" / "labelled"
    return [case for kind in ("verdicts", "values") for case in read_cases(folder / f"{kind}.train.jsonl.gz")]


def intent_cases(data: Path, count: int) -> Iterator[Case]:
    """A message entails its intent's sentences, and not those of another topic in the same corpus."""
    dice, messages = random.Random(0), _messages_by_intent(data)
    rows = [row for row in _table("intent_sentences.txt") if row[0] in messages]
    for intent, topic, *sentences in dice.choices(rows, k=count // 3):
        corpus = intent.partition("/")[0]
        others = [row for row in rows if row[0].startswith(corpus) and row[1] != topic]
        message = dice.choice(messages[intent])
        yield _case(message, dice.choice(sentences), Label.ENTAILED)
        yield _case(message, dice.choice(dice.choice(others)[2:]), NOT_ENTAILED)
    for sentence, true_of, false_of in dice.choices(_table("broad_sentences.txt"), k=count // 6):
        for label, intents in ((Label.ENTAILED.value, true_of), (NOT_ENTAILED, false_of)):
            if known := [intent for intent in intents.split() if intent in messages]:
                yield _case(dice.choice(messages[dice.choice(known)]), sentence, label)


def slot_cases(data: Path, count: int) -> Iterator[Case]:
    """These corpora hold only the customers' turns, so each gets a question for its slot."""
    dice, answers, wordings = random.Random(0), _answers_by_slot(data), slot_wordings()
    for slot in dice.choices(sorted(answers.keys() & wordings.keys()), k=count):
        (text, value), (questions, patterns) = dice.choice(answers[slot]), wordings[slot]
        turns = (("bot", dice.choice(questions)), ("user", text))
        yield Case(text, "slot", turns, dice.choice(patterns), Label.ENTAILED.value, text, (value,))


def slot_wordings() -> dict[str, tuple[list[str], list[str]]]:
    """For each slot, questions that ask for it and patterns that look for it."""
    return {
        slot: ([cell for cell in cells if "?x" not in cell], [cell for cell in cells if "?x" in cell])
        for slot, *cells in _table("slot_patterns.txt")
    }


def windows(data: Path, count: int) -> Iterator[Case]:
    """A few turns from anywhere in real dialogues, waiting for a hypothesis."""
    dice = random.Random(0)
    talks = [[record["turns"] for record in _records(data, corpus)] for corpus in _TALK_CORPORA]
    for talk in (dice.choice(dice.choice(talks)) for _ in range(count)):
        stop = dice.randrange(len(talk)) + 1
        turns = tuple((turn["speaker"], turn["text"]) for turn in talk[:stop][-dice.randint(1, 4) :])
        if sum(len(text) for _, text in turns) < _WINDOW_CHARACTERS:
            yield Case(turns[0][1], "window", turns, "", Label.UNKNOWN.value, turns[0][1])


def _case(message: str, hypothesis: str, label: str) -> Case:
    return Case(message, "intent", (("user", message),), hypothesis, str(label), message)


def _messages_by_intent(data: Path) -> dict[str, list[str]]:
    messages = defaultdict(list)
    for corpus in _INTENT_CORPORA:
        for record in _records(data, corpus):
            messages[f"{corpus}/{record['labels']['intent']}"].append(record["turns"][0]["text"])
    for record in _records(data, "multidogo"):
        labels = record["labels"]
        for turn, intents in zip(record["turns"], labels["turn_intents"], strict=True):
            if len(intents) == 1:
                messages[f"multidogo/{labels['domain']}.{intents[0]}"].append(turn["text"])
    return messages


def _answers_by_slot(data: Path) -> dict[str, list[tuple[str, str]]]:
    answers = defaultdict(list)
    for record in _records(data, "restaurants8k"):
        for slot, value in record["labels"]["slots"].items():
            answers[f"restaurants8k/{slot}"].append((record["turns"][0]["text"], value))
    for record in _records(data, "multidogo"):
        for slot in record["labels"]["slots"]:
            name = f"multidogo/{record['labels']['domain']}.{slot['slot']}"
            answers[name].append((record["turns"][slot["turn"]]["text"], slot["value"]))
    return answers


def _records(data: Path, corpus: str) -> list[Any]:
    return read_lines(data / "corpora" / "real" / f"{corpus}.train.jsonl.gz", lambda record: record)


def _table(name: str) -> list[list[str]]:
    return [[cell.strip() for cell in line.split("|")] for _, line in numbered_lines(CASES / name)]
