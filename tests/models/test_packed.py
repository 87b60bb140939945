"""Tables that stand in for large dicts."""

import random

import pytest

from sayso.models.packed import PackedWords


@pytest.mark.parametrize("seed", range(5))
def test_packed_words_answer_as_a_dict_does(seed):
    dice = random.Random(seed)
    texts = ["".join(dice.choices("ab é▁😀\0", k=dice.randint(1, 5))) for _ in range(400)]
    table = {word: dice.random() for word in texts[:200]}
    packed = PackedWords(list(table), list(table.values()))
    assert list(packed.items()) == list(table.items())
    assert [packed.word_at(place) for place in range(len(packed))] == list(table)
    for text in texts:
        assert (text in packed, packed.get(text, -1)) == (text in table, table.get(text, -1))
        assert packed.opening(text) == {word: table[word] for word in table if text.startswith(word)}
