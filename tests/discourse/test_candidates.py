"""What is put forward for a profile. A verdict then picks among the wordings, or rejects them all."""

import pytest


@pytest.fixture
def offered(dialogue):
    """Every wording of the last turn's candidates."""

    def offered(script):
        moves = dialogue(script).moves
        turn = moves[-1].segment.turn
        candidates = (c for move in moves if move.segment.turn is turn for c in move.candidates)
        return [turn.cast.reveal(text) for candidate in candidates for text in candidate.wordings]

    return offered


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Do you drive? | user: I take the van to work", "The user drives."),
        ("bot: Do you drive? | user: I walk everywhere", "The user does not drive."),
        ("bot: Do you drive? | user: probably not", "The user does not drive."),
        ("bot: Do you want tea or coffee? | user: I need caffeine", "The user wants coffee."),
        ("bot: When did you buy the kettle? | user: I forget", "The user bought the kettle."),
        ("bot: Is your visit on Monday? | user: No, it's Wednesday.", "The user's visit is on Wednesday."),
        ("bot: Is the boiler new? | user: no idea", "The user does not know whether the boiler is new."),
        ("user: I'm not happy with your service", "The user is not happy with the bot's service."),
        ("user: how do I close my account?", "The user wants to close the user's account."),
        ("user: do you sell stamps?", "The user asks whether the bot sells stamps."),
        ("user: I'll have the soup", "The user wants the soup."),
        ("user: I'd like a pizza. | bot: Large? | user: yes", "The user wants a large pizza."),
        ("user: I need a van. | bot: For how long? | user: two days", "The user needs a van for two days."),
        ("bot: We have a ferry and a flight. | user: I want the cheaper one", "The user wants a ferry."),
        ("user: I don't need a new phone, I just want one", "The user just wants a phone."),
        ("bot: We offer a gold card. | user: I already have that", "The user already has the gold card."),
        (
            "user: a cab for two tomorrow | bot: OK. | user: make that three people",
            "The user wants a cab for three tomorrow.",
        ),
        ("bot: Shall I send €80? | user: no 18", "The user wants the bot to send €18."),
        ("bot: How was your stay? | user: 9", 'Asked how the user\'s stay was, the user answers "9".'),
        ("user: We are moving in June.", "The user is moving in June."),
        ("user: The food was awful.", "The user thinks that the food was awful."),
        ("Ann: Rents are too high. | Ben: I disagree.", "Ben thinks that rents are not too high."),
    ],
)
def test_what_is_implied_is_put_forward(offered, script, expected):
    assert expected in offered(script)


@pytest.mark.parametrize(
    "remark",
    [
        "That's great!",
        "Wow, it looks amazing",
        "The colours are so pretty!",
        "I'm so proud of you.",
        "You are doing a fine job.",
        "Keep it up!",
        "It was there.",
        "How was your weekend?",
        "Talk to you soon!",
    ],
)
def test_small_talk_is_not(offered, remark):
    assert offered(f"Ann: I painted a fence. | Ben: {remark}") == []


def test_a_guess_commits_nobody(standing):
    assert list(standing("bot: Do you drive? | user: I take the van")) == ["The user takes the van."]


def test_a_misparsed_subject_is_not_reworded_away(offered):
    assert offered("bot: Upstairs or down? | Hazel: who here has ever forgotten their anniversary")
