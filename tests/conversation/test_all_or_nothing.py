"""A call that fails, or is stopped, leaves the conversation as it was."""

from contextlib import suppress
from itertools import count

import pytest

from sayso import Conversation, SaysoError
from sayso.interruption import interruptible

REFUND = "The user wants a refund."
CALLS = {
    "add": lambda chat: chat.add("user", "I want a refund. I live in Leeds."),
    "extend": lambda chat: chat.extend([("bot", "Shall I refund you?"), ("user", "yes")]),
    "forget": lambda chat: chat.forget(0),
}


def stop_at(step):
    steps = count()

    def check():
        if next(steps) == step:
            raise TimeoutError

    return interruptible(check)


def listened_to(talk):
    chat, heard = talk("user: I have a cat."), []
    chat.watch("refund", REFUND, on_change=lambda change: heard.append(change.verdict.label))
    chat.on_claim(lambda claim: heard.append((claim.text, claim.until)))
    return chat, heard


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_retry_after_a_stop_at_any_point_gives_one_whole_result(talk, call):
    sound, expected = listened_to(talk)
    call(sound)
    assert expected
    chat, heard = listened_to(talk)
    before = chat.to_dict()
    for step in count():
        with suppress(TimeoutError), stop_at(step):
            call(chat)
            break
        assert (chat.to_dict(), heard) == (before, [])
    assert step > 0
    assert (chat.to_dict(), heard) == (sound.to_dict(), expected)


def test_a_turn_is_not_kept_when_a_model_is_missing(tmp_path):
    chat = Conversation(models=tmp_path)
    chat.watch("refund", REFUND)
    (tmp_path / "adapter-base.safetensors").write_text("damaged")
    with pytest.raises(SaysoError, match="damaged"):
        chat.add("user", "I want a refund.")
    assert chat.turns == []
    (tmp_path / "adapter-base.safetensors").unlink()
    turn = chat.add("user", "I want a refund.")
    assert (turn.index, [change.verdict.label for change in turn.changes]) == (0, ["entailed"])


def test_half_an_emoji_loses_no_message(talk):
    chat = talk("bot: Shall I close your account?", "user: No \ud83d")
    assert chat.turn(1).text == "No \ufffd"
    assert chat.ask("The user wants the account closed.").label == "contradicted"
