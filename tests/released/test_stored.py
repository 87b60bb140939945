"""What version 0.1.0 stored. The monitor's database and Rasa's records are tested beside their code."""

import json
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from sayso import Act, Conversation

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


def test_an_act_tagger_of_format_1_is_given_only_the_inputs_that_it_knows(tmp_path):
    """It takes everything for an apology."""
    kinds = {"words": TensorProto.INT64, "changed": TensorProto.INT64, "state": TensorProto.FLOAT}
    outputs = {"logits": [act is Act.APOLOGY for act in Act], "continuing": [0], "after": [0] * 384}
    graph = helper.make_graph(
        [
            helper.make_node("Constant", [], [name], value=numpy_helper.from_array(np.array(row, np.float32)))
            for name, row in outputs.items()
        ],
        "acts",
        [helper.make_tensor_value_info(name, kind, None) for name, kind in kinds.items()],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.save(model, tmp_path / "acts.onnx")
    (tmp_path / "acts.json").write_text(json.dumps({"format": 1, "words": ["<unknown>"]}))
    turn = Conversation(reasoner="symbolic", models=tmp_path).add("user", "Where is my parcel?")
    assert turn.utterances[0].act is Act.APOLOGY
