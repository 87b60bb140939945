"""The entry point: gathers the commands, and turns a user's mistake into a message."""

import pkgutil
import sys
from importlib import import_module

import typer

from sayso.cli import commands
from sayso.errors import SaysoError


def build_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Say what a dialogue entails about its participants.")(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    try:
        build_app()()
    except SaysoError as error:
        print(f"sayso: {error}", file=sys.stderr)
        sys.exit(2)
