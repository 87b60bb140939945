"""Forms, validation and resets, in a real bot with a real action server."""

import asyncio
import json
from pathlib import Path
from uuid import uuid4

import pytest
import yaml

from sayso.rasa.tools.bot import Bot

from .harness import action_server, train_files

PARCELS = Path(__file__).parent / "parcels"
ORDER, CANCEL = "Send me a parcel", "I want to cancel my subscription."
WHERE, DOG = "Where do you live?", "Do you have a dog?"
REFUSAL = "You live in Paris, and we do not deliver there."
UNSURE = "I commute from Hull."


@pytest.fixture(scope="module")
def parcel_bot(with_rasa, tmp_path_factory):
    from rasa.utils.endpoints import EndpointConfig

    def parcel_bot(watches=(), **options):
        folder = tmp_path_factory.mktemp("parcels")
        config = yaml.safe_load((PARCELS / "config.yml").read_text())
        config["pipeline"][-1].update(options)
        config["pipeline"][-1]["watches"].update(watches)
        (folder / "config.yml").write_text(yaml.safe_dump(config))
        model = train_files(folder, PARCELS / "domain.yml", [PARCELS / "data.yml"])
        return Bot(model, action_endpoint=EndpointConfig(url))

    with action_server(PARCELS / "parcel_actions.py") as url:
        yield parcel_bot


@pytest.fixture(scope="module")
def bot(parcel_bot):
    return parcel_bot()


def talking_to(bot):
    sender = uuid4().hex
    return lambda *texts: [asyncio.run(bot.say(sender, text)) for text in texts][-1]


@pytest.fixture
def say(bot):
    return talking_to(bot)


def test_a_validator_sees_each_answer_once(say):
    assert say(ORDER, "I live in Leeds.").replies == [DOG]
    assert say("no").replies == ["The driver is told: contradicted.", "It is on its way to Leeds."]


@pytest.mark.parametrize("opening", [[ORDER, "I live in Paris."], ["I live in Paris.", ORDER]])
def test_a_rejected_value_is_asked_for_again_and_stays_out(say, opening):
    assert say(*opening).replies == [REFUSAL, WHERE]
    for text in ("Yes, that is right.", "hmm"):
        later = say(text)
        assert (later.slots["city"], later.verdicts["city"]) == (None, None)
        assert REFUSAL not in later.replies
    assert say("I live in Leeds.").slots["city"] == "Leeds"


def test_a_rejected_value_that_the_user_repeats_is_validated_again(say):
    assert say(ORDER, "I live in Paris.", "I live in Paris.").replies == [REFUSAL, WHERE]


def test_a_value_that_the_validator_rewrites_stays_so(say):
    assert say(ORDER, "I live in York.", "no").replies[-1] == "It is on its way to York (UK)."


def test_a_correction_of_an_earlier_answer_is_validated(say):
    assert say(ORDER, "I live in Leeds.", "Sorry, I live in Paris, not Leeds.").replies == [REFUSAL, WHERE]


def test_a_value_given_while_interrupting_the_form_is_validated_when_it_resumes(say):
    assert say(ORDER, f"I live in Paris. {CANCEL}").replies == ["Done.", REFUSAL, WHERE]


@pytest.fixture
def guessing(tmp_path):
    """Options under which a value is found with a known, low probability."""
    rule = {"if": "X commutes from Y", "then": "X lives in Y", "probability": 0.75}
    (patterns := tmp_path / "patterns.yml").write_text(json.dumps({"version": 1, "patterns": [rule]}))
    return {"reasoner": "symbolic", "patterns": str(patterns)}


def test_a_form_takes_only_a_sure_value(parcel_bot, guessing):
    bot = parcel_bot(dict.fromkeys(["in_no_form", "town"], "The user lives in ?value"), **guessing)
    before = talking_to(bot)(UNSURE, ORDER)
    assert (before.replies, before.verdicts["town"], before.verdicts["in_no_form"]) == ([WHERE], None, "Hull")
    say = talking_to(bot)
    assert say(ORDER, UNSURE).slots["city"] is None
    assert say("I live in Leeds.").replies == [DOG]


def test_a_slot_may_have_a_threshold_of_its_own(parcel_bot, guessing):
    bot = parcel_bot({"city": {"hypothesis": "The user lives in ?value", "threshold": 0.5}}, **guessing)
    assert talking_to(bot)(ORDER, UNSURE).slots["city"] == "Hull"


def test_a_response_that_a_custom_action_sends_resets_a_watch(say):
    assert say(CANCEL).actions == ["action_cancel"]
    assert say("Hello").slots["wants_to_cancel"] is None
    assert say(CANCEL).actions == ["action_cancel"]
