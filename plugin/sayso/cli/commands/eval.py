"""`sayso eval`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from sayso.cli.options import AsJson, Models, Patterns
from sayso.cli.output import accuracy_of, print_json, print_lines
from sayso.errors import SaysoError


def register(app: typer.Typer) -> None:
    app.command("eval")(evaluate)


def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Labelled cases: JSON Lines or .txt, or a folder.")],
    reasoner: Annotated[
        str,
        typer.Option(help="default, symbolic, cross_encoder, alignment, natural_logic, patterns or overlap."),
    ] = "default",
    patterns: Patterns = None,
    models: Models = None,
    held_out: Annotated[bool, typer.Option(help="Only the tenth that training leaves untouched.")] = False,
    errors: Annotated[bool, typer.Option("--errors", "--wrong", help="List the wrong cases.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure verdicts against labelled cases.

    Example: sayso eval cases.jsonl --errors
    """
    from sayso.evaluation.accuracy import outcomes, summarise
    from sayso.evaluation.cases import Part, read_cases

    chosen = {f: [c for c in read_cases(f) if not held_out or c.part == Part.REPORT] for f in files}
    reports = {}
    for file, cases in chosen.items():
        if not cases:
            raise SaysoError(f"{file} holds no cases. The format is in docs/training.md.")
        results = list(outcomes(cases, reasoner=reasoner, patterns=patterns, models=models))
        reports[str(file)] = report = summarise(results)
        if errors:
            report["wrong"] = [
                {
                    "id": r.case.id,
                    "turns": r.case.turns,
                    "expected": r.case.label,
                    "verdict": r.verdict.to_dict(),
                }
                for r in results
                if not r.is_right
            ]
        if not as_json:
            print_lines(_describe(file, report))
    if as_json:
        print_json(reports)


def _describe(file: Path, report: dict[str, Any]) -> Iterator[str]:
    def percent(share: float | None) -> str:
        return "none" if share is None else f"{share:.1%}"

    yield f"{file}: {report['cases']} cases"
    yield f"  accuracy           {accuracy_of(report)}"
    yield f"  always entailed    {report['always_entailed']:.1%}"
    yield f"  entailed precision {percent(report['entailed_precision'])}"
    yield f"  entailed recall    {percent(report['entailed_recall'])}"
    yield f"  calibration error  {report['calibration_error']:.3f}"
    yield f"  latency            median {report['median_ms']:.1f} ms, p95 {report['p95_ms']:.1f} ms"
    for name, category in report["categories"].items():
        yield f"    {category['accuracy']:6.1%} of {category['cases']:<4} {name}"
    for case in report.get("wrong", ()):
        verdict = case["verdict"]
        said = f"{verdict['label']} ({verdict['probabilities'][verdict['label']]:.2f})"
        yield ""
        yield f"{case['id']}: {verdict['hypothesis']}  expected {case['expected']}, got {said}"
        yield from (f"  {speaker}: {text}" for speaker, text in case["turns"])
