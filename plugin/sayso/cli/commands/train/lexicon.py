"""`sayso train lexicon`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.models.shipped import WEIGHTS


def register(app: typer.Typer) -> None:
    @app.command()
    def lexicon(
        folder: Annotated[Path, typer.Argument(help="WordNet 3.0's database files.")],
        out: Annotated[Path, typer.Option(help="The folder to write the table to.")] = WEIGHTS,
    ) -> None:
        """Compile WordNet into the table of word relations.

        Example: sayso train lexicon /usr/share/wordnet
        """
        from sayso.training.lexicon import build_lexicon

        print(build_lexicon(folder, out))
