"""Bare numbers and codes, with and without a typed menu."""

import pytest


@pytest.mark.parametrize("reply", ["1", "2", "2.", "#2", "A7X92", "123 456"])
@pytest.mark.parametrize(
    "question",
    ["Are you vegetarian?", "Do you have any pets?", "Do you want 2 tickets?", "Shall I cancel order A7X92?"],
)
def test_a_number_or_code_is_no_answer_to_a_yes_no_question(dialogue, question, reply):
    move = dialogue([f"bot: {question}", f"user: {reply}"]).moves[-1]
    assert (move.readings, move.commitments) == ((), ())


def test_a_number_still_answers_the_other_open_question(reading):
    script = "bot: How many tickets do you need? Are you a member? | user: 3"
    assert reading(script) == "The user needs 3 tickets."


@pytest.mark.parametrize(
    ("menu", "yes", "no"),
    [
        (" 1. Yes 2. No", "1", "2"),
        ("\n1) No\n2) Yes", "2", "1"),
        ("\n1 - Yes\n2 - No", "option 1", "#2"),
        (" (a) Yes (b) No", "A", "b"),
        (" Reply 1 for yes or 0 for no.", "1", "0"),
        (" Press 1 for yes, press 2 for no.", "1", "2."),
        (" (1 for yes, 2 for no)", "1", "2"),
        (" | bot: 1. Yes 2. No", "1", "2"),
    ],
)
def test_a_key_picks_its_own_answer(standing, menu, yes, no):
    asked = f"bot: Are you vegetarian?{menu} | user: "
    assert standing(asked + yes) == {"The user is vegetarian.": 1}
    assert standing(asked + no) == {"The user is not vegetarian.": 1}
    assert standing(asked + "7") == {}


@pytest.mark.parametrize(
    ("menu", "picked"),
    [
        ("Reply 1 for billing, 2 for support or 3 to cancel.", "The user wants support."),
        ("Press 1 to pay or 2 to cancel your order.", "The user wants to cancel the user's order."),
        ("To pay, press 1. To speak to a person, press 2.", "The user wants to speak to a person."),
        ("What would you like?\n1) Tea\n2) a coffee\n3) Water", "The user wants a coffee."),
        ("1. A refund\n2. a voucher\nWhich do you want?", "The user wants a voucher."),
    ],
)
def test_a_key_picks_its_own_option_and_no_other(standing, menu, picked):
    assert standing([f"bot: {menu}", "user: 2"]) == {picked: 1}


def test_a_list_before_another_question_is_no_menu(reading):
    script = ["bot: Bring these:\n1. A passport\n2. A photo\nHow many tickets do you need?", "user: 2"]
    assert reading(script) == "The user needs 2 tickets."


def test_a_menu_is_out_of_reach_after_a_blank_turn(standing):
    assert standing("bot: Reply 1 to pay or 2 to cancel. | bot:  | user: 2") == {}


def test_the_options_are_not_the_bots_own_replies(standing):
    assert standing("user: Is the shop open? | bot: Do you mean today? 1. Yes 2. No", "bot") == {}
