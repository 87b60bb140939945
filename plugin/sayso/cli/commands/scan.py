"""`sayso scan`."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from sayso.cli import options
from sayso.cli.output import ExitStatus, complain
from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.scanning.reports import CsvReport, JsonReport, Totals, is_replaceable
from sayso.transcripts.formats import named_format

if TYPE_CHECKING:
    from sayso.scanning.scan import ScanResult

_JSON_EXTENSIONS = (".jsonl", ".ndjson", ".json")


def register(app: typer.Typer) -> None:
    app.command()(scan)


def scan(
    paths: Annotated[
        list[str], typer.Argument(help="Transcripts, folders of them, or - for standard input.")
    ],
    watches: Annotated[Path, typer.Option(help="A YAML file of `name: statement` lines.")],
    out: Annotated[
        Path | None,
        typer.Option("--out", "--output", "-o", help="A .csv or .jsonl file, in place of standard output."),
    ] = None,
    decided: Annotated[bool, typer.Option("--decided", help="Leave out the unknown verdicts.")] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes. The default is one a core, as memory allows.")
    ] = None,
    threads: Annotated[
        int | None,
        typer.Option(
            min=1, help="The threads of a model call in each process. The default shares out the cores."
        ),
    ] = None,
    totals: Annotated[
        bool,
        typer.Option("--totals", help="End with each watch's totals, on standard error. --out does too."),
    ] = False,
    format: options.FormatName = None,
    fields: options.Fields = [],
    reasoner: options.ReasonerName = "default",
    patterns: options.PatternsFile = None,
    models: options.Models = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write JSON Lines, not CSV.")] = False,
) -> None:
    """Run watches over an archive of transcripts.

    Example: sayso scan chats/ --watches watches.yml --out verdicts.csv
    """
    from sayso.scanning.watchfile import read_watches
    from sayso.transcripts.archive import archive_files

    named = options.named_fields(fields)
    specs = read_watches(watches)
    format = format and named_format(format)
    own_files = [path for path in (watches, patterns) if path]
    if out:
        as_json = as_json or out.suffix.lower() in _JSON_EXTENSIONS
        own_files += [out] if is_replaceable(out) else []
    files = archive_files(paths, any_extension=format is not None, but=own_files)
    if out:
        _check_out(out, [watches, *map(Path, files)], as_json)

    from sayso.scanning.scan import Scan

    job = Scan(specs, {"reasoner": reasoner, "patterns": patterns, "models": models})
    results = job.run(files, format, jobs, named, threads)
    if sys.stderr.isatty() and (out or not sys.stdout.isatty()):
        results = _with_progress(results, files)
    with _opened(out, as_json) as stream:
        counted = _write(results, JsonReport(stream) if as_json else CsvReport(stream), decided)
    if out or totals or counted.problems:
        complain("\n".join(counted.lines()))
    if counted.problems:
        raise typer.Exit((ExitStatus.INCOMPLETE if counted.conversations else ExitStatus.MISTAKE).value)


def _check_out(out: Path, inputs: list[Path], as_json: bool) -> None:
    if out.resolve() in (path.resolve() for path in inputs):
        raise SaysoError(f"--out {out} is also an input, and would be overwritten. Name another file.")
    if not as_json and out.suffix.lower() not in (".csv", ""):
        raise SaysoError(f"--out {out}: scan does not write {out.suffix}. Name a .csv or .jsonl file.")


def _opened(out: Path | None, as_json: bool) -> AbstractContextManager[TextIO]:
    if out is None:
        return nullcontext(sys.stdout)
    # Without a byte-order mark, Excel garbles every accent.
    return out.open("w", encoding="utf-8" if as_json else "utf-8-sig", errors="backslashreplace", newline="")


def _write(results: Iterator["ScanResult"], report: CsvReport | JsonReport, decided: bool) -> Totals:
    totals = Totals()
    advised: set[str] = set()
    for result in results:
        if result.problem:
            complain(result.problem)
            totals.problems += 1
            continue
        totals.add(result.verdicts)
        for name, advice in result.advice.items():
            if name not in advised:
                complain(f"warning: {result.file}: {advice}")
                advised.add(name)
        for name, verdict in result.verdicts.items():
            if not decided or verdict.label != Label.UNKNOWN:
                report.write(result.file, result.conversation, name, verdict)
    return totals


def _with_progress(results: Iterator["ScanResult"], files: list[str]) -> Iterator["ScanResult"]:
    from rich.console import Console
    from rich.progress import Progress

    positions = {file: position for position, file in enumerate(files)}
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        # How many conversations one file holds is not known until its end, so its bar only pulses.
        bar = progress.add_task("Starting", total=len(files) if len(files) > 1 else None)
        for count, result in enumerate(results, 1):
            progress.update(bar, completed=positions[result.file], description=f"Conversations: {count:,}")
            yield result
