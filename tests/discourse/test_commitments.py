"""Who stands behind what, and until when."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

TABLE = "user: I'm allergic to nuts and I want a table for two at 7pm"
NUTS = "The user is allergic to nuts."


@pytest.mark.parametrize(
    ("correction", "wish"),
    [
        ("scratch that, 8pm", "a table for two at 8pm"),
        ("Scratch that. 8pm", "a table for two at 8pm"),
        ("*three", "a table for three at 7pm"),
        ("no wait, for four", "a table for four at 7pm"),
        ("actually make it 9pm", "a table for two at 9pm"),
    ],
)
def test_a_correction_ends_only_what_it_corrects(standing, correction, wish):
    assert set(standing(f"{TABLE} | user: {correction}")) == {NUTS, f"The user wants {wish}."}


@pytest.mark.parametrize("correction", ["scratch that, 8pm", "scratch that. 8pm"])
def test_a_new_value_picks_the_claim_that_is_scratched(standing, correction):
    claims = standing(f"user: I want a table at 7pm | bot: Do you smoke? | user: no | user: {correction}")
    assert set(claims) == {"The user does not smoke.", "The user wants a table at 8pm."}


def test_the_correcting_move_is_recorded(dialogue):
    made = dialogue(f"{TABLE} | bot: Booked. | user: sorry, 8pm")
    table = next(
        claim for move in made.moves for claim in move.commitments if "7pm" in claim.proposition.text
    )
    assert made.ended_by == {table: made.moves[-1].index}
    assert made.moves[-1].ends == (table,)
    assert made.moves[-1].responds_to == table.move


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("user: I'm a millionaire | user: just kidding", []),
        ("user: I'm a millionaire, jk", []),
        ("user: I'm vegan | bot: ok | user: I'm not vegan", ["The user is not vegan."]),
        ("user: I live in Leeds | user: actually I live in York", ["The user lives in York."]),
        ("user: my name is Sara | user: *Sarah", ["The user's name is Sarah."]),
        ("bot: Do you have kids? | user: no | bot: Noted. | user: actually yes", ["The user has kids."]),
        ("user: I have a cat | user: I have a dog", ["The user has a cat.", "The user has a dog."]),
        ("user: I smoked | user: I don't smoke", ["The user smoked.", "The user does not smoke."]),
        ("bot: Is it Monday? | user: No, Tuesday.", ["It is not Monday.", "It is Tuesday."]),
        (
            "bot: Tea or coffee? | user: neither",
            ["The user does not choose tea.", "The user does not choose coffee."],
        ),
    ],
)
def test_what_still_stands(standing, script, expected):
    assert list(standing(script)) == expected


@pytest.mark.parametrize(
    ("claim", "denial"),
    [
        ("I can come before 5", "I can't come after 5"),
        ("I can come on Monday", "I can't come after Monday"),
        ("I am flying from Paris to Rome", "I am not flying from Rome to Paris"),
        ("I want a ticket from Paris", "I don't want a ticket to Paris"),
        ("I prefer tea to coffee", "I don't prefer coffee to tea"),
        ("I want you to call Ann", "I don't want Ann to call you"),
        ("I have 2 cats and 3 dogs", "I don't have 3 cats and 2 dogs"),
        ("I have 2 cats and 3 dogs", "I don't have 2 dogs"),
        ("I want a dog bed", "I don't want a dog"),
        ("I want butter on the bread", "I don't want bread"),
        ("I want coffee with milk and without sugar", "I don't want coffee with sugar"),
        ("I want some tickets", "I don't want all the tickets"),
        ("The room is big", "The room is not too big"),
        ("I might come", "I might not come"),
    ],
)
def test_a_compatible_denial_ends_nothing(dialogue, claim, denial):
    made = dialogue([f"user: {claim}.", f"user: {denial}."])
    assert all(move.commitments for move in made.moves)
    assert made.ended_by == {}


@pytest.mark.parametrize(
    ("claim", "denial"),
    [
        ("I can come before 5", "I can't come before 5 after all"),
        ("I am flying from Paris to Rome", "I am not flying to Rome from Paris"),
        ("I am flying from Paris to Rome", "I am not flying to Rome"),
        ("I am flying to Rome tomorrow", "I am not flying tomorrow"),
        ("I am free on Monday", "I am not free Monday"),
        ("I have cats and dogs", "I don't have dogs"),
        ("I want a big red car", "I don't want a red car"),
        ("I want to cancel my order", "I don't want to cancel"),
        ("I want a refund", "I don't want a refund any more"),
    ],
)
def test_a_denial_ends_the_claim_that_it_denies(dialogue, claim, denial):
    made = dialogue([f"user: {claim}.", f"user: {denial}."])
    assert made.moves[0].commitments[0] in made.ended_by


def test_a_negation_ends_its_claim_however_far_back(standing):
    between = [f"user: I visited museum number {number}" for number in range(40)]
    claims = standing(["user: I own a boat", *between, "user: I don't own a boat"])
    assert "The user owns a boat." not in claims
    assert len(claims) == 41


@pytest.mark.parametrize(("hedge", "probability"), [("probably", 0.75), ("maybe", 0.5), ("I doubt it", 0.25)])
def test_a_hedge_commits_to_the_plain_claim(standing, hedge, probability):
    assert standing(f"bot: Will you need a car? | user: {hedge}") == {
        "The user will need a car.": probability
    }


@pytest.mark.parametrize(
    "script",
    [
        "user: do I have a balance?",
        "user: if I move I'll sell my car",
        "bot: You are a student. | user: uh-huh",
        "bot: You are a student. | user: ok",
        "bot: Do you smoke? | user: No tengo ni idea de lo que me estás preguntando",
    ],
)
def test_these_commit_to_nothing(standing, script):
    assert standing(script) == {}


def test_a_claim_about_the_other_is_the_speakers_until_taken_up_or_denied(standing):
    guess, claim = "bot: You are a student.", {"The user is a student.": 1.0}
    assert standing(f"{guess} | user: hmm", "bot") == claim
    assert standing(f"{guess} | user: that's right") == claim
    assert standing(f"{guess} | user: no", "bot") == {}
    assert standing(f"{guess} | user: I'm not a student", "bot") == {}


def test_a_claim_shares_the_proposition_of_its_reading(dialogue):
    move = dialogue("user: I own a boat").moves[0]
    assert move.commitments[0].proposition is move.readings[0]


PIECES = [
    "yes",
    "no",
    "not",
    "I",
    "you",
    "we",
    "it",
    "she",
    "there",
    "do",
    "is",
    "have",
    "would",
    "want",
    "or",
    "and",
    "but",
    "what",
    "how many",
    "which",
    "a table",
    "the red one",
    "at 7",
    "Friday",
    "three",
    "my",
    "to",
    ",",
    "?",
    "...",
    "*",
    "no wait",
    "scratch that",
    "me too",
    "probably",
    "both",
    "'s",
    '"',
    "👍",
]
TURNS = st.tuples(
    st.sampled_from(["user", "bot", "Ann"]), st.lists(st.sampled_from(PIECES), min_size=1, max_size=7)
)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.lists(TURNS, min_size=1, max_size=5))
def test_any_dialogue_keeps_the_books(dialogue, turns):
    made = dialogue([f"{speaker}: {' '.join(words)}" for speaker, words in turns])
    for index, move in enumerate(made.moves):
        links = [*move.refers_to, *([] if move.responds_to is None else [move.responds_to])]
        assert move.index == index
        assert all(0 <= link < index for link in links)
        assert all(claim.move < index and made.ended_by[claim] == index for claim in move.ends)
        assert all(claim.move == index and claim.owner == move.segment.speaker for claim in move.commitments)
        assert all(reading.text.rstrip('"').endswith(".") for reading in move.readings)
        assert sum(reading.probability for reading in move.readings) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [
        ("I want 5 meals a week", "drop it to 3 meals", {"The user wants 3 meals a week."}),
        ("I need a table for 4", "can we change that to 6 people", {"The user needs a table for 6."}),
        ("I want to fly on March 3", "make it the 10th", {"The user wants to fly on March 10th."}),
        ("I'm a millionaire", "ok that was a joke obviously", set()),
        ("I own a yacht. I live in Hull", "the yacht thing was a joke", {"The user lives in Hull."}),
    ],
)
def test_a_correction_in_a_whole_sentence_ends_the_claim(standing, first, second, left):
    assert set(standing(f"user: {first} | bot: Sure. | user: {second}")) == left


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("I want a table at 7", "don't move it to 8", "The user wants a table at 7."),
        ("my exam is on monday", "can you move it to friday", "The user's exam is on Monday."),
        ("I paid for the service", "the service was a joke", "The user paid for the service."),
        ("I bought a sofa", "I was lying on the sofa", "The user bought a sofa."),
    ],
)
def test_what_only_looks_like_a_correction_ends_nothing(standing, first, second, kept):
    assert kept in standing(f"user: {first} | bot: Sure. | user: {second}")


def test_a_number_may_follow_a_value_that_has_no_figure(dialogue):
    moves = dialogue("user: I'd like to book a bike service for Saturday. | bot: and for ten.").moves
    assert not moves[-1].ends


@pytest.mark.parametrize("second", ["actually my brother lives in York", "actually I lived in York"])
def test_a_restatement_of_another_subject_or_time_ends_nothing(standing, second):
    assert "The user lives in Leeds." in standing(f"user: I live in Leeds | user: {second}")
