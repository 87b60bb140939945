"""Read the YAML files that ship beside the code."""

from importlib.resources import files
from typing import Any

import yaml


def read_data(package: str, name: str) -> Any:
    """The YAML file `name` in the `data` folder of `package`."""
    text = (files(package) / "data" / name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
