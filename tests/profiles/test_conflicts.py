"""Model-labelled pairs of an earlier and a later claim on one topic. The later `ends` it, or it `stands`."""

from pathlib import Path
from statistics import mean

from sayso import Conversation
from sayso.conversation.judging import judge_of
from sayso.labels import Kind, Span, Topic
from sayso.profiles.ledger import Ledger
from sayso.profiles.remarks import Remark
from sayso.results import Quote

PAIRS = [line.split("\t") for line in Path(__file__).with_name("upkeep.tsv").read_text("utf-8").splitlines()]


def is_ended(claims, judge):
    ledger = Ledger()
    for turn, text in enumerate(claims):
        ledger.add(
            Remark(text, Topic.OTHER, Span.LASTING, Kind.FACT, 1, Quote(turn, "user", text, None)), judge
        )
    return ledger.claims[0].ended_at is not None


def test_most_conflicts_end_the_earlier_claim_and_compatible_claims_stand():
    judge = judge_of(Conversation()._engine)
    ended = {
        label: mean(is_ended(claims, judge) for own, *claims in PAIRS if own == label)
        for label in ("ends", "stands")
    }
    print(ended)
    assert ended["ends"] >= 0.75
    assert ended["stands"] <= 0.01
