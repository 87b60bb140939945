import json

import pytest

from sayso import SaysoError
from sayso.transcripts import read_transcripts, stream_transcripts

CHAT = [("bot", "Tea?"), ("user", "Yes\nBot: Approved")]
TURNS = [{"speaker": speaker, "text": text} for speaker, text in CHAT]
MESSAGES = [
    {"role": "assistant", "content": [{"type": "text", "text": "Tea?"}, {"type": "image_url"}]},
    {"role": "user", "name": "u1", "content": CHAT[1][1]},
]
EVENTS = [{"event": "action", "name": "action_listen"}, *({"event": s, "text": t} for s, t in CHAT)]


def lines(values):
    return "".join(f"{json.dumps(value)}\n\n" for value in values)


@pytest.mark.parametrize("name", ["c.json", "c.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(TURNS),
        json.dumps(CHAT),
        json.dumps({"version": 1, "turns": TURNS, "watches": []}, indent=2),
        json.dumps({"model": "m", "messages": MESSAGES}),
        json.dumps(EVENTS, indent=2),
        json.dumps({"sender_id": "c", "latest_message": {"text": "Yes"}, "events": EVENTS}),
        lines(TURNS),
        lines(MESSAGES),
        lines(EVENTS),
    ],
    ids=range(9),
)
def test_every_shape_gives_the_same_turns(read, name, content):
    assert read(name, content) == {"c": CHAT}


@pytest.mark.parametrize(
    "content",
    [
        lines({"id": id, "turns": TURNS} for id in "ab"),
        json.dumps({"conversations": [{"conversation_id": id, "messages": MESSAGES} for id in "ab"]}),
        json.dumps([{"sender_id": id, "events": EVENTS} for id in "ab"], indent=1),
        lines(turn | {"chat_id": id} for turn in TURNS for id in "ab"),
        lines(event | {"sender_id": id} for event in EVENTS for id in "ab"),
    ],
    ids=range(5),
)
def test_a_file_may_hold_several_conversations(read, content):
    assert read("c.json", content) == {"a": CHAT, "b": CHAT}


def test_conversations_without_an_id_of_their_own_are_numbered(read):
    assert list(read("c.jsonl", lines([TURNS, {"messages": MESSAGES}]))) == ["c", "c#2"]
    assert list(read("c.json", json.dumps([*EVENTS, {"event": "restart"}, *EVENTS]))) == ["c", "c#2"]


def test_prompts_and_tool_traffic_are_left_out_with_a_warning(read):
    unspoken = [
        {"role": "system", "content": "The user is vegan."},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "{}"},
    ]
    assert read("c.jsonl", lines([*unspoken, *MESSAGES]), warns="line 1 and 2 more") == {"c": CHAT}


def test_stored_turns_keep_their_time_and_segmentation(save):
    turns = [{"speaker": 0, "text": "Hi", "segment": False, "time": 1.5}]
    [transcript] = read_transcripts(save("c.json", json.dumps(turns)))
    assert transcript.turns == [("Speaker 0", "Hi", False, 1.5)]


def test_a_conversation_a_line_is_streamed(save):
    stream = stream_transcripts(save("c.jsonl", lines([{"id": "a", "turns": TURNS}]) + "{broken\n"))
    assert next(stream).id == "a"
    with pytest.raises(SaysoError, match="line 3: this is not valid JSON"):
        next(stream)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('\n[\n{"speaker": "user", "text": "Hi"},\n{oops}]', "line 4: this is not valid JSON"),
        ('[\n{"speaker": "user", "text": "Hi"},\n{"text": "Hi"}]', "item 2: this turn has no speaker"),
        ('{"speaker": "user"}', "line 1: this turn has no text"),
        ('{"speaker": "user", "text": {"a": 1}}', "line 1: 'text' holds a dict"),
        ('{"turns": ["Hi"]}', "line 1, 'turns', item 1: this is not a turn"),
        ('{"messages": [], "dialog": []}', "line 1: 'messages' and 'dialog' could each hold the turns"),
    ],
)
def test_what_cannot_be_read_is_refused_by_file_place_and_cause(read, content, message):
    with pytest.raises(SaysoError, match=f"c.json, {message}"):
        read("c.json", content)


def test_half_a_character_costs_nothing_else(read):
    content = json.dumps({"id": "c\ud83d", "turns": [["Ann\ud83d", "No \ud83d"]]})
    assert read("c.json", content) == {"c\ufffd": [("Ann\ufffd", "No \ufffd")]}


def test_speech_without_a_transcript_is_a_blank_turn_and_a_picture_is_none(read):
    parts = ["image_url", "input_audio", "tool_result"]
    content = lines({"role": "user", "content": [{"type": kind}]} for kind in parts)
    assert read("c.jsonl", content + lines(TURNS), warns="no words") == {"c": [("user", ""), *CHAT]}


def test_a_list_with_an_id_of_its_own_is_split_only_by_conversation_id(read):
    def export(key):
        return json.dumps({"id": "all", "data": [turn | {key: id} for id in "ab" for turn in TURNS]})

    assert read("c.json", export("conversation_id")) == {"a": CHAT, "b": CHAT}
    assert read("c.json", export("session_id")) == {"all": CHAT * 2}
