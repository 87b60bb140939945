"""Dialogues with expected verdicts and replies, played to a trained bot."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

import yaml

from sayso.errors import SaysoError
from sayso.labels import Label
from sayso.rasa.fields import TEXT, TEXTS, Field, checked, listed, suggestion
from sayso.rasa.tools.bot import Bot, BotResponse
from sayso.rasa.tracker.history import TOO_LONG
from sayso.results import Result

FORMAT = 1

_LIST = Field(lambda value: isinstance(value, list) and bool(value), "a list with at least one entry")
_FILE = {"version": Field(lambda value: value == FORMAT, f"{FORMAT}, or upgrade Sayso"), "dialogues": _LIST}
_DIALOGUE = {"name": TEXT, "turns": _LIST}
_TURN = {
    "user": Field(TEXT.accepts, "some text, in quotes if it is a number or a word such as yes or no"),
    "verdicts": Field(lambda value: isinstance(value, Mapping), "a label or a value for each watch"),
    "intent": TEXT,
    "actions": TEXTS,
    "replies": TEXTS,
}


@dataclass(frozen=True)
class DialogueTest:
    name: str
    turns: list[dict[str, Any]]


@dataclass(frozen=True)
class DialogueResult(Result):
    name: str
    failures: list[str]


def read_dialogues(file: Path) -> list[DialogueTest]:
    try:
        listing = checked(yaml.safe_load(file.read_bytes()), _FILE, "", required="dialogues")["dialogues"]
        return [_dialogue(entry, number) for number, entry in enumerate(listing, 1)]
    except OSError as error:
        raise SaysoError(
            f"{file} cannot be read ({error.strerror}). Name a YAML file of dialogues."
        ) from error
    except yaml.YAMLError as error:
        raise SaysoError(f"{file} is not valid YAML. Correct this: {error}") from error
    except SaysoError as error:
        raise SaysoError(f"{file}: {error}") from error


async def play(dialogue: DialogueTest, bot: Bot) -> DialogueResult:
    """Play one test. It stops at the first turn that fails, since the later ones rest on it."""
    watches, sender = [watch.name for watch in bot.watches], f"sayso-test-{uuid4().hex}"
    for name in (name for turn in dialogue.turns for name in turn.get("verdicts", ())):
        if name not in watches:
            advice = suggestion(name, watches) if watches else "Add sayso.rasa.Sayso and train again."
            raise SaysoError(
                f"{dialogue.name!r} expects `{name}`, but the trained bot has no such watch. {advice}"
            )
    for number, turn in enumerate(dialogue.turns, 1):
        if failures := list(_failures(turn, await bot.say(sender, turn["user"]))):
            return DialogueResult(
                dialogue.name, [f"turn {number}, {turn['user']!r}: {text}" for text in failures]
            )
    return DialogueResult(dialogue.name, [])


def _dialogue(entry: object, number: int) -> DialogueTest:
    where = f"dialogues.{number}."
    given = checked(entry, _DIALOGUE, where, required="turns")
    turns = [
        checked(t, _TURN, f"{where}turns.{n}.", required="user") for n, t in enumerate(given["turns"], 1)
    ]
    return DialogueTest(given.get("name", f"dialogue {number}"), turns)


def _failures(turn: Mapping[str, Any], exchange: BotResponse) -> Iterator[str]:
    if not exchange.of_kind("user"):
        yield "Rasa did not take the message"
        return
    if exchange.error not in (None, TOO_LONG):
        yield f"Sayso could not read the message ({exchange.error})"
        return
    for name, expected in turn.get("verdicts", {}).items():
        wanted, found = (
            str(Label.UNKNOWN if v is None else v) for v in (expected, exchange.verdicts.get(name))
        )
        if wanted.casefold() != found.casefold():
            yield f"{name} is {found}, not {wanted}"
    if turn.get("intent", exchange.intent) != exchange.intent:
        yield f"the intent is {exchange.intent}, not {turn['intent']}"
    if listed(turn.get("actions", exchange.actions)) != exchange.actions:
        yield f"the bot ran {exchange.actions}, not {listed(turn['actions'])}"
    for part in listed(turn.get("replies", [])):
        if not any(part in reply for reply in exchange.replies):
            yield f"no reply has {part!r}: the bot said {exchange.replies}"
