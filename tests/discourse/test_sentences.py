"""Whole sentences, put in the third person with their pronouns filled in."""

import pytest


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("user: I live in Leeds and work in York", "The user lives in Leeds, and the user works in York."),
        ("user: I don't have my card", "The user does not have the user's card."),
        ("user: I'd like a refund", "The user wants a refund."),
        (
            "user: My wife and I live in Hull. We have two kids.",
            "The user and the user's wife have two kids.",
        ),
        ("user: I wish I lived by the sea", "The user wishes the user lived by the sea."),
        ("user: i heard id been picked", "The user heard the user had been picked."),
        ("user: Keeping my plants alive is hard.", "Keeping the user's plants alive is hard."),
        ("user: looking for a flat that is quiet", "The user is looking for a flat that is quiet."),
        ("bot: We ship to Norway.", "The bot ships to Norway."),
        ("Ann: Hello | Ben: You were late.", "Ann was late."),
        ("user: you never know what you'll find", "One never knows what one will find."),
        ('user: she said "I love you"', 'She said "I love you".'),
    ],
)
def test_participants_are_named_and_verbs_agree(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("user: need a refund", "The user needs a refund."),
        ("user: gonna sell the flat", "The user is going to sell the flat."),
        ("user: can't log in", "The user cannot log in."),
        ("user: looking for a cheap hotel", "The user is looking for a cheap hotel."),
        ("user: don't cancel my order", "The user does not want the bot to cancel the user's order."),
        ("user: can you resend the invoice?", "The user wants the bot to resend the invoice."),
        ("user: table for two at 7pm", "The user wants a table for two at 7pm."),
    ],
)
def test_dropped_subjects_and_orders(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Do you smoke?", "The bot asks whether the user smokes."),
        ("bot: Where did you buy it?", "The bot asks where the user bought it."),
        ("bot: Does the museum close at five?", "The bot asks whether the museum closes at five."),
        ("bot: Have the boots been worn?", "The bot asks whether the boots have been worn."),
        ("user: do you have vegan options", "The user asks whether the bot has vegan options."),
    ],
)
def test_questions_are_reported(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("user: I moved to Ghent. | bot: Nice. | user: i work there", "The user works in Ghent."),
        ("bot: I found the order. | user: cancel it", "The user wants the bot to cancel the order."),
        (
            "user: My sister is a nurse. | bot: I see. | user: She lives in Bath.",
            "The user's sister lives in Bath.",
        ),
        ("user: I bought some boots. | user: they leak", "The boots leak."),
        ("Ann: My laptop is new. | Ben: mine is broken", "Ben's laptop is broken."),
        ("user: I have a car. | user: it is raining", "It is raining."),
        ("user: My brother met my uncle. | user: he is ill", "He is ill."),
    ],
)
def test_pronouns_across_turns(reading, script, expected):
    assert reading(script) == expected


def test_a_pronoun_links_to_the_move_that_holds_its_referent(dialogue):
    made = dialogue("user: My sister is a nurse. | bot: I see. | user: She lives in Bath.")
    assert made.moves[-1].refers_to == (0,)


@pytest.mark.parametrize(
    "text",
    [
        "However, the company said it would cut 300 jobs, and its shares fell 4%.",
        "The US Senate passed the bill on Tuesday.",
        "Two men were trapped in a gold mine for nine days.",
    ],
)
def test_news_passes_through_unchanged(reading, text):
    assert reading(f"text: {text}") == text


def test_a_joined_negative_predicate_is_no_order(standing):
    claims = standing("user: Guests pay a fee and don't feed the horses.")
    assert list(claims) == ["Guests pay a fee.", "Guests do not feed the horses."]
