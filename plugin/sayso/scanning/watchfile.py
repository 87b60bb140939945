"""A file of watches, as `--watches` takes it."""

import os
import re
from pathlib import Path
from typing import Any

import yaml

from sayso import limits
from sayso.conversation.spec import WatchSpec
from sayso.errors import SaysoError

_EXAMPLE = "cancel: The user wants to cancel."
_NOTHING = ("", "~", "null")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# What follows an unquoted value on its line: any words with a "#" in front, then a comment.
_AFTER_VALUE = re.compile(r"(?P<words>[ \t]+#[^\s#].*?)?(?:[ \t]+#[ \t](?P<comment>.*))?$", re.MULTILINE)


class _WatchLoader(yaml.BaseLoader):
    """Every scalar stays a string, so that a watch may be named `yes` or `404`."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:  # YAML libraries keep the last, in silence.
                raise SaysoError(f"line {key.start_mark.line + 1}: {key.value!r} comes twice. Rename one.")
            seen.add(key.value)
        return mapping

    def construct_scalar(self, node: Any) -> str:
        """To YAML, the end of "The user cancels order #123." is a comment."""
        value, end = str(super().construct_scalar(node)), node.end_mark
        is_open = not node.style and " " in value and not value.endswith((".", "!", "?"))
        if not is_open or not (after := _AFTER_VALUE.match(end.buffer, end.pointer)):
            return value
        value += (after["words"] or "").rstrip()
        if not value.endswith(".") and re.search(r"^\d|\.\s*$", after["comment"] or ""):
            raise SaysoError(
                f'line {end.line + 1}: what follows "#" may be a comment or more of the statement. '
                "Put the statement in quotation marks."
            )
        return value


def read_watches(path: str | os.PathLike[str]) -> dict[str, WatchSpec]:
    """YAML that maps each name to what `WatchSpec.of` takes, optionally under `watches:`."""
    listed = _read_yaml(Path(path).expanduser())
    if isinstance(listed, dict) and isinstance(inner := listed.get("watches"), dict | list):
        listed = inner
    if not isinstance(listed, dict) or not listed:
        raise SaysoError(f"{path} names no watches. Write one a line, as in `{_EXAMPLE}`")
    limits.check_room("watches", len(listed), limits.WATCHES)
    watches = {}
    for name, given in listed.items():
        try:
            watches[name] = _spec(name, given)
        except SaysoError as error:
            raise SaysoError(f"{path}, watch {name!r}: {error}") from None
    return watches


def watches_if_named(path: Path | None) -> dict[str, WatchSpec]:
    return read_watches(path) if path else {}


def _read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_text(encoding="utf-8-sig").replace("\xa0", " ") + "\n", _WatchLoader)
    except SaysoError as error:
        raise SaysoError(f"{path}, {error}") from None
    except OSError as error:
        raise SaysoError(f"{path} cannot be read: {error.strerror}. Name a YAML file of watches.") from None
    except (UnicodeDecodeError, yaml.YAMLError) as error:
        raise SaysoError(
            f"{path} is not YAML in UTF-8: {error}\nIndent with spaces; quote a sentence that has a colon."
        ) from None


def _spec(name: str, given: Any) -> WatchSpec:
    limits.check_watch_name(name)
    if isinstance(given, dict):
        given = {key: _typed(key, written) for key, written in given.items()}
    spec = WatchSpec.of(given)
    spec.check_wordings()
    return spec


def _typed(key: str, written: Any) -> Any:
    """What is not of its key's type is left as written, for `WatchSpec` to refuse."""
    if key == "examples" and isinstance(written, dict):
        return {answer: None if listed in _NOTHING else listed for answer, listed in written.items()}
    if key == "hypothesis" or not isinstance(written, str):
        return written
    if written in _NOTHING:
        return None
    try:
        return float(written) if key == "threshold" else _FLAGS[written.lower()]
    except (KeyError, ValueError):
        return written
