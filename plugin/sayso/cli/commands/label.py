"""`sayso label`."""

import json
from pathlib import Path
from typing import Annotated, TextIO

import typer

from sayso.cli.options import Format, Models
from sayso.cli.output import print_lines
from sayso.errors import SaysoError
from sayso.language.taxonomy import Nsu

_NAMES: dict[str, Nsu | None] = {"full_sentence": None, **{nsu.value: nsu for nsu in Nsu}}
_ANSWERS = _NAMES | {str(number): nsu for number, nsu in enumerate(_NAMES.values())}
_SKIP, _QUIT = "s", "q"


def register(app: typer.Typer) -> None:
    app.command()(label)


def label(
    transcripts: Annotated[list[Path], typer.Argument(help="Files of your own dialogues.")],
    out: Annotated[Path, typer.Option(help="The file that labels are added to.")] = Path("nsu_labels.jsonl"),
    count: Annotated[int, typer.Option(min=1, help="Stop after this many labels.")] = 50,
    format: Format = None,
    models: Models = None,
) -> None:
    """Label the fragments that Sayso is least sure of, for `sayso train nsu`.

    Example: sayso label chats.jsonl --out nsu_labels.jsonl
    """
    from sayso.evaluation.fragments import LabelledFragment, read_fragments
    from sayso.training.active import ROUND, Labelling, candidates_in
    from sayso.transcripts import read_transcripts

    dialogues = [transcript for path in transcripts for transcript in read_transcripts(path, format)]
    labelling = Labelling(
        candidates_in(dialogues, models), read_fragments(out) if out.exists() else [], models
    )
    print(_menu())
    saved = 0
    with _appending(out) as file:
        for candidate in labelling:
            guess, probability = labelling.guess(candidate)
            print_lines(["", *(f"  {speaker}: {text}" for speaker, text in candidate.turns)])
            answer = _ask(guess or "full_sentence", probability)
            if answer == _QUIT:
                break
            if answer == _SKIP:
                continue
            print(
                json.dumps(LabelledFragment(candidate.turns, _ANSWERS[answer]).to_dict()),
                file=file,
                flush=True,
            )
            labelling.learn(candidate, _ANSWERS[answer])
            if (saved := saved + 1) == count:
                break
            if saved % ROUND == 0:
                print("\nLearning from your labels...")
                labelling.end_round()
        else:
            print("\nNo fragments are left to label.")
    print(f"\nAdded {saved} to {out}. Train with: sayso train nsu {out} --out models")


def _menu() -> str:
    choices = "\n".join(f"{number:3} {name}" for number, name in enumerate(_NAMES))
    return f"{choices}\nClassify the last line by number or name. Enter accepts the guess, s skips, q quits."


def _ask(guess: str, probability: float) -> str:
    while True:
        try:
            answer = input(f"Class [{guess}, {probability:.0%}]: ").strip().lower() or guess
        except (EOFError, KeyboardInterrupt):
            return _QUIT
        if answer in (*_ANSWERS, _SKIP, _QUIT):
            return answer
        print(f"{answer!r} is not a class.\n{_menu()}")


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
