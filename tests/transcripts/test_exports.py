"""The files in exports/, and the values here, are model-written in each product's shape."""

import asyncio
import csv
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sayso import Conversation, SaysoError, SaysoWarning
from sayso.transcripts import read_transcripts
from sayso.transcripts.archive import archive_files

pytestmark = pytest.mark.filterwarnings("ignore::sayso.SaysoWarning")
SAMPLES = Path(__file__).parent / "exports"
# Each file's speakers, turn by turn, and its last turn's text and time.
EXPECTED = {
    "anthropic.json": ("user|bot|user", "yes please", None),
    "aws_transcribe.json": ("Speaker 0|Speaker 1", "Two cats.", 1.6),
    "call.srt": ("Tom|Maria|Maria|Tom", "Okay.", "00:00:07.000"),
    "chatgpt_conversations.json": ("user|bot", "Noted.", None),
    "connect_chat.json": ("bot", "How can I help you today?", "2026-04-07T08:45:41.351Z"),
    "contact_lens_voice.json": ("agent|customer", "I need to cancel my plan subscription.", 7.37),
    "intercom.csv": ("customer|agent", "Sure", "2017-11-14 21:46:08"),
    "openai_responses.json": ("user|bot", "None nearby.", None),
    "rasa_sql_events.csv": ("user", "hi", 1.0),
    "slack_day.json": ("Ines Varga|U02BBB222", "nope, swapped & off till Monday", 1709283720.0003),
    "whatsapp_android.txt": (
        "Bob|Ann Lee|Bob|+1 (555) 010-0123|Dr Cara Jane Smith Work Mobile|Ann Lee", "", "12/03/2024, 09:46",
    ),
    "whatsapp_ios.txt": ("Bob|Ann Lee|Cara|+44 7700 900123", "I have a dog", "12/03/2024, 09:44:00"),
    "whatsapp_spaced_times.txt": ("Tom Price|Maria Lopez", "no, sold it", "01/05/2024, 08:49 p. m."),
    "zendesk_comments.json": ("customer|agent", "Sure.", "2024-01-01T00:01:00Z"),
    "zoom_names.vtt": (
        "Tom Price|maria lopez|Tom Price|Ann's iPhone|Polly Smith (she/her)|Jo Bloggs she/her|maria lopez",
        "I have a horse.", "00:00:14.000",
    ),
    "zoom_saved_captions.txt": ("Tom Price|maria lopez", "No, I am away, visiting my sister.", "19:00:28"),
}  # fmt: skip


@pytest.fixture
def said(save):
    """Each conversation's turns as "speaker: text", from a file's text or JSON value."""

    def said(value, name="c.json"):
        path = save(name, value if isinstance(value, str) else json.dumps(value, indent=1))
        return {t.id: [f"{turn.speaker}: {turn.text}" for turn in t.turns] for t in read_transcripts(path)}

    return said


@pytest.mark.parametrize("file", sorted(SAMPLES.iterdir()), ids=lambda file: file.name)
def test_each_export_gives_its_speakers_words_and_times(file):
    [transcript] = read_transcripts(file)
    last = transcript.turns[-1]
    assert ("|".join(turn.speaker for turn in transcript.turns), last.text, last.time) == EXPECTED[file.name]


@pytest.mark.parametrize(
    ("name", "hypothesis", "is_entailed"),
    [
        ("zoom_names.vtt", "Tom Price is pregnant.", False),
        ("zoom_names.vtt", "maria lopez is pregnant.", True),
        ("whatsapp_android.txt", "Ann Lee is vegetarian.", True),
        ("whatsapp_ios.txt", "Ann Lee is vegetarian.", True),
        ("anthropic.json", "The user wants a refund.", True),
        ("zendesk_comments.json", "The customer wants a refund.", True),
    ],
)
def test_verdicts(name, hypothesis, is_entailed):
    chat = Conversation()
    chat.extend(read_transcripts(SAMPLES / name)[0].turns)
    assert (chat.ask(hypothesis).label == "entailed") == is_entailed


def node(parent, role, *parts, kind="text", **more):
    content = {"content_type": kind, "parts": parts}
    return {"parent": parent, "message": {"author": {"role": role}, "content": content, **more}}


def test_chatgpt_gives_the_branch_on_screen_without_its_machinery(said):
    hidden = {"is_visually_hidden_from_conversation": True}
    mapping = {
        "root": {"parent": None, "message": None},
        "context": node("root", "user", "I am a pilot.", metadata=hidden),
        "edited": node("context", "user", {"asset_pointer": "f"}, "I am vegan.", kind="multimodal_text"),
        "first": node("context", "user", "I eat meat."),
        "thought": node("edited", "assistant", kind="thoughts"),
        "call": node("thought", "assistant", "The user is vegan.", recipient="bio"),
        "result": node("call", "tool", "Saved."),
        "reply": node("result", "assistant", "Try tofu.\ue200cite\ue202turn0search1\ue201"),
    }
    chats = [
        {"id": "a", "title": "A", "mapping": mapping, "current_node": "reply"},
        {"id": "b", "title": "B", "mapping": {"1": node("1", "user", "Hi")}, "current_node": None},
    ]
    assert said(chats) == {"a": ["user: I am vegan.", "bot: Try tofu."], "b": ["user: Hi"]}


