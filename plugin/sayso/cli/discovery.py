"""Gather the commands of a package."""

import pkgutil
from importlib import import_module

import typer


def command_group(package: str) -> typer.Typer:
    """A group with the commands that the package's modules `register`, and its docstring as help."""
    module = import_module(package)
    group = typer.Typer(
        help=module.__doc__,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Importing rich would double the time that --help takes.
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
    )
    for member in pkgutil.iter_modules(module.__path__):
        name = f"{package}.{member.name}"
        if member.ispkg:
            group.add_typer(command_group(name), name=member.name)
        else:
            import_module(name).register(group)
    return group
