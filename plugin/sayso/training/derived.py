"""Cases that need no writing: from task dialogues' states, and from watches paired with other dialogues."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from sayso.evaluation.cases import Case, numbered_lines
from sayso.evaluation.task_dialogues import TaskDialogue
from sayso.labels import Label
from sayso.package_data import read_data
from sayso.training.sources import CASES

UNRELATED = "unrelated"
_POLAR_QUESTION = re.compile(r"(?:^|[.!] )(?:Are|Is|Do|Does|Did|Have|Has|Would|Will|Shall|Can|Was) [^.?]*\?")
_YES = re.compile(r"(y(es|eah|ep|up)|sure|of course|i (am|do|have|will)|,? ?please)+\W*", re.IGNORECASE)
_HEDGES = {
    Label.ENTAILED: ["probably", "probably.", "most likely", "I think so", "prob", "yeah probably"],
    Label.UNKNOWN: ["maybe", "not sure", "possibly", "no idea"],
    Label.CONTRADICTED: ["unlikely", "probably not", "I doubt it", "don't think so"],
}
_FRIENDS = ("Odile", "Kwame")
_JOINED_TALKS = 6
_NO_VALUE = frozenset(["dontcare", "None"])


def task_cases(dialogue: TaskDialogue) -> Iterator[Case]:
    """A slot's value is unknown before the user gives it, entailed after, and contradicted once replaced."""
    templates = read_data("sayso.training", "slots.yml")
    dice = random.Random(dialogue.id)
    held: dict[tuple[str, str], list[str]] = {}
    for turn, frames in enumerate(dialogue.frames):
        for frame in frames:
            said = {action["slot"] for action in frame["actions"] if action["act"] == "INFORM"}
            for slot, values in frame.get("state", {}).get("slot_values", {}).items():
                wordings = templates.get(frame["service"].partition("_")[0], {}).get(slot)
                old, held[frame["service"], slot] = held.get((frame["service"], slot)), values
                if not wordings or slot not in said or _NO_VALUE & {*values, *(old or ())}:
                    continue
                outcomes = [(values[0], Label.ENTAILED, turn + dice.choice([1, 1, 2]))]
                if old and not set(old) & set(values):
                    outcomes.append((old[0], Label.CONTRADICTED, turn + 1))
                elif not old and turn > 1 and not any(values[0] in text for _, text in dialogue.turns[:turn]):
                    outcomes.append((values[0], Label.UNKNOWN, turn))
                for value, label, stop in outcomes:
                    hypothesis = dice.choice(wordings).format(value)
                    yield Case(
                        dialogue.id, "task", dialogue.turns[:stop], hypothesis, label.value, dialogue.id
                    )


def standing_queries() -> list[str]:
    return [line for _, line in numbered_lines(CASES / "watches.txt")]


def unrelated_cases(cases: Sequence[Case], watches: Sequence[str], tries: int) -> Iterator[Case]:
    """Each dialogue with hypotheses drawn at random, which it hardly ever decides."""
    dice = random.Random(0)
    for case in {case.turns: case for case in cases}.values():
        speakers = sorted({speaker for speaker, _ in case.turns} - {"bot"})
        for watch in dice.sample(watches, tries):
            subject = "The user" if "user" in speakers or not speakers else dice.choice(speakers)
            hypothesis = watch.replace("The user", subject, 1)
            yield replace(
                case, category=UNRELATED, hypothesis=hypothesis, label=Label.UNKNOWN.value, values=None
            )


def evasions(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """Yes-or-no questions that get no reply, or one from another dialogue.

    Nearly every reply in the other data does answer, and a model would learn to take any reply for a yes.
    """
    dice = random.Random(0)
    openings = sorted(
        {text for case in cases for speaker, text in case.turns[:1] if speaker == "user" and len(text) < 60}
    )
    for case in dice.sample(polar_cases(cases), count):
        reply = [("user", dice.choice(openings))] if dice.random() < 0.85 else []
        yield replace(case, turns=(case.turns[0], *reply), label=Label.UNKNOWN.value)


def unanswered(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """Yes-or-no questions after which the user's turn is blank, or answers another question."""
    dice, questions = random.Random(0), polar_cases(cases)
    for _ in range(count):
        case, other = dice.sample(questions, 2)
        rest = dice.choice([(("user", ""),), other.turns])
        yield replace(case, turns=(case.turns[0], *rest), label=Label.UNKNOWN.value)


def interruptions(cases: Sequence[Case], others: Sequence[Case], count: int) -> Iterator[Case]:
    """Decided cases that go on with a question about something else, which changes nothing."""
    dice = random.Random(0)
    exchanges = [case.turns for case in polar_cases(others) if len(case.turns[0][1]) < 50]
    decided = [
        case
        for case in cases
        if len(case.turns) < 3 and case.turns[-1][0] == "user" and case.label != Label.UNKNOWN
    ]
    for case in dice.choices(decided, k=count):
        yield replace(case, turns=case.turns + dice.choice(exchanges)[: dice.choice([1, 1, 2])])


def hedges(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """A plain yes, replaced by a hedge. "Probably" leans the same way, and "unlikely" the other."""
    dice = random.Random(0)
    agreed = [
        case
        for case in polar_cases(cases)
        if _YES.fullmatch(case.turns[1][1]) and case.label == Label.ENTAILED
    ]
    for case in dice.choices(agreed, k=count):
        label = dice.choices(list(_HEDGES), [5, 2, 2])[0]
        reply = dice.choice([str.lower, str.capitalize])(dice.choice(_HEDGES[label]))
        yield replace(case, turns=(case.turns[0], ("user", reply)), label=label.value)


def long_talks(cases: Sequence[Case]) -> Iterator[Case]:
    """Several talks between friends, joined as if the same two had had them all.

    In a long dialogue the evidence comes in scraps, from both speakers, and many are beside the point.
    """
    talks: dict[str, list[Case]] = {}
    for case in cases:
        if case.category == "friends" and len(dict(case.turns)) == len(_FRIENDS):
            talks.setdefault(case.family, []).append(case)
    renamed = [[_between_friends(case) for case in talk] for talk in talks.values()]
    random.Random(0).shuffle(renamed)
    for start in range(0, len(renamed), _JOINED_TALKS):
        group = [[c for c in talk if c.turns == talk[-1].turns] for talk in renamed[start:][:_JOINED_TALKS]]
        turns = tuple(turn for talk in group for turn in talk[0].turns)
        yield from (replace(case, turns=turns) for talk in group for case in talk)


def _between_friends(case: Case) -> Case:
    names = dict(zip(dict(case.turns), _FRIENDS, strict=True))
    rename = partial(re.compile(rf"\b(?:{'|'.join(names)})\b").sub, lambda name: names[name[0]])
    turns = tuple((names[speaker], rename(text)) for speaker, text in case.turns)
    return replace(case, turns=turns, hypothesis=rename(case.hypothesis))


def polar_cases(cases: Sequence[Case]) -> list[Case]:
    return [
        case
        for case in cases
        if [speaker for speaker, _ in case.turns] == ["bot", "user"]
        and _POLAR_QUESTION.search(case.turns[0][1])
        and case.hypothesis.startswith("The user")
    ]


def prefixes(dialogue: TaskDialogue, step: int) -> Iterator[Case]:
    """The dialogue as it stood every `step` turns, waiting for a hypothesis."""
    for stop in range(1 + len(dialogue.id + dialogue.turns[0][1]) % step, len(dialogue.turns), step):
        yield Case(dialogue.id, "task", dialogue.turns[:stop], "", Label.UNKNOWN.value, dialogue.id)
