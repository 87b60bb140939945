"""The pipeline is trimmed to save memory, which must change no parse."""

import random
from pathlib import Path

from sayso.models.downloads import pipeline_folder
from sayso.models.packed import PackedMap
from sayso.models.parser import pipeline
from sayso.settings import settings

CHAT = [
    "i dont wanna pay, y'all cancelled it :(",
    "Who did you say she's gonna give the geese to?",
    "qzxv 😞 £5",
]


def parses(nlp, texts):
    for text in texts:
        with nlp.memory_zone():
            yield [(t.text, t.lemma_, t.pos_, t.tag_, t.dep_, t.head.i, t.rank) for t in nlp(text)]


def test_it_parses_as_the_whole_pipeline_does(monkeypatch):
    texts = [
        *CHAT,
        *(Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8").split("\n\n"),
        *CHAT,
    ]
    trimmed = pipeline()
    monkeypatch.setattr(settings, "pipeline", str(pipeline_folder()))
    assert len(trimmed.vocab.strings) < len(pipeline().vocab.strings) / 10
    assert list(parses(trimmed, texts)) == list(parses(pipeline(), texts))


def test_a_packed_map_answers_as_its_dict_does():
    dice = random.Random(0)
    for size in range(50):
        table = {dice.getrandbits(dice.choice([4, 64])): dice.randrange(20_000) for _ in range(size)}
        packed = PackedMap(table)
        keys = [0, 2**64 - 1, *(key + step for key in table for step in (-1, 0, 1))]
        assert [packed.get(key, -1) for key in keys] == [table.get(key, -1) for key in keys]
        assert dict(packed) == table and len(packed) == len(table)
