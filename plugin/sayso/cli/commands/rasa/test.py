"""`sayso rasa test`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from sayso.cli.options import AsJson
from sayso.cli.output import ExitStatus, print_report
from sayso.errors import SaysoError


def register(app: typer.Typer) -> None:
    app.command("test")(run_dialogues)


def run_dialogues(
    files: Annotated[list[Path], typer.Argument(help="YAML dialogues, with what is expected of each turn.")],
    model: Annotated[Path, typer.Option(help="A trained bot, or a folder to take the latest from.")] = Path(
        "models"
    ),
    endpoints: Annotated[
        Path | None, typer.Option(help="For custom actions. Only `action_endpoint` is used.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play dialogues to the trained bot, and compare its verdicts and replies.

    The exit status is 1 if a dialogue fails. Example: sayso rasa test tests/dialogues.yml
    """
    import asyncio

    from sayso.rasa.tools.bot import Bot, prepare_rasa
    from sayso.rasa.tools.dialogue_tests import play, read_dialogues

    dialogues = [dialogue for file in files for dialogue in read_dialogues(file)]
    prepare_rasa()
    sys.path.append(str(Path.cwd()))  # As `rasa` does, for the bot's own components.
    bot = Bot(model, action_endpoint=endpoints and _action_endpoint(endpoints))
    outcomes = [asyncio.run(play(dialogue, bot)) for dialogue in dialogues]
    failed = sum(bool(outcome.failures) for outcome in outcomes)
    lines = []
    for outcome in outcomes:
        lines.append(f"{'FAIL' if outcome.failures else 'ok  '} {outcome.name}")
        lines += [f"     {failure}" for failure in outcome.failures]
    print_report(outcomes, [*lines, f"{len(outcomes) - failed} passed, {failed} failed"], as_json)
    raise typer.Exit(ExitStatus.INCOMPLETE if failed else ExitStatus.OK)


def _action_endpoint(file: Path) -> Any:
    from rasa.utils.endpoints import read_endpoint_config

    endpoint = read_endpoint_config(str(file), "action_endpoint") if file.is_file() else None
    if endpoint is None:
        raise SaysoError(f"{file} has no `action_endpoint`. Name a file that has, or leave out --endpoints.")
    return endpoint