def test_a_logged_response_has_its_input_and_refusal(said):
    refusal = {"type": "message", "role": "assistant", "content": [{"type": "refusal", "refusal": "No."}]}
    output = [{"type": "reasoning", "summary": []}, {"type": "web_search_call"}, refusal]
    assert said({"id": "r", "input": "Hi", "output": output}) == {"r": ["user: Hi", "bot: No."]}


def slack(ts, user, text, **more):
    return {"type": "message", "ts": f"{ts}.0", "user": user, "text": text, **more}


def test_slack_names_its_people_and_keeps_a_thread_together(said, save, tmp_path):
    people = [{"id": "U1", "profile": {"real_name": "Ann"}}, {"id": "U2", "name": "tom", "profile": {}}]
    save("users.json", json.dumps(people))
    save("channels.json", "[]")
    day = [
        slack(1, "U1", "<@U2> coming to <#C1|lunch>? <!here>", thread_ts="1.0"),
        slack(2, "U1", "Anyone quitting?"),
        slack(3, "U2", "&gt; coming?\n~no~ yes &lt;3", thread_ts="1.0"),
        slack(4, "U2", "", files=[{}]),
        slack(5, "U2", "set the topic", subtype="channel_topic"),
        slack(6, None, "Deployed.", subtype="bot_message", username="CI"),
    ]
    expected = ["Ann: @tom coming to #lunch? @here", "tom: yes <3", "tom: ", "Ann: Anyone quitting?"]
    assert said(day, "general/day.json") == {"day": [*expected, "CI: Deployed."]}
    assert said({"ok": True, "messages": day[::-1]}, "general/day.json") == {
        "day": [*expected, "CI: Deployed."]
    }
    assert archive_files([str(tmp_path)]) == [str(tmp_path / "general/day.json")]


def words(start, text, **more):
    items = []
    for n, word in enumerate(text.split()):
        times = (
            {} if word in ".?" else {"start_time": str(start + n / 2), "end_time": str(start + n / 2 + 0.4)}
        )
        items.append({"alternatives": [{"content": word}], **times, **more})
    return items


def test_transcribe_keeps_a_sentence_whole_when_it_is_talked_over(said):
    spoken = [words(0, "I do not want it ."), words(0.7, "Okay .")]
    channels = [{"channel_label": f"ch_{n}", "items": items} for n, items in enumerate(spoken)]
    job = {"results": {"transcripts": [], "items": [], "channel_labels": {"channels": channels}}}
    assert said(job) == {"c": ["Speaker 0: I do not want it.", "Speaker 1: Okay."]}


def test_transcribe_needs_speakers(said):
    items = words(0, "Hi .", speaker_label="spk_1")
    assert said({"results": {"transcripts": [], "items": items}}) == {"c": ["Speaker 1: Hi."]}
    with pytest.raises(SaysoError, match="does not say who spoke"):
        said({"results": {"transcripts": [], "items": words(0, "Hi .")}})


def test_connect_shows_a_pickers_question_and_not_its_choices(said):
    picker = {"data": {"content": {"title": "What next?", "elements": [{"title": "Cancel my plan"}]}}}
    kind = "application/vnd.amazonaws.connect.message.interactive"
    transcript = [
        {"ParticipantRole": "SYSTEM", "Type": "MESSAGE", "ContentType": kind, "Content": json.dumps(picker)},
        {"ParticipantRole": "CUSTOMER", "Type": "ATTACHMENT"},
        {"ParticipantRole": "CUSTOMER", "Type": "MESSAGE", "Content": "Upgrade"},
    ]
    assert said({"ContactId": "x", "Transcript": transcript}) == {
        "x": ["bot: What next?", "customer: Upgrade"]
    }


def comment(author, body, **more):
    return {"type": "Comment", "author_id": author, "body": body, "public": True, **more}


def test_zendesk_knows_its_requester_and_leaves_out_notes_and_quoted_mail(said):
    mail = "<div>No,&nbsp;keep it.<br>Thanks</div><blockquote><p>Shall I close it?</p></blockquote>"
    comments = [
        comment(2, "Shall I close it?"),
        comment(2, "She is lying.", public=False),
        comment(1, "…", html_body=mail),
        comment(3, "Me too."),
    ]
    ticket = {"id": 7, "requester_id": 1, "collaborator_ids": [3], "comments": comments}
    turns = ["agent: Shall I close it?", "customer: No, keep it.\nThanks", "User 3: Me too."]
    assert said({"tickets": [ticket]}) == {"7": turns}
    users = [{"id": 1, "role": "end-user"}, {"id": 2, "role": "agent"}, {"id": 3, "role": "end-user"}]
    assert said({"comments": comments, "users": users}) == {"c": turns}


