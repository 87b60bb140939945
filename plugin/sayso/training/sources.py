"""The labelled cases that the shipped verdicts learn from."""

from pathlib import Path

from sayso.evaluation.cases import Case, Part, read_cases
from sayso.evaluation.claim_cases import ClaimCase, read_claim_cases

CASES = Path(__file__).parent / "cases"
CORPORA = ("circa", "convent", "med", "rte3", "woz")


def own_cases(part: Part) -> list[Case]:
    return [case for case in read_cases(CASES / "chat") if case.part == part]


def reader_cases(part: Part) -> list[Case]:
    """What customers, agents and assistants write, and informal speech."""
    return [case for case in read_cases(CASES / "reader") if case.part == part]


def written_cases() -> list[Case]:
    """Complaints and values. The reader has learned from them all, so none is held out."""
    return read_cases(CASES / "written")


def plain_cases() -> list[Case]:
    """Everyday cases for the symbolic combiner. Their hypotheses mostly reuse the dialogue's words."""
    return [case for case in read_cases(CASES / "plain.txt") if case.part != Part.REPORT]


def own_claims() -> list[ClaimCase]:
    return [case for case in read_claim_cases(CASES / "claims") if not case.is_held_out]


def judged_claims() -> list[Case]:
    """What writers wrote for turns that they had not learned from. A claim is `entailed` if fit to keep."""
    return read_cases(CASES / "judged")


def labelled_claims(data: Path) -> list[ClaimCase]:
    """Real people's turns."""
    return read_claim_cases(data / "corpora" / "labelled" / "notes.train.jsonl.gz")


def corpus_cases(data: Path, corpus: str, part: Part) -> list[Case]:
    """A corpus reports on its dev file, so all of its train file but the combiner's part is for adapters."""
    cases = read_cases(data / "corpora" / "entailment" / f"{corpus}.train.jsonl.gz")
    return [case for case in cases if (case.part == Part.COMBINER) == (part == Part.COMBINER)]
