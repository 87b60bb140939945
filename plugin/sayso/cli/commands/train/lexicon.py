"""`sayso train lexicon`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.training import Out, training_into


def register(app: typer.Typer) -> None:
    @app.command()
    def lexicon(
        folder: Annotated[Path, typer.Argument(help="WordNet 3.0's database files.")],
        out: Out = Path("models"),
    ) -> None:
        """Compile WordNet into the table of word relations.

        Example: sayso train lexicon /usr/share/wordnet
        """
        with training_into(out):
            from sayso.training.lexicon import build_lexicon

            print(build_lexicon(folder, out))
