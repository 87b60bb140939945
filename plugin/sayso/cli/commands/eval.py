"""`sayso eval`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sayso.cli.options import AsJson, Models, PatternsFile
from sayso.cli.output import accuracy_of, print_json, print_lines
from sayso.errors import SaysoError
from sayso.labels import Label

if TYPE_CHECKING:
    from sayso.evaluation.cases import Case


def register(app: typer.Typer) -> None:
    app.command("eval")(evaluate)


def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Labelled cases: JSON Lines or .txt, or a folder.")],
    reasoner: Annotated[
        str,
        typer.Option(help="default, symbolic, cross_encoder, alignment, natural_logic, patterns or overlap."),
    ] = "default",
    patterns: PatternsFile = None,
    models: Models = None,
    held_out: Annotated[bool, typer.Option(help="Only the tenth that training leaves untouched.")] = False,
    category: Annotated[
        list[str] | None, typer.Option(help="Only this category. Repeat it for more.")
    ] = None,
    two_way: Annotated[bool, typer.Option(help="Score only whether a case is entailed or not.")] = False,
    errors: Annotated[bool, typer.Option("--errors", "--wrong", help="List the wrong cases.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure verdicts and values against labelled cases.

    Example: sayso eval cases.jsonl --errors
    """
    from sayso.evaluation.cases import NOT_ENTAILED, Part, read_cases, statements_and_patterns

    def is_chosen(case: "Case") -> bool:
        return (not held_out or case.part == Part.REPORT) and (not category or case.category in category)

    chosen = {file: list(filter(is_chosen, read_cases(file))) for file in files}
    options, reports = {"reasoner": reasoner, "patterns": patterns, "models": models}, {}
    for file, cases in chosen.items():
        if not cases:
            raise SaysoError(f"{file} holds no such cases. The format is in docs/training.md.")
        if two_way:
            cases = [c if c.label == Label.ENTAILED else replace(c, label=NOT_ENTAILED) for c in cases]
        report: dict[str, Any] = {}
        lines: list[str] = []
        statements, patterned = statements_and_patterns(cases)
        if statements:
            report = _verdicts(statements, options, errors)
            lines += _describe(file, report)
        if patterned:
            report["values"] = _values(patterned, options, errors)
            lines += _describe_values(file, report["values"])
        reports[str(file)] = report
        if not as_json:
            print_lines(lines)
    if as_json:
        print_json(reports)


def _verdicts(cases: list["Case"], options: dict[str, Any], errors: bool) -> dict[str, Any]:
    from sayso.evaluation.accuracy import outcomes, summarise

    results = list(outcomes(cases, **options))
    return summarise(results) | _wrong(
        results, errors, lambda r: {"expected": r.case.label, "verdict": r.verdict.to_dict()}
    )


def _values(cases: list["Case"], options: dict[str, Any], errors: bool) -> dict[str, Any]:
    from sayso.evaluation.values import findings, summarise_values

    results = list(findings(cases, **options))
    return summarise_values(results) | _wrong(
        results,
        errors,
        lambda r: {"pattern": r.case.hypothesis, "expected": r.case.values, "found": r.values},
    )


def _wrong(results: list[Any], is_wanted: bool, details: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
    wrong = ({"id": r.case.id, "turns": r.case.turns, **details(r)} for r in results if not r.is_right)
    return {"wrong": list(wrong)} if is_wanted else {}


def _percent(share: float | None) -> str:
    return "none" if share is None else f"{share:.1%}"


def _describe_values(file: Path, report: dict[str, Any]) -> Iterator[str]:
    yield f"{file}: {report['cases']} patterns"
    yield f"  accuracy           {accuracy_of(report)}"
    yield f"  found whole        {_percent(report['found_whole'])}"
    yield f"  absent, left alone {_percent(report['absent_left_alone'])}"
    yield f"  latency            median {report['median_ms']:.1f} ms"
    yield from _categories(report)
    for case in report.get("wrong", ()):
        yield from _mistake(case, case["pattern"], list(case["expected"]), case["found"])


def _mistake(case: dict[str, Any], asked: str, expected: object, got: object) -> Iterator[str]:
    yield ""
    yield f"{case['id']}: {asked}  expected {expected}, got {got}"
    yield from (f"  {speaker}: {text}" for speaker, text in case["turns"])


def _categories(report: dict[str, Any]) -> Iterator[str]:
    for name, category in report["categories"].items():
        yield f"    {category['accuracy']:6.1%} of {category['cases']:<4} {name}"


def _describe(file: Path, report: dict[str, Any]) -> Iterator[str]:
    yield f"{file}: {report['cases']} cases"
    yield f"  accuracy           {accuracy_of(report)}"
    yield f"  always entailed    {report['always_entailed']:.1%}"
    yield f"  entailed precision {_percent(report['entailed_precision'])}"
    yield f"  entailed recall    {_percent(report['entailed_recall'])}"
    yield f"  falsely entailed   {_percent(report['false_entailed'])}"
    yield f"  calibration error  {report['calibration_error']:.3f}"
    yield f"  latency            median {report['median_ms']:.1f} ms, p95 {report['p95_ms']:.1f} ms"
    yield from _categories(report)
    for case in report.get("wrong", ()):
        verdict = case["verdict"]
        said = f"{verdict['label']} ({verdict['probabilities'][verdict['label']]:.2f})"
        yield from _mistake(case, verdict["hypothesis"], case["expected"], said)
