"""The entry point. It turns a user's mistake into a message and an exit status."""

import io
import sys
import warnings
from collections.abc import Sequence
from typing import Annotated, Any, NoReturn

import typer

from sayso.cli.discovery import command_group
from sayso.cli.output import ExitStatus, complain
from sayso.errors import SaysoError, SaysoWarning


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # An emoji must not crash an older console.
    with warnings.catch_warnings():
        warnings.simplefilter("always", SaysoWarning)
        warnings.showwarning = _show_warning
        try:
            application()(arguments, prog_name="sayso")
        except SaysoError as error:
            _fail(str(error))
        except OSError as error:
            _fail(f"{error.filename}: {error.strerror}. Check the path." if error.filename else str(error))


def application() -> typer.Typer:
    app = command_group("sayso.cli.commands")
    app.callback()(_options)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"sayso {version('sayso')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """The options that come before a command."""


def _show_warning(message: Warning | str, *_: Any, **__: Any) -> None:
    complain(f"warning: {message}")


def _fail(message: str) -> NoReturn:
    complain(message)
    sys.exit(ExitStatus.MISTAKE)
