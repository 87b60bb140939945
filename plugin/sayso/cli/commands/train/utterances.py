"""`sayso train acts`, `disfluency`, `nsu`, `readings` and `frequencies`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.training import Out, training_into

Data = Annotated[Path, typer.Argument(help="A folder of annotated dialogues, as in docs/utterances.md.")]
Epochs = Annotated[int, typer.Option(min=1, help="Passes over the data.")]


def register(app: typer.Typer) -> None:
    for command in (acts, disfluency, nsu, readings, frequencies):
        app.command()(command)


def acts(data: Data, out: Out = Path("models"), epochs: Epochs = 6) -> None:
    """Train the dialogue act tagger. Example: sayso train acts my_data/ --out my_models/"""
    with training_into(out):
        from sayso.training.acts import train_acts
        from sayso.training.dialogues import material

        typer.echo(f"Wrote {train_acts(material(data), out, epochs, typer.echo)}")


def disfluency(data: Data, out: Out = Path("models"), epochs: Epochs = 8) -> None:
    """Train the tagger of disfluencies and boundaries. Example: sayso train disfluency my_data/"""
    with training_into(out):
        from sayso.training.dialogues import material
        from sayso.training.disfluency import train_disfluency

        typer.echo(f"Wrote {train_disfluency(material(data), out, epochs, typer.echo)}")


def nsu(
    labels: Annotated[list[Path], typer.Argument(help="Files that `sayso label` wrote.")] = [],
    data: Annotated[Path | None, typer.Option(help="A data folder with the public corpora.")] = None,
    out: Out = Path("models"),
) -> None:
    """Train the fragment classifier on Sayso's examples and yours. Example: sayso train nsu labels.jsonl"""
    from sayso.evaluation.fragments import read_fragments
    from sayso.training.fragments import base_examples, fitted, own_examples, save

    own = [fragment for path in labels for fragment in read_fragments(path)]
    with training_into(out):
        typer.echo(f"Wrote {save(fitted([*base_examples(data), *own_examples(own)]), out)}")


def readings(
    cases: Annotated[list[Path], typer.Argument(exists=True, help="Folders of your own cases.")] = [],
    out: Out = Path("models"),
) -> None:
    """Train the ranker of readings on Sayso's cases and yours. Example: sayso train readings my_cases/"""
    from sayso.evaluation.readings import read_resolved

    yours = [case for path in cases for case in read_resolved(path)]
    with training_into(out):
        from sayso.training.readings import own_reading_cases, save, train_ranker

        ours = [case for case in own_reading_cases() if not case.is_held_out]
        typer.echo(f"Wrote {save(train_ranker([*ours, *yours]), out)}")


def frequencies(
    dictionary: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="English words, one a line.")
    ],
    out: Out = Path("models"),
) -> None:
    """Rebuild the table of word frequencies. Example: sayso train frequencies /usr/share/dict/words"""
    with training_into(out):
        from sayso.training.frequencies import build_frequencies

        typer.echo(f"Wrote {build_frequencies(dictionary, out)}")
