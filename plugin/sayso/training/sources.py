"""The labelled cases that the shipped verdicts learn from."""

from pathlib import Path

from sayso.evaluation.cases import Case, Part, read_cases

OWN_CASES = Path(__file__).parent / "cases" / "chat"
CORPORA = ("circa", "convent", "med", "rte3", "woz")


def own_cases(part: Part) -> list[Case]:
    return [case for case in read_cases(OWN_CASES) if case.part == part]


def plain_cases() -> list[Case]:
    """Everyday cases for the symbolic combiner. Their hypotheses mostly reuse the dialogue's words."""
    return [case for case in read_cases(OWN_CASES.with_name("plain.txt")) if case.part != Part.REPORT]


def corpus_cases(data: Path, corpus: str, part: Part) -> list[Case]:
    """A corpus reports on its dev file, so all of its train file but the combiner's part is for adapters."""
    cases = read_cases(data / "corpora" / "entailment" / f"{corpus}.train.jsonl.gz")
    return [case for case in cases if (case.part == Part.COMBINER) == (part == Part.COMBINER)]
