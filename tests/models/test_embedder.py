import json
from pathlib import Path

from sayso.models.embedder import embed

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())["embedder"]


def test_the_graph_matches_transformers():
    for vector, expected in zip(embed(list(REFERENCE)), REFERENCE.values(), strict=True):
        assert vector @ expected > 0.99


def test_a_vector_does_not_depend_on_its_company():
    first, second = REFERENCE
    assert (embed([first])[0] == embed([second, first, ""])[1]).all()
