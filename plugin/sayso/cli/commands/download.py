"""`sayso download`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import Models, ReasonerName


def register(app: typer.Typer) -> None:
    app.command()(download)


def download(
    to: Annotated[Path | None, typer.Option(help="A folder to fill in place of your cache folder.")] = None,
    reasoner: ReasonerName = "default",
    models: Models = None,
    writer: Annotated[bool, typer.Option(help="Include the model that writes profiles.")] = True,
    keep_pretrained: Annotated[
        bool, typer.Option("--keep-pretrained", help="Keep the weights that training and new adapters need.")
    ] = False,
) -> None:
    """Fetch and prepare the models now. After that, nothing touches the network.

    Example: sayso download --to sayso-models
    """
    from sayso import Conversation, configure
    from sayso.inference.cascade import CROSS_ENCODER
    from sayso.inference.engine import DEFAULT
    from sayso.models.checkpoint import find_adapter
    from sayso.models.downloads import BASE, EMBEDDER, LARGE, SMALL, WRITER, pipeline_folder
    from sayso.models.writer import Writer
    from sayso.settings import settings

    configure(cache_dir=to)
    chat = Conversation(reasoner=reasoner, models=models)
    if to:
        pipeline_folder()  # The folder's next machine may lack a pipeline that is installed on this one.
    readers = [SMALL, BASE, LARGE] if reasoner in (DEFAULT, CROSS_ENCODER) else []
    writers = [WRITER] if readers and writer else []
    if keep_pretrained:
        for model in (EMBEDDER, *readers, *writers):
            model.folder()
    chat.load()
    for model in writers:
        Writer(find_adapter(model, models))
    print(f"The models are ready in {settings.cache_dir}")
