"""A profile's claims beside reference facts. The untuned large model tells which facts they hold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean
from typing import Any

from sayso.conversation import Conversation
from sayso.evaluation.accuracy import wilson
from sayso.evaluation.claim_cases import ClaimCase
from sayso.models.cross_encoder import CrossEncoder
from sayso.models.downloads import LARGE
from sayso.profiles.lines import SUBJECT
from sayso.results import Claim


@dataclass(frozen=True)
class Profiled:
    case: ClaimCase
    claims: list[Claim]  # Ended ones too, since the reference has every fact that was ever stated.

    @property
    def facts(self) -> list[str]:
        return [line.text for lines in self.case.lines.values() for line in lines if line.span]

    def sheet(self) -> Iterator[str]:
        """The dialogue in the format of the cases, with a `>` line for each claim. It is for a judge."""
        yield f"@ {self.case.category}"
        for index, (speaker, text) in enumerate(self.case.turns):
            yield f"{speaker}: {text}".replace("\n", "\n| ")
            yield from (f"* {line}" for line in self.case.lines.get(index, []))
            yield from (f"> {claim.text}" for claim in self.claims if claim.since == index)


def profiled(cases: Iterable[ClaimCase], **options: Any) -> Iterator[Profiled]:
    """`options` are those of `Conversation`."""
    for case in cases:
        chat = Conversation(**options)
        chat.extend(case.turns)
        yield Profiled(case, chat.profile(SUBJECT, history=True))


def summarise(results: Sequence[Profiled]) -> dict[str, Any]:
    judge = CrossEncoder(LARGE)
    found = [
        holds([claim.text for claim in result.claims], fact, judge)
        for result in results
        for fact in result.facts
    ]
    return {
        "dialogues": len(results),
        "claims": sum(len(result.claims) for result in results),
        "facts": len(found),
        "facts_found": mean(found),
        "interval": wilson(found),
    }


def holds(claims: Sequence[str], fact: str, judge: CrossEncoder) -> bool:
    return bool(claims) and bool(judge.probabilities(" ".join(claims), fact).argmax() == 0)
