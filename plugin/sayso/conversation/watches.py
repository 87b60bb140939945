"""Standing queries, and the changes that they report."""

import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from sayso.conversation.watch_query import WatchQuery
from sayso.errors import SaysoWarning
from sayso.inference.hypothesis import analyse
from sayso.labels import Label
from sayso.language.cast import Cast, is_role
from sayso.results import Change, Verdict


def next_report(reported: Label, verdict: Verdict, threshold: float | None) -> Verdict:
    """What a watch reports next, in the library, the monitor, Rasa and a scan.

    A new label has to pass the threshold, or the report is `unknown`. A label that was already reported
    stays for as long as the verdict has it.
    """
    is_new = verdict.label not in (reported, Label.UNKNOWN)
    return verdict.undecided() if is_new and not verdict.is_sure(threshold) else verdict


def differing(watches: Mapping[str, object], others: Mapping[str, object]) -> list[str]:
    """The names of the watches that the others lack, or define in another way."""
    return [name for name, watch in watches.items() if watch != others.get(name)]


@dataclass
class Watch:
    name: str
    query: WatchQuery
    on_change: Callable[[Change], object] | None = None
    reported: Label = Label.UNKNOWN

    @property
    def threshold(self) -> float | None:
        return self.query.spec.threshold

    def observe(self, verdict: Verdict) -> Change | None:
        report = next_report(self.reported, verdict, self.threshold)
        before, self.reported = self.reported, report.label
        return Change(self.name, before, report) if report.label != before else None

    def is_raised_by_erasing(self, before: Verdict, after: Verdict) -> bool:
        """Whether it would fire, now or later, only because a turn was erased."""
        is_new = before.label != Label.ENTAILED or after.is_sure(self.threshold)
        return after.label == Label.ENTAILED != self.reported and is_new


def warn_about(name: str, hypothesis: str, cast: Cast) -> None:
    """Point out a watch that is unlikely to fire as its author hopes."""
    analysed = analyse(cast.in_hypothesis(hypothesis))
    if len(analysed.graph.roots) > 1:
        _warn(f"The watch {name!r} joins two claims, so it fires only on both. Make a watch for each.")
    root = analysed.sentence.root
    subject = root.child("nsubj", "nsubjpass") if root else None
    if subject is None or analysed.participants:
        return
    person = subject.child("poss") or subject
    if person.pos == "PRON" and person.lower not in ("it", "there", "something", "someone", "nothing"):
        _warn(f'The watch {name!r} says "{person.text}", which names nobody. Write "The user" or a name.')
    elif len(cast.speakers) > 1 and (person.pos == "PROPN" or is_role(person.lower)):
        speakers = ", ".join(map(repr, cast.speakers))
        _warn(
            f'The watch {name!r} is about "{person.text}", but the speakers are {speakers}. '
            "Use their names, or give them roles with `roles=`."
        )


@contextmanager
def gathered_advice() -> Iterator[list[str]]:
    """Once the block has ended, the list has what Sayso would have warned of in it."""
    advice: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SaysoWarning)
        yield advice
    advice += [str(warning.message) for warning in caught if warning.category is SaysoWarning]


def _warn(message: str) -> None:
    warnings.warn(message, SaysoWarning, stacklevel=4)
