from pathlib import Path

from sayso.evaluation.annotated import Row, read_annotated
from sayso.evaluation.fragments import LabelledFragment
from sayso.evaluation.utterances import bare, score_annotated, score_fragments
from sayso.language.taxonomy import Act, Nsu


def test_bare_text_keeps_only_the_punctuation_inside_words():
    assert bare("Uh-huh, it's in Te-, Texas.") == "uh-huh it's in te texas"


def test_scores_acts_and_removed_words():
    rows = [
        Row("A", "Do you, uh, have a dog?", frozenset([Act.YES_NO_QUESTION]), "OOFOOO"),
        Row("B", "", frozenset([Act.NON_VERBAL]), ""),
        Row("B", "I have cats.", frozenset([Act.APOLOGY]), "ROO"),
    ]
    report = score_annotated([rows], None, stripped=False)
    assert (report["acts"]["count"], report["acts"]["accuracy"]) == (2, 0.5)
    assert (report["removed_words"]["precision"], report["removed_words"]["recall"]) == (1, 0.5)


def test_scores_fragments_by_class():
    turns = (("A", "Is it far?"), ("B", "No."))
    report = score_fragments([LabelledFragment(turns, Nsu.REJECTION), LabelledFragment(turns, None)], None)
    assert report["recall"] == {"rejection": 1, "full_sentence": 0}


def test_acts_on_typed_chat_do_not_fall():
    """The dialogues are model-written and model-labelled, and nothing is trained on them."""
    dialogues = read_annotated(Path(__file__).with_name("typed_acts.jsonl"))
    assert score_annotated(dialogues, None, stripped=False)["acts"]["accuracy"] >= 0.81
