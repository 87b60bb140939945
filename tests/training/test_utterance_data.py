"""The data of the act and disfluency networks. Only the last test needs torch."""

import json
from random import Random

import pytest

from sayso.errors import SaysoError
from sayso.evaluation.annotated import read_annotated
from sayso.language.taxonomy import Act
from sayso.training.dialogues import Material, material, restyled, spoken_rows
from sayso.training.fragments import utterances_of
from sayso.training.restarts import Restarts
from sayso.training.typed import weakly_labelled, written


def annotated(tmp_path, *utterances):
    path = tmp_path / "calls.jsonl"
    path.write_text(json.dumps({"utterances": [{"speaker": "A", **u} for u in utterances]}))
    return path


def test_acts_are_read_by_name_or_by_tag(tmp_path):
    path = annotated(
        tmp_path, {"text": "Um, no.", "act": "nn", "disfl": "FO"}, {"text": "Hi", "act": "hedge"}
    )
    (rows,) = read_annotated(path)
    assert [(row.acts, row.disfl) for row in rows] == [({Act.NO_ANSWER}, "FO"), ({Act.HEDGE}, "?")]


@pytest.mark.parametrize(
    ("utterance", "message"),
    [
        ({"text": "a b", "disfl": "O"}, "each of 2 words"),
        ({"text": "a", "act": "zz"}, "'zz'"),
        ({}, "'text'"),
    ],
)
def test_a_bad_line_is_named(tmp_path, utterance, message):
    with pytest.raises(SaysoError, match=f"line 1.*{message}"):
        read_annotated(annotated(tmp_path, utterance))


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(SaysoError, match="no annotated dialogues"):
        material(tmp_path)


def test_form_narrows_down_the_acts_of_typed_text():
    rows = weakly_labelled(
        [("bot", "It is late. Shall I wait?"), ("user", "no"), ("user", "cancel the taxi")]
    )
    assert Act.YES_NO_QUESTION not in rows[0].acts
    assert [row.acts for row in rows[1:]] == [{Act.YES_NO_QUESTION}, {Act.NO_ANSWER}, {Act.ACTION_DIRECTIVE}]


def test_letters_follow_words_through_spelling_and_restyling(tmp_path):
    (rows,) = read_annotated(annotated(tmp_path, {"text": "Um, idk.", "disfl": "FO"}))
    (spoken,) = spoken_rows(rows)
    assert restyled(spoken, "bare", Random(0)) == [("um", "F"), ("i", "O"), ("don't", "O"), ("know", "O")]


def test_an_added_restart_leaves_the_fluent_words_as_they_were():
    fluent = spoken_rows(weakly_labelled([("user", "I fly to Rome on Monday. We drive to Bath on Friday.")]))
    restarts = Restarts(fluent, Random(0))
    for _ in range(30):
        tokens = restarts.added_to(fluent[0]).tokens
        assert len(tokens) > len(fluent[0].tokens)
        assert tuple(token for token in tokens if token[1] == "O") == fluent[0].tokens


def test_trained_networks_load_in_the_reader(tmp_path):
    pytest.importorskip("torch")
    from sayso.training.acts import train_acts
    from sayso.training.disfluency import train_disfluency

    few = [spoken_rows(rows) for _, rows in written("talk.txt")][:12]
    for train in (train_acts, train_disfluency):
        train(Material(few, few, few), tmp_path, 1, print)
    turns = [("bot", "Do you drive?"), ("user", "no")]
    assert utterances_of(turns, tmp_path)[-1].act_scores != utterances_of(turns, None)[-1].act_scores
