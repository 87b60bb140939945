import re
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import sayso

PACKAGE = Path(sayso.__file__).parent
LAYERS = [
    "models", "english", "language", "discourse", "inference", "transcripts", "profiles",
    "conversation", "scanning", "evaluation", "training", "monitor", "rasa", "cli",
]  # fmt: skip
REASONERS = [f"inference.reasoners.{name}" for name in ("alignment", "natural_logic", "overlap", "patterns")]


def imported_by(module):
    """The full name of all that a module or a package imports from Sayso, with a dot at the end."""
    path = PACKAGE.joinpath(*module.split("."))
    for file in path.rglob("*.py") if path.is_dir() else [path.with_suffix(".py")]:
        text = file.read_text()
        yield from (f"{name}." for name in re.findall(r"import sayso\.([\w.]+)", text))
        for source, names in re.findall(r"from (sayso[\w.]*) import (\([^)]*|.*)", text):
            yield from (f"{source}.{name}.".removeprefix("sayso.") for name in re.findall(r"\w+", names))


def reaching(module, others):
    return [name for name in imported_by(module) if name.startswith(tuple(f"{other}." for other in others))]


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_go_one_way(layer):
    assert reaching(layer, LAYERS[LAYERS.index(layer) + 1 :]) == []


@pytest.mark.parametrize("adapter", ["scanning", "monitor", "rasa"])
def test_adapters_see_only_the_outside_of_a_conversation(adapter):
    used = {name.split(".")[1] for name in reaching(adapter, ["conversation"])}
    assert used <= {"Conversation", "mirror", "profile", "turns", "spec", "watches"}
    assert reaching(adapter, ["discourse"]) == []
    code = "".join(file.read_text() for file in (PACKAGE / adapter).rglob("*.py"))
    assert re.findall(r"\b(?:chat|profile|trial)\._\w+", code) == []


def test_no_reasoner_reaches_into_another():
    assert [name for one, other in permutations(REASONERS, 2) for name in reaching(one, [other])] == []


def test_the_reasoners_do_not_reach_into_the_engine():
    used = {name.split(".")[1] for name in reaching("inference.reasoners", ["inference"])}
    assert used == {"reasoners", "hypothesis", "memo"}


def test_no_class_name_has_two_meanings():
    code = "".join(file.read_text() for file in PACKAGE.rglob("*.py"))
    names = Counter(re.findall(r"^class ([A-Z]\w*)", code, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
