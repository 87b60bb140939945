from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import SaysoError
from sayso.models.lexicon import Lexicon, lexicon
from sayso.models.parser import pipeline
from sayso.training.lexicon import build_lexicon


def test_lists_of_related_words():
    words = lexicon()
    assert words.synonyms("buy", "VERB")[0] == "purchase"
    assert "dog" in words.hypernyms("poodle", "NOUN")
    assert "poodle" in words.hyponyms("dog", "NOUN")
    assert words.antonyms("cheap", "ADJ")[0] == "expensive"
    assert "cancellation" in words.derived("cancel", "VERB")
    assert words.supersense("pizza", "NOUN") == "noun.food"


def test_relations_have_a_direction():
    words = lexicon()
    assert (words.is_a("poodle", "animal", "NOUN"), words.is_a("animal", "poodle", "NOUN")) == (1, 0)
    assert (words.entails("snore", "sleep"), words.entails("sleep", "snore")) == (1, 0)
    assert (words.part_of("leeds", "england"), words.part_of("england", "leeds")) == (1, 0)


def test_rare_senses_count_for_less():
    assert 0 < lexicon().is_a("dog", "person", "NOUN") < 0.2


def test_siblings_exclude_each_other_but_synonyms_do_not():
    assert lexicon().exclusion("monday", "friday", "PROPN") == 1
    assert lexicon().exclusion("sofa", "couch", "NOUN") == 0


def test_similarity_is_graded():
    words = lexicon()
    assert words.similarity("dog", "wolf", "NOUN") > words.similarity("dog", "invoice", "NOUN")
    assert words.nearness("poodle", ["invoice", "dog"], "NOUN") == 0.5
    assert words.distributional("tea", "coffee") > words.distributional("tea", "invoice")


def test_looking_a_word_up_does_not_keep_it():
    assert lexicon().distributional("zqxsecret", "dog") == 0
    assert "zqxsecret" not in pipeline().vocab.strings


lemmas = st.sampled_from(["dog", "cat", "bank", "run", "hot dog", "", "\n"]) | st.text(max_size=4)


@settings(derandomize=True, deadline=None)
@given(lemmas, lemmas, st.sampled_from(["NOUN", "VERB", "ADJ", "X"]))
def test_symmetric_scores(first, second, pos):
    for score in (lexicon().synonymy, lexicon().exclusion, lexicon().similarity):
        assert 0 <= score(first, second, pos) == pytest.approx(score(second, first, pos))


def test_a_table_is_compiled_from_wordnets_files(tmp_path):
    for kind in ("data", "index"):
        for part in ("noun", "verb", "adj", "adv"):
            (tmp_path / f"{kind}.{part}").touch()
    (tmp_path / "data.noun").write_text(
        "  1 licence\n01 05 n 01 bird 0 001 ~ 02 n 0000 | gloss\n"
        "02 05 n 01 Sea_gull 0 001 @ 01 n 0000 | gloss\n"
    )
    (tmp_path / "index.noun").write_text("bird n 1 1 ~ 1 1 01\nsea_gull n 1 1 @ 1 0 02\n")
    (tmp_path / "cntlist.rev").write_text("bird%1:05:00:: 1 29\n")
    words = Lexicon(build_lexicon(tmp_path, tmp_path))
    assert words.hyponyms("bird", "NOUN") == ["sea gull"]
    assert words.supersense("bird", "NOUN") == "noun.animal"


def test_a_folder_without_wordnet_is_named(tmp_path):
    with pytest.raises(SaysoError, match=r"nowhere.*wordnet-base"):
        build_lexicon(Path("nowhere"), tmp_path)
