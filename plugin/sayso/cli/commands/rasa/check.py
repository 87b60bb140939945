"""`sayso rasa check`."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import AsJson
from sayso.cli.output import ExitStatus, print_report


def register(app: typer.Typer) -> None:
    app.command("check")(check_project)


def check_project(
    project: Annotated[Path, typer.Argument(help="The bot's folder.")] = Path(),
    config: Annotated[Path, typer.Option(help="From that folder.")] = Path("config.yml"),
    domain: Annotated[Path, typer.Option(help="A file or a folder.")] = Path("domain.yml"),
    data: Annotated[Path, typer.Option(help="The rules and stories.")] = Path("data"),
    as_json: AsJson = False,
) -> None:
    """Check a bot's watches against its slots, rules and stories, and print the YAML to add.

    The exit status is 1 if there is a problem. Example: sayso rasa check my_bot
    """
    from sayso.rasa.tools.bot import prepare_rasa
    from sayso.rasa.tools.check import check
    from sayso.rasa.tools.project import Project

    prepare_rasa()
    report = check(Project.read(project, config, domain, data))
    text = "\n".join(f"- {problem}" for problem in report.problems) or "No problems found."
    if report.domain:
        text += f"\n\nPut this in {domain}:\n\n{report.domain}"
    print_report(report, text.splitlines(), as_json)
    raise typer.Exit(ExitStatus.INCOMPLETE if report.problems else ExitStatus.OK)
