"""Cases made from the writer's dialogues: claims to confirm, and what the passing of days does to them."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from sayso.english.dates import is_relative, with_dates
from sayso.evaluation.cases import NOT_ENTAILED, Case
from sayso.evaluation.claim_cases import ClaimCase
from sayso.labels import Label, Span

_DAY = datetime(2025, 1, 6, 12)
# What happened in passing stays true, so only states can teach that something has ended.
_STATE = re.compile(r"The user (?:is|feels|has an?) ")


def claim_cases(dialogues: Sequence[ClaimCase], *spans: Span, context: int = 1) -> list[Case]:
    """Each claim with one of the spans is entailed by its turn. Its span is its category."""
    return [
        Case(
            line.text, line.span, tuple(exchange[-1 - context :]), line.text, Label.ENTAILED.value, line.text
        )
        for dialogue in dialogues
        for exchange, lines in dialogue.exchanges()
        for line in lines
        if line.span and line.span in spans and (line.span != Span.PASSING or _STATE.match(line.text))
    ]


def days_later(cases: Sequence[Case], others: Sequence[Case]) -> Iterator[Case]:
    """The same, asked on a later day. What was passing is unknown then, and so is a day's old name."""
    dice = random.Random(0)
    openings = [case.turns[0] for case in others if case.turns[0][0] == "user" and len(case.turns[0][1]) < 60]
    for case in cases:
        said = _DAY + timedelta(dice.randrange(700))
        times = (*[said] * len(case.turns), said + timedelta(dice.randrange(400, 500)))
        later = replace(
            case, turns=(*case.turns, dice.choice([("user", ""), dice.choice(openings)])), times=times
        )
        if is_relative(case.hypothesis, said.date()):
            yield replace(later, label=NOT_ENTAILED)
            if case.category != Span.PASSING and not re.search(r"[A-Z]\w+day", case.hypothesis):
                yield replace(later, hypothesis=with_dates(case.hypothesis, said.date(), past=False))
        else:
            yield replace(later, label=Label.UNKNOWN.value) if case.category == Span.PASSING else later
