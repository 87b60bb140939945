"""The entry point. It turns a user's mistake into a message and an exit status."""

import sys

from sayso.cli.discovery import command_group
from sayso.errors import SaysoError


def main() -> None:
    try:
        command_group("sayso.cli.commands")()
    except SaysoError as error:
        print(f"sayso: {error}", file=sys.stderr)
        sys.exit(2)
