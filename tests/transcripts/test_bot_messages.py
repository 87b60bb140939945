import asyncio

import pytest

from sayso import Conversation
from sayso.transcripts.rasa.events import read_dialogues

ASKED = "Do you want to cancel your plan?"
CHOICES = [("Yes, cancel my plan", "c1"), ("No", "c2")]


def each(shape):
    return [shape(title, payload) for title, payload in CHOICES]


def plain(text):
    return {"type": "plain_text", "text": text}


def card(content):
    return {"attachments": [{"contentType": "application/vnd.microsoft.card", "content": content}]}


def whatsapp(action):
    return {"type": "interactive", "interactive": {"body": {"text": ASKED}, "action": action}}


SECTION = {"type": "section", "text": plain(ASKED)}
SLACK_OPTIONS = each(lambda t, p: {"text": plain(t), "value": p})
CUSTOM = {
    "telegram": {
        "text": ASKED,
        "reply_markup": {"inline_keyboard": each(lambda t, p: [{"text": t, "callback_data": p}])},
    },
    "slack buttons": {
        "blocks": [
            SECTION,
            {"type": "actions", "elements": [{"type": "button", **option} for option in SLACK_OPTIONS]},
        ]
    },
    "slack select": {
        "blocks": [
            SECTION
            | {"accessory": {"type": "static_select", "placeholder": plain("Pick"), "options": SLACK_OPTIONS}}
        ]
    },
    "slack attachment": {
        "text": ASKED,
        "attachments": [
            {"actions": [{"text": "Pick", "options": each(lambda t, p: {"text": t, "value": p})}]}
        ],
    },
    "hero card": card(
        {"text": ASKED, "buttons": each(lambda t, p: {"type": "imBack", "title": t, "value": p})}
    ),
    "adaptive card": card(
        {
            "body": [{"type": "TextBlock", "text": ASKED}],
            "actions": each(lambda t, p: {"title": t, "data": {"msteams": {"text": p}}}),
        }
    ),
    "suggested actions": {
        "text": ASKED,
        "suggestedActions": {"actions": each(lambda t, p: {"title": t, "value": p})},
    },
    "facebook": {
        "attachment": {"payload": {"text": ASKED, "buttons": each(lambda t, p: {"title": t, "payload": p})}}
    },
    "whatsapp buttons": whatsapp(
        {"buttons": each(lambda t, p: {"type": "reply", "reply": {"id": p, "title": t}})}
    ),
    "whatsapp list": whatsapp(
        {"button": "Pick", "sections": [{"title": "Plans", "rows": each(lambda t, p: {"id": p, "title": t})}]}
    ),
    "mattermost": {
        "message": ASKED,
        "props": {"actions": each(lambda t, p: {"name": t, "integration": {"context": {"action": p}}})},
    },
    "rocket.chat": {"text": ASKED, "attachments": [{"actions": each(lambda t, p: {"text": t, "msg": p})}]},
    "a widget": {"text": ASKED, "payload": "dropDown", "data": each(lambda t, p: {"label": t, "value": p})},
}


def turns(data, *replies, text=None):
    events = [{"event": "bot", "text": text, "data": data}, *({"event": "user", "text": r} for r in replies)]
    [dialogue] = read_dialogues(events)
    return [(turn.speaker, turn.text) for turn in dialogue]


def label(turns):
    chat = Conversation()
    chat.extend(turns)
    return chat.ask("The user wants to cancel their plan.").label


def buttons(*titles):
    return {"buttons": [{"title": title, "payload": f"/{title}"} for title in titles]}


@pytest.mark.parametrize("channel", CUSTOM)
def test_a_title_is_said_by_whoever_clicks_it_and_never_by_the_bot(channel):
    for title, payload in CHOICES:
        assert turns({"custom": CUSTOM[channel]}, payload) == [("bot", ASKED), ("user", title)]


def test_the_card_that_rasa_builds_for_google_chat():
    hangouts = pytest.importorskip("rasa.core.channels.hangouts")
    custom = hangouts.HangoutsOutput._text_button_card(ASKED, each(lambda t, p: {"title": t, "payload": p}))
    assert turns({"custom": custom}, "c2") == [("bot", ASKED), ("user", "No")]


@pytest.mark.parametrize("payloads", [("1", "2"), (1, 2), ("2", "1"), ("yes", "sure")])
def test_a_click_gets_its_titles_verdict_whatever_its_payload(payloads):
    data = {"buttons": [{"title": t, "payload": p} for t, p in zip(("Yes", "No"), payloads, strict=True)]}
    assert [label(turns(data, str(p), text=ASKED)) for p in payloads] == ["entailed", "contradicted"]


def test_a_label_that_was_not_clicked_decides_nothing():
    keys = [
        [{"text": "I want to cancel my plan", "callback_data": "a"}, {"text": "Other", "callback_data": "b"}]
    ]
    custom = {"text": "How can I help?", "reply_markup": {"inline_keyboard": keys}}
    assert label(turns({"custom": custom}, "b")) == "unknown"


def test_a_number_is_no_yes_once_rasa_has_emptied_the_buttons():
    channels = pytest.importorskip("rasa.core.channels.channel")

    class TextOnly(channels.OutputChannel):  # As Twilio's is.
        async def send_text_message(self, *_, **__):
            pass

    data = buttons("Yes", "No")
    asyncio.run(TextOnly().send_response("ann", {"text": ASKED, **data}))
    assert data == {"buttons": [{}, {}]}
    for reply in ("1", "2", "2.", "/No"):
        assert turns(data, reply, text=ASKED) == [("bot", ASKED), ("user", "")]
    assert label(turns(data, "2", text=ASKED)) == "unknown"
    assert label(turns(data, "yes", text=ASKED)) == "entailed"


@pytest.mark.parametrize(
    ("question", "data", "reply", "said"),
    [
        (ASKED, buttons("Yes", "No"), "2", "No"),
        (ASKED, buttons("Yes", "No"), "Option 1.", "Yes"),
        (ASKED, buttons("Yes", "No"), "3", "3"),
        (ASKED, buttons("1. Yes", "0. No"), "0", "0. No"),
        ("Table for?", buttons("2", "4"), "2", "2"),
        ("How many children?", buttons("None", "Skip"), "2", "2"),
        ("Your floor?", buttons("Skip"), "1", "1"),
        (ASKED, {"buttons": [{"title": title, "payload": "/go"} for title in ("Yes", "No")]}, "/go", ""),
        (ASKED, {"custom": {"reply_markup": {"keyboard": [["Yes", {"text": "No"}]]}}}, "No", "No"),
    ],
)
def test_a_reply_picks_a_choice_only_if_it_can_mean_nothing_else(question, data, reply, said):
    assert turns(data, reply, text=question) == [("bot", question), ("user", said)]


def test_a_cards_facts_are_no_choices():
    assert turns({"custom": card({"facts": [{"title": "Guests", "value": "5"}]})}, "5")[1] == ("user", "5")
