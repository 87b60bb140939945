"""`sayso label`."""

import json
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from sayso.cli.options import Fields, FormatName, Models, named_fields
from sayso.cli.output import print_lines
from sayso.errors import SaysoError
from sayso.language.taxonomy import Nsu
from sayso.transcripts.formats import STANDARD_INPUT, read_transcripts

if TYPE_CHECKING:
    from sayso.training.active import Labelling

_NAMES: dict[str, Nsu | None] = {"full_sentence": None, **{nsu.value: nsu for nsu in Nsu}}
_ANSWERS = _NAMES | {str(number): nsu for number, nsu in enumerate(_NAMES.values())}
_SKIP, _QUIT = "s", "q"


def register(app: typer.Typer) -> None:
    app.command()(label)


def label(
    transcripts: Annotated[list[str], typer.Argument(help="Your own dialogues, or - for standard input.")],
    out: Annotated[Path, typer.Option(help="The file that labels are added to.")] = Path("nsu_labels.jsonl"),
    count: Annotated[int, typer.Option(min=1, help="Stop after this many labels.")] = 50,
    format: FormatName = None,
    fields: Fields = [],
    models: Models = None,
) -> None:
    """Label the fragments that Sayso is least sure of, for `sayso train nsu`.

    Example: sayso label chats.jsonl --out nsu_labels.jsonl
    """
    if out.suffix == ".gz":
        raise SaysoError(f"--out {out}: labels cannot be added to a gzipped file. Name a .jsonl file.")
    named = named_fields(fields)
    dialogues = [one for path in transcripts for one in read_transcripts(path, format, fields=named)]
    with _keyboard(is_input_taken=STANDARD_INPUT in transcripts) as keyboard:
        from sayso.evaluation.fragments import read_fragments
        from sayso.training.active import Labelling, candidates_in

        earlier = read_fragments(out) if out.exists() else []
        labelling = Labelling(candidates_in(dialogues, models), earlier, models)
        with _appending(out) as file:
            saved = _ask_for_labels(labelling, count, keyboard, file)
    print(f"\nAdded {saved} to {out}. Train with: sayso train nsu {out} --out models")


def _ask_for_labels(labelling: "Labelling", count: int, keyboard: TextIO, file: TextIO) -> int:
    """Ask until the user quits or has given `count` labels. Returns how many were saved."""
    from sayso.evaluation.fragments import LabelledFragment
    from sayso.training.active import ROUND

    print(_menu())
    saved = 0
    for candidate in labelling:
        guess, probability = labelling.guess(candidate)
        print_lines(["", *(f"  {speaker}: {text}" for speaker, text in candidate.turns)])
        answer = _ask(guess or "full_sentence", probability, keyboard)
        if answer == _QUIT:
            break
        if answer == _SKIP:
            continue
        fragment = LabelledFragment(candidate.turns, _ANSWERS[answer])
        print(json.dumps(fragment.to_dict()), file=file, flush=True)
        labelling.learn(candidate, fragment.nsu)
        if (saved := saved + 1) == count:
            break
        if saved % ROUND == 0:
            print("\nLearning from your labels...")
            labelling.end_round()
    else:
        print("\nNo fragments are left to label.")
    return saved


def _menu() -> str:
    choices = "\n".join(f"{number:3} {name}" for number, name in enumerate(_NAMES))
    return f"{choices}\nClassify the last line by number or name. Enter accepts the guess, s skips, q quits."


def _ask(guess: str, probability: float, keyboard: TextIO) -> str:
    while True:
        print(f"Class [{guess}, {probability:.0%}]: ", end="", flush=True)
        try:
            answer = (keyboard.readline() or _QUIT).strip().lower() or guess
        except KeyboardInterrupt:
            return _QUIT
        if answer in (*_ANSWERS, _SKIP, _QUIT):
            return answer
        print(f"{answer!r} is not a class.\n{_menu()}")


def _keyboard(*, is_input_taken: bool) -> AbstractContextManager[TextIO]:
    if not is_input_taken:
        return nullcontext(sys.stdin)
    try:
        return Path("CON" if os.name == "nt" else os.ctermid()).open()
    except OSError:
        raise SaysoError(
            "The transcript took standard input, and there is no terminal for your answers. Name a file."
        ) from None


def _appending(path: Path) -> TextIO:
    try:
        is_open_line = path.exists() and path.read_bytes()[-1:] not in (b"", b"\n")
        file = path.open("a", encoding="utf-8")
    except OSError as error:
        raise SaysoError(
            f"{path} cannot be written: {error.strerror}. Name another file with --out."
        ) from error
    file.write("\n" * is_open_line)
    return file
