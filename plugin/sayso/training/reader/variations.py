"""Cases made from other cases, by a change whose effect on the label is known."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sayso.evaluation.cases import NOT_ENTAILED, Case
from sayso.labels import Label
from sayso.language.clauses import VARIABLE
from sayso.package_data import read_data
from sayso.training.derived import polar_cases
from sayso.training.reader.real import slot_wordings

_WORDS = read_data("sayso.training", "replies.yml")
_UNKNOWN = Label.UNKNOWN.value


def filled_in(case: Case, value: str, label: str) -> Case:
    """What `find` asks in order to confirm a value."""
    return replace(case, hypothesis=VARIABLE.sub(lambda _: value, case.hypothesis), label=label, values=None)


def confirmations(cases: Sequence[Case]) -> Iterator[Case]:
    dice = random.Random(0)
    return (filled_in(case, dice.choice(case.values), Label.ENTAILED.value) for case in cases if case.values)


def either_stop(cases: Sequence[Case]) -> Iterator[Case]:
    """With or without a full stop at random, so that a writer's habit cannot give a label away."""
    dice = random.Random(0)
    for case in cases:
        stop = "." if case.values is None and dice.random() < 0.7 else ""
        yield replace(case, hypothesis=case.hypothesis.rstrip(".") + stop)


def stalls(count: int) -> Iterator[Case]:
    """A request for a value gets a reply that gives none."""
    dice = random.Random(0)
    for questions, patterns in dice.choices(list(slot_wordings().values()), k=count):
        reply = dice.choice([str.lower, str.lower, str.capitalize])(dice.choice(_WORDS["stalls"]))
        turns = (("bot", dice.choice(questions)), ("user", reply))
        case = Case(reply, "stall", turns, dice.choice(patterns), NOT_ENTAILED, reply, ())
        yield case if dice.random() < 0.5 else filled_in(case, reply, _UNKNOWN)


def unanswered(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """Yes-or-no questions whose reply belongs elsewhere: to a missing turn, a second question or a menu."""
    dice = random.Random(0)
    polar = [case for case in polar_cases(cases) if case.label != _UNKNOWN and case.values is None]
    short = [case for case in polar if len(case.turns[1][1]) < 14]
    for case, other in zip(dice.choices(polar, k=count), dice.choices(short, k=count), strict=True):
        question, consent = case.turns[0], ("user", dice.choice(_WORDS["consent"]))
        endings = [
            ((dice.choice(["bot", "user"]), ""), consent),
            (("bot", f"{dice.choice(_WORDS['asides'])} {other.turns[0][1]}".strip()), other.turns[1]),
            (("user", dice.choice(_WORDS["keys"])),),
        ]
        ending = dice.choice(endings)
        yield replace(case, turns=(question, *ending), label=_UNKNOWN)
        if ending is endings[1] and dice.random() < 0.5:
            yield replace(other, turns=(question, *ending))


def after_a_gap(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """A missing turn takes nothing from a message that stands by itself."""
    dice = random.Random(0)
    questions = [case.turns[0] for case in polar_cases(cases)]
    for case in dice.choices(_statements(cases), k=count):
        yield replace(case, turns=(dice.choice(questions), ("user", ""), *case.turns))


def with_an_aside(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """A user's fact holds by itself, and when they say something else before or after it."""
    dice = random.Random(0)
    alone = [replace(case, turns=case.turns[-1:]) for case in cases if len(case.turns) <= 2]
    facts = [case for case in _statements(alone) if case.label == Label.ENTAILED and _is_echoed(case)]
    for case, other in zip(dice.choices(facts, k=count), dice.choices(facts, k=count), strict=True):
        turns = {*case.turns, *other.turns} if dice.random() < 0.7 else case.turns
        yield replace(case, turns=tuple(dice.sample(sorted(turns), len(turns))))


def _is_echoed(case: Case) -> bool:
    """Whether the last turn is short and has the hypothesis's last word, and so needs no question."""
    text = case.turns[-1][1]
    return case.values is None and len(text) < 70 and case.hypothesis.rstrip(".").split()[-1] in text


def pasted(cases: Sequence[Case], count: int) -> Iterator[Case]:
    """A user's own words become a text that they supply, and say nothing of them any more."""
    dice = random.Random(0)
    facts = [case for case in _statements(cases) if re.match(_WORDS["about_oneself"], case.hypothesis)]
    for case in dice.choices([case for case in facts if case.label == Label.ENTAILED], k=count):
        text = dice.choice(_WORDS["requests"]) + dice.choice(_WORDS["wrappings"]).format(case.turns[0][1])
        values = None if case.values is None else ()
        yield replace(case, turns=(("user", text),), label=_UNKNOWN, values=values)


def _statements(cases: Sequence[Case]) -> list[Case]:
    return [
        case
        for case in cases
        if len(case.turns) == 1 and re.match(r"user (I|i|My|my)\b", " ".join(case.turns[0]))
    ]
