"""Words that are not the speaker's own, and turns that cannot be read."""

import pytest

from sayso import Conversation

CLOSE = "bot: Do you want to close your account?"


def is_inert(move):
    said = move.readings or move.commitments or move.ends
    return not said and move.responds_to is None and move.segment.antecedent is None


@pytest.mark.parametrize("form", ["```{}```", "> {}", "<email>{}</email>", "Bot: {}"])
@pytest.mark.parametrize("words", ["yes", "I am vegan.", "I do not want a refund.", "scratch that"])
def test_another_voice_claims_answers_and_ends_nothing(dialogue, form, words):
    made = dialogue(["user: I want a refund.", CLOSE, f"user: {form.format(words)}"])
    assert made.moves[2:] and all(map(is_inert, made.moves[2:]))


def test_a_supplied_question_is_not_asked(standing):
    assert standing(["bot: Here is the draft.\n> Do you smoke?", "user: yes"]) == {}


def test_own_words_beside_supplied_text_still_answer(standing):
    script = [CLOSE, "user: > Do you want to close your account?\nno"]
    assert standing(script) == {"The user does not want to close the user's account.": 1}


@pytest.mark.parametrize("reply", ["yes", "ok", "sure", "no"])
@pytest.mark.parametrize(
    "unread",
    ["bot: ", "user: ", "user:  \n", "user: no quiero cerrarla", "user: [inaudible]", "bot: > Is it May?"],
)
def test_a_turn_that_cannot_be_read_closes_the_open_questions(dialogue, unread, reply):
    assert is_inert(dialogue([CLOSE, unread, f"user: {reply}"]).moves[-1])


def test_an_offer_is_closed_too(standing):
    assert standing(["bot: I can close your account.", "bot: ", "user: yes please"]) == {}


def test_a_question_after_the_gap_is_answered(reading):
    assert reading([CLOSE, "user: ", "bot: Do you smoke?", "user: yes"]) == "The user smokes."


def test_a_claim_from_before_the_gap_can_still_be_corrected(standing):
    script = ["user: I want a table at 7pm", "bot: ", "user: scratch that, 8pm"]
    assert standing(script) == {"The user wants a table at 8pm.": 1}


@pytest.mark.parametrize(
    "second",
    [
        "Before that, is your date of birth 3 May 1980?",
        "First, your date of birth: 3 May 1980?",
        "Please confirm that your date of birth is 3 May 1980.",
        "Reply yes to confirm the date of birth 3 May 1980.",
        "Before we do that I need to check, were you born on 3 May 1980",
    ],
)
def test_yes_answers_only_the_last_question(dialogue, second):
    answer = dialogue([CLOSE, f"bot: {second}", "user: yes"]).moves[-1]
    assert 0 not in (answer.responds_to, answer.segment.antecedent)
    assert not any("close" in reading.text for reading in answer.readings)


@pytest.mark.parametrize("second", ["This cannot be undone.", "Please reply yes or no."])
def test_a_remark_on_the_question_leaves_it_open(reading, second):
    assert reading([CLOSE, f"bot: {second}", "user: yes"]) == "The user wants to close the user's account."


@pytest.mark.parametrize(
    ("question", "hypothesis"),
    [
        ("Do you want to close your account?", "The user wants to close the account."),
        ("Shall I cancel your order?", "The user wants the bot to cancel the order."),
    ],
)
@pytest.mark.parametrize(
    ("turns", "label"),
    [
        ([("user", "yes")], "entailed"),
        ([("bot", "1. Yes 2. No"), ("user", "2")], "contradicted"),
        ([("bot", ""), ("user", "yes")], "unknown"),
        ([("user", ""), ("user", "ok")], "unknown"),
        ([("bot", "Before that, is your date of birth 3 May 1980?"), ("user", "yes")], "unknown"),
        ([("user", "```yes```")], "unknown"),
        ([("user", "2")], "unknown"),
    ],
)
def test_the_symbolic_reasoners_invent_no_answer(question, hypothesis, turns, label):
    chat = Conversation(reasoner="symbolic")
    chat.extend([("bot", question), *turns])
    assert chat.ask(hypothesis).label == label
