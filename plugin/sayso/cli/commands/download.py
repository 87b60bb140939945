"""`sayso download`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import Models, Reasoner


def register(app: typer.Typer) -> None:
    app.command()(download)


def download(
    to: Annotated[Path | None, typer.Option(help="A folder to fill in place of your cache folder.")] = None,
    reasoner: Reasoner = "default",
    models: Models = None,
) -> None:
    """Fetch and prepare the models now. After that, nothing touches the network.

    Example: sayso download --to sayso-models
    """
    from sayso import Conversation, configure
    from sayso.models.downloads import pipeline_folder
    from sayso.settings import settings

    configure(cache_dir=to)
    if to:
        pipeline_folder()  # The folder's next machine may lack a pipeline that is installed on this one.
    Conversation(reasoner=reasoner, models=models).load()
    print(f"The models are ready in {settings.cache_dir}")
