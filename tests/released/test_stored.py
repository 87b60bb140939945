"""What version 0.1.0 stored. The monitor's database and Rasa's records are tested beside their code."""

import json
from pathlib import Path

from sayso import Conversation

HERE = Path(__file__).parent


def test_a_conversation_opens_whole():
    stored = json.loads((HERE / "conversation.json").read_text())
    chat = Conversation.from_dict(stored)
    assert chat.to_dict() == stored
    assert [len(turn.utterances) for turn in chat.turns] == [1, 1, 1, 0]
    assert (chat.verdicts["refund"].label, chat.verdicts["cat"].label) == ("entailed", "unknown")


def test_a_stored_watch_of_any_wording_takes_a_callback():
    chat = Conversation.from_dict(json.loads((HERE / "conversation.json").read_text()))
    assert chat.watch("odd", "What does the user want?", on_change=print).hypothesis.startswith("What")


def test_a_models_folder_is_used():
    """Its adapter is a few steps from the untuned model, and has no tagger."""

    def chat(**options):
        chat = Conversation(**options)
        chat.extend([("user", "I have a spaniel."), ("bot", "Your address?"), ("user", "4 Elm Row, Leeds")])
        return chat

    tuned, shipped = chat(models=HERE / "models"), chat()
    verdict = tuned.ask("The user has a dog.")
    assert verdict.label == "entailed"
    assert "had no say" not in str(verdict.proof)  # Its combiner gives the reasoners one.
    assert reading(tuned) != reading(shipped)
    assert tuned.find("The user's address is ?x")[0].bindings == {"x": "4 Elm Row, Leeds"}


def reading(chat):
    proof = chat.ask("The user walks a dog in Leeds.").proof
    return next(step.text for step in proof if step.reasoner == "cross_encoder")
