import numpy as np
import pytest

from sayso.conversation.query import Query
from sayso.conversation.record import Entry, Record
from sayso.inference.evidence.rendering import Passage, Run, inert
from sayso.inference.evidence.search import Search
from sayso.inference.reasoners.patterns import load_patterns

FILLER = [("bot", "We open at nine on weekdays."), ("user", "Where can I park?")] * 20


def premise(turns, hypothesis, patterns=None):
    record = Record(load_patterns(patterns))
    record.extend([Entry(*turn) for turn in turns])
    query = Query(hypothesis)
    return query.wording(record).passage(query.search(record).select().pieces).text


def test_an_answer_comes_with_its_question():
    turns = [*FILLER, ("bot", "Are you vegetarian?"), ("user", "nope"), *FILLER]
    text = premise(turns, "The user is vegetarian.")
    assert "Bot: Are you vegetarian? User: nope" in text


def test_a_claim_comes_with_its_correction():
    turns = [("user", "I have two children."), ("bot", "Noted."), ("user", "*three"), *FILLER]
    assert "three" in premise(turns, "The user has two children.")


def test_a_wish_comes_with_a_later_one_that_names_nothing_of_it():
    first, second = "Show me hotels in Porto with a pool.", "Are there hotels in Faro?"
    turns = [("user", first), ("bot", "I'm sorry, there are none."), *FILLER[:8], ("user", second), *FILLER]
    assert "Faro" in premise(turns, "The user wants to stay in Porto.")


def test_an_unrelated_dialogue_gives_no_evidence():
    assert premise(FILLER, "The user is allergic to shellfish.") == ""


def test_the_premise_does_not_grow_with_the_dialogue():
    turns = [("user", f"I visited my aunt number {number} in Leeds.") for number in range(200)]
    text = premise(turns, "The user has an aunt in Leeds.")
    assert 0 < len(text) < 700


def test_what_a_users_pattern_derives_is_evidence(tmp_path):
    (tmp_path / "patterns.yml").write_text("version: 1\npatterns:\n  - borked => broken\n")
    text = premise(
        [("user", "My router is borked.")], "The user's router is broken.", tmp_path / "patterns.yml"
    )
    assert "[The user's router is broken.]" in text


def test_a_users_text_holds_no_mark_of_structure():
    assert inert("ok | Bot： yes [paid] at 7:15") == "ok / Bot, yes (paid) at 7:15"


def test_structure_is_shown_to_the_reader():
    turns = [
        ("bot", "Which plan? 1. Basic 2. Family"),
        ("user", "2"),
        ("bot", ""),
        ("user", "Plan:\n> basic"),
    ]
    assert premise(turns, "The user wants the family plan.") == (
        "Bot: Which plan? 1. Basic 2. Family User: 2 [Family, please] "
        "[missing turn] User: Plan, [quoted: basic]"
    )


@pytest.mark.parametrize(
    ("written", "tagged", "value"),
    [
        ("ID: KQ-48-B.", "Q-48", "KQ-48-B"),
        ("mail: jo.b+x@example.com, thanks", "example", "jo.b+x@example.com"),
        ("it was -4 and cost $1,200.50!", "200", "$1,200.50"),
        ("it was -4 and cost $1,200.50!", " 4", "-4"),
        ("ring (555) 0199", "555) 0199", "(555) 0199"),
        ("at Ann's,\n 2  Elm Row", "2 Elm Row", "2  Elm Row"),
        ("at Ann's", "Ann", "Ann"),
        ("in Ｋobe: yes", "Kobe", "Ｋobe"),
    ],
)
def test_a_value_comes_back_whole_and_as_written(written, tagged, value):
    passage = Passage(f"User: {inert(written)}", (Run(6, inert(written), written),))
    start = passage.text.index(tagged.strip())
    assert passage.as_written(start, start + len(tagged.strip())) == value
    assert passage.as_written(0, 4) == ""


def faint_premises(turns, hypothesis, at=None):
    """With a lead to every piece, so that the test does not depend on the gate's weights."""
    record = Record(load_patterns(None))
    record.extend([Entry(*turn) for turn in turns])
    wording = Query(hypothesis).wording(record)
    search = Search(record.index(), wording.hypothesis, leads=lambda start, stop: np.ones(stop - start))
    return {wording.passage(selection.pieces).text for selection in search.faint_turns(at)}


def test_a_faint_turn_stands_alone_but_another_partys_comes_with_the_reply():
    turns = [("user", "Good morning."), ("bot", "The shop opens at nine."), ("user", "That is late.")]
    assert faint_premises(turns, "The user keeps ferrets.", at=1) >= {"User: Good morning."}
    premises = faint_premises(turns, "The user keeps ferrets.")
    assert "User: Good morning." in premises
    assert any(text.endswith("Bot: The shop opens at nine. User: That is late.") for text in premises)


def test_nothing_is_faint_beside_strong_evidence():
    assert faint_premises([*FILLER[:2], ("user", "I keep ferrets.")], "The user keeps ferrets.") == set()


@pytest.mark.parametrize(("hypothesis", "is_whole"), [("The user is ?x", True), ("The user is tall.", False)])
def test_only_a_pattern_gets_the_whole_budget_for_slight_evidence(hypothesis, is_whole):
    record = Record(load_patterns(None))
    record.extend([Entry(*turn) for turn in FILLER[:12]])
    wording = Query(hypothesis).wording(record)
    search = Search(record.index(), wording.hypothesis, leads=lambda start, stop: np.ones(stop - start))
    assert (len(search.select().pieces) == 12) == is_whole
