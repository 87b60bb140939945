"""`sayso rasa check`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command("check")(check_project)


def check_project(
    project: Annotated[Path, typer.Argument(help="The bot's folder.")] = Path(),
    config: Annotated[Path, typer.Option(help="From that folder.")] = Path("config.yml"),
    domain: Annotated[Path, typer.Option(help="A file or a folder.")] = Path("domain.yml"),
    data: Annotated[Path, typer.Option(help="The rules and stories.")] = Path("data"),
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Check a bot's watches against its slots, rules and stories, and print the YAML to add.

    The exit status is 1 if there is a problem. Example: sayso rasa check my_bot
    """
    from sayso.rasa.bot import prepare_rasa
    from sayso.rasa.check import check
    from sayso.rasa.project import Project

    prepare_rasa()
    report = check(Project.read(project, config, domain, data))
    if as_json:
        print(json.dumps(report.to_dict(), indent=2))
    else:
        print("\n".join(f"- {problem}" for problem in report.problems) or "No problems found.")
        if report.domain:
            print(f"\nPut this in {domain}:\n\n{report.domain}", end="")
    raise typer.Exit(1 if report.problems else 0)