def test_zendesk_says_when_it_guesses_the_customer(said):
    with pytest.warns(SaysoWarning, match="first to write was taken for the customer"):
        assert said([comment(5, "Help"), comment(6, "Sure")]) == {"c": ["customer: Help", "agent: Sure"]}


def test_a_chat_inside_a_zendesk_comment_keeps_its_speakers(said):
    chat = "(09:00:01) *** Ann joined: web ***\n(09:00:02) Ann: Hi\n(09:00:09) Bob: Hello"
    ticket = {"requester_id": 1, "comments": [comment(-1, chat, via={"channel": "chat_transcript"})]}
    assert said(ticket) == {"c": ["Ann: Hi", "Bob: Hello"]}


def test_intercom_leaves_out_notes_and_keeps_the_place_of_what_was_redacted(said):
    def part(kind, author, body, **more):
        return {"part_type": kind, "author": {"type": author}, "body": body, **more}

    parts = [
        part("assignment", "bot", None),
        part("note", "admin", "<p>Refuse it.</p>"),
        part("comment", "user", "<p>This message was deleted</p>", redacted=True),
        part("close", "admin", "<p>Done &amp; dusted.</p>"),
    ]
    whole = {
        "id": "9",
        "source": part(None, "lead", "<p>Hi</p>"),
        "conversation_parts": {"conversation_parts": parts},
    }
    assert said(whole) == {"9": ["customer: Hi", "customer: ", "agent: Done & dusted."]}


def test_a_named_field_outranks_an_exports_own():
    [transcript] = read_transcripts(SAMPLES / "intercom.csv", fields={"speaker": "message_author_name"})
    assert [turn.speaker for turn in transcript.turns] == ["Ann", "Bob"]


def test_the_table_that_rasa_writes(said, tmp_path):
    stores = pytest.importorskip("rasa.core.tracker_store")
    from rasa.shared.core.events import BotUttered, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    store = stores.SQLTrackerStore(db=str(tmp_path / "rasa.db"))
    for sender in "ab":
        asked = BotUttered("Tea?", {"buttons": [{"title": "No", "payload": "/deny"}]})
        asyncio.run(store.save(DialogueStateTracker.from_events(sender, [asked, UserUttered("/deny")])))
    with closing(sqlite3.connect(tmp_path / "rasa.db")) as database:
        cursor = database.execute("SELECT * FROM events")
        table = [[column[0] for column in cursor.description], *cursor]
    csv.writer(text := io.StringIO()).writerows(table)
    expected = {sender: ["bot: Tea?", "user: No"] for sender in "ab"}
    assert said(text.getvalue(), "events.csv") == expected
    assert said([dict(zip(table[0], row, strict=True)) for row in table[1:]]) == expected


@pytest.mark.parametrize(
    ("message", "turns"),
    [
        ("Ann: Two things\nBob: I owe you\nand tea", ["Ann: Two things\nBob: I owe you\nand tea"]),
        ("Ann: IMG-1.jpg (file attached)\nMy dog", ["Ann: My dog"]),
        ("Ann: My dog \u200e<attached: 01-PHOTO.jpg>", ["Ann: My dog"]),
        ("Ann: \u200ePOLL:\nLunch?\n\u200eOPTION: I quit (0 votes)", ["Ann: Lunch?"]),
        ("Ann: sí <Se editó este mensaje.>", ["Ann: sí"]),
        ("Ann: \u200eThis message was deleted.", ["Ann: "]),
        ("Ann: \u200eaudio omitted", ["Ann: "]),
        ("Ann: <Multimedia omitido>", []),
        ("Team: \u200eAnn added Bob", []),
        ("Ann changed the group name to Plan: B", []),
    ],
)
@pytest.mark.parametrize("stamp", ["1/5/24, 9:41\u202fp.\u00a0m. - ", "[01.05.24, 21:41:00] "])
def test_what_whatsapp_writes_is_nobodys_words(said, stamp, message, turns):
    assert said(f"{stamp}Bob: Hi\n{stamp}{message}\n", "c.txt") == {"c": ["Bob: Hi", *turns]}


def damaged(value):
    """The value with each of its parts in turn missing, or of another kind."""
    yield from (None, 5, "x", [], {})
    if isinstance(value, dict):
        for key in value:
            yield {other: inner for other, inner in value.items() if other != key}
            yield from (value | {key: inner} for inner in damaged(value[key]))
    elif isinstance(value, list):
        for n, item in enumerate(value):
            yield from ([*value[:n], inner, *value[n + 1 :]] for inner in damaged(item))


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.json")), ids=lambda file: file.name)
def test_a_damaged_export_is_read_or_refused_clearly(save, file):
    refusals = []
    for value in damaged(json.loads(file.read_text())):
        try:
            read_transcripts(save("c.json", json.dumps(value)))
        except SaysoError as error:
            refusals.append(str(error))
    assert refusals
    assert all("c.json" in refusal for refusal in refusals)
