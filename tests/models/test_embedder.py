import json
from pathlib import Path

from sayso.models.embedder import _recent, embed, read

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())["embedder"]


def test_the_graph_matches_transformers():
    for vector, expected in zip(embed(list(REFERENCE)), REFERENCE.values(), strict=True):
        assert vector @ expected > 0.99


def test_a_vector_does_not_depend_on_its_company():
    first, second = REFERENCE
    alone = embed([first])[0]
    _recent.boxes.cache_clear()
    assert (alone == embed([second, first, ""])[1]).all()


def test_a_text_that_was_just_read_has_the_same_vector():
    _recent.boxes.cache_clear()
    fresh = embed(["Is it far? "])
    _recent.boxes.cache_clear()
    read("Is it far?")
    assert (embed(["Is it far? "]) == fresh).all()
    assert _recent.boxes.cache_info().currsize == 1
