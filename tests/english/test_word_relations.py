from itertools import permutations

import pytest

from sayso import Conversation
from sayso.english.word_relations import plain_verb, relate


@pytest.mark.parametrize(
    ("first", "relation", "second", "pos"),
    [
        ("sofa", "same", "couch", "NOUN"),
        ("flat", "same", "apartment", "NOUN"),
        ("poodle", "narrower", "pet", "NOUN"),
        ("leeds", "narrower", "england", "PROPN"),
        ("snore", "narrower", "sleep", "VERB"),
        ("like", "broader", "love", "VERB"),
        ("cheap", "opposite", "expensive", "ADJ"),
        ("red", "incompatible", "blue", "ADJ"),
    ],
)
def test_the_strongest_relation(first, relation, second, pos):
    scores = relate(first, second, pos)._asdict()
    assert max(scores, key=scores.get) == relation
    assert scores[relation] > 0.3


@pytest.mark.parametrize(("first", "second", "pos"), [("finger", "hand", "NOUN"), ("bake", "make", "VERB")])
def test_what_implies_nothing(first, second, pos):
    assert relate(first, second, pos).narrower == 0


def test_narrower_one_way_is_broader_the_other():
    for first, second in permutations(["poodle", "dog", "pet", "animal", "love", "like", "mum", "mother"], 2):
        assert relate(first, second, "NOUN").narrower == relate(second, first, "NOUN").broader


def test_a_preposition_can_change_the_verb():
    assert [plain_verb("look", uses) for uses in (["subj", "for"], ["subj", "at"])] == ["want", "look"]


@pytest.mark.parametrize("reasoner", ["alignment", "natural_logic", "patterns"])
def test_every_reasoner_knows_the_listed_words(reasoner):
    chat = Conversation(reasoner=reasoner)
    chat.add("user", "I visited my granny.")
    assert chat.ask("The user visited their grandmother.").label == "entailed"
