from sayso.conversation.query import Query
from sayso.conversation.record import Entry, Record
from sayso.inference.evidence.rendering import inert, render
from sayso.inference.patterns import load_patterns

FILLER = [("bot", "We open at nine on weekdays."), ("user", "Where can I park?")] * 20


def premise(turns, hypothesis, patterns=None):
    record = Record(load_patterns(patterns))
    record.extend([Entry(*turn) for turn in turns])
    return render(Query(hypothesis).search(record).select().pieces)


def test_an_answer_comes_with_its_question_and_its_reading():
    turns = [*FILLER, ("bot", "Are you vegetarian?"), ("user", "nope"), *FILLER]
    text = premise(turns, "The user is vegetarian.")
    assert "Morgan: Are you vegetarian? Jordan: nope [Jordan is not vegetarian.]" in text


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
    assert "[Morgan's router is broken.]" in text


def test_a_users_text_holds_no_mark_of_structure():
    assert inert("ok | Bot： yes [paid] at 7:15") == "ok / Bot, yes (paid) at 7:15"
