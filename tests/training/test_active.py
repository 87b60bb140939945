"""Fragment training and active learning, on a small part of the written examples."""

import pytest

from sayso.errors import SaysoError
from sayso.evaluation.fragments import LabelledFragment
from sayso.language.taxonomy import Nsu
from sayso.training.active import Labelling, candidates_in, simulate
from sayso.training.fragment_sources import written_fragments
from sayso.training.fragments import examples_of, fitted, own_examples, save, utterances_of
from sayso.transcripts import Message, Transcript

JARGON = (("bot", "Is the line working?"), ("user", "five by five"))


@pytest.fixture(scope="module")
def examples():
    return examples_of(written_fragments()[::8], 1.0)


def transcript(*turns):
    return Transcript("t", [Message(*turn) for turn in turns])


def test_the_written_examples_cover_every_class():
    assert {fragment.nsu for fragment in written_fragments()} == {None, *Nsu}


def test_a_users_label_reaches_the_reader(examples, tmp_path):
    own = own_examples([LabelledFragment(JARGON, Nsu.AFFIRMATIVE_ANSWER)])
    save(fitted([*examples, *own]), tmp_path)
    assert utterances_of(JARGON, None)[-1].nsu != Nsu.AFFIRMATIVE_ANSWER
    assert utterances_of(JARGON, tmp_path)[-1].nsu == Nsu.AFFIRMATIVE_ANSWER


def test_a_model_of_another_format_is_refused(examples, tmp_path):
    save(fitted(examples), tmp_path).with_suffix(".json").write_text('{"format": 99}')
    with pytest.raises(SaysoError, match=r"nsu\.json has format 99"):
        utterances_of(JARGON, tmp_path)


def test_the_least_certain_fragment_comes_first_and_only_once():
    plain = transcript(("bot", "Do you smoke?"), ("user", "no"))
    pool = candidates_in([plain, transcript(*JARGON), plain], None)
    assert [candidate.turns[-1][1] for candidate in Labelling(pool, [], None)] == ["five by five", "no"]


def test_the_simulation_learns_from_more_labels(examples):
    curves = simulate(examples[::2], examples[1::2], (20, 60), runs=1)
    assert curves["least_certain"][20] == curves["random"][20]
    assert all(curve[60] > curve[20] for curve in curves.values())
