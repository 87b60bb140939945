"""How much of each kind of case the reader learns from. `scale` multiplies every count."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

from sayso.evaluation.cases import Case, Part, statements_and_patterns
from sayso.evaluation.task_dialogues import task_dialogues
from sayso.labels import Span
from sayso.profiles.lines import CONTEXT_TURNS
from sayso.training import derived
from sayso.training.reader import real, variations
from sayso.training.reader.claims import claim_cases, days_later
from sayso.training.sources import (
    corpus_cases,
    judged_claims,
    labelled_claims,
    own_cases,
    own_claims,
    plain_cases,
    reader_cases,
    written_cases,
)

_CORPORA = {"circa": 900, "med": 500, "convent": 500, "rte3": 300, "woz": 400}


def sample(cases: Sequence[Case], count: float) -> list[Case]:
    """Whole dialogues, since each has to be read only once. Past the last one, they come again."""
    dialogues: dict[object, list[Case]] = {}
    for case in cases:
        dialogues.setdefault(case.turns, []).append(case)
    shuffled = random.Random(0).sample(list(dialogues.values()), len(dialogues))
    in_order = [case for dialogue in shuffled for case in dialogue]
    return [in_order[place % len(in_order)] for place in range(round(count))]


def labelled(data: Path, scale: float) -> list[Case]:
    own, newest, corpus = own_cases(Part.ADAPTER), reader_cases(Part.ADAPTER), real.labelled_cases(data)
    tasks = [case for talk in task_dialogues(data, Part.ADAPTER)[::9] for case in derived.task_cases(talk)]

    def some(count: int) -> int:
        return round(count * scale)

    written = [
        *sample(newest, some(len(newest))),
        *sample(corpus, some(3000)),
        *sample(written_cases(), some(900)),
        *sample(own, some(2500)),
        *real.slot_cases(data, some(300)),
    ]
    cases = [
        *written,
        *variations.confirmations(written[::2]),
        *real.intent_cases(data, some(600)),
        *(
            case
            for name, n in _CORPORA.items()
            for case in sample(corpus_cases(data, name, Part.ADAPTER), some(n))
        ),
        *sample(tasks, some(200)),
        *sample(list(derived.long_talks(own)), some(400)),
        *derived.evasions(own, some(200)),
        *derived.interruptions(own, own, some(120)),
        *variations.stalls(some(300)),
        *variations.unanswered(own, some(450)),
        *variations.after_a_gap([*own, *corpus], some(120)),
        *variations.pasted([*own, *corpus], some(250)),
    ]
    return list(variations.either_stop(cases))


def plain(data: Path, scale: float) -> list[Case]:
    """Hard cases alone teach a model to doubt plain ones, so these are never thinned out."""
    cases, own = plain_cases(), own_cases(Part.ADAPTER)
    return [
        *sample(cases, len(cases) * scale),
        *derived.interruptions(cases, own, round(300 * scale)),
        *variations.with_an_aside([*cases, *own, *real.labelled_cases(data)], round(600 * scale)),
        *derived.hedges([*cases, *own], round(250 * scale)),
    ]


def over_time(data: Path, scale: float) -> list[Case]:
    """Claims on the day that they were made, and on a later one."""
    dialogues, own = [*own_claims(), *labelled_claims(data)], own_cases(Part.ADAPTER)
    passing, kept = claim_cases(dialogues, Span.PASSING), claim_cases(dialogues, Span.CURRENT, Span.LASTING)
    verdicts, _ = statements_and_patterns(real.labelled_cases(data))
    settled = [
        case for case in verdicts if not re.search(r"\b(is|are|feels|seems|sounds)\b", case.hypothesis)
    ]
    old = [*sample(passing, 600 * scale), *sample(kept[::2], 1000 * scale), *sample(settled, 300 * scale)]
    return [*sample(passing, 200 * scale), *sample(kept[1::2], 600 * scale), *days_later(old, own)]


def claims(data: Path, scale: float) -> list[Case]:
    """Good and bad claims. The judged ones are of model-written turns, so some of real turns are added."""
    judged, real_ones = judged_claims(), claim_cases(labelled_claims(data), *Span, context=CONTEXT_TURNS)
    return [*sample(judged, len(judged) * scale), *sample(real_ones, 700 * scale)]


def unlabelled(data: Path, scale: float) -> list[Case]:
    """For the teacher: real dialogues with watches at random. Those that pass the gate are near misses."""
    verdicts, _ = statements_and_patterns(reader_cases(Part.ADAPTER))
    hypotheses = [case.hypothesis for case in verdicts]
    watches = [*derived.standing_queries(), *(text for text in hypotheses if text.startswith("The user"))]
    streams = [case for talk in task_dialogues(data, Part.ADAPTER)[::3] for case in derived.prefixes(talk, 4)]
    talks = [*real.windows(data, round(700 * scale)), *sample(streams, 300 * scale)]
    return list(derived.unrelated_cases(talks, watches, 12))
