import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation, SaysoError
from sayso.conversation.query import Query
from sayso.evaluation.cases import Case
from sayso.evaluation.replay import records
from sayso.inference.reasoners.alignment import Alignment
from sayso.inference.reasoners.alignment.analysis import Analysis
from sayso.inference.reasoners.alignment.graph import PremiseGraph
from sayso.inference.reasoners.alignment.model import FILE, Neighbours, PathPattern, read_models
from sayso.inference.reasoners.interface import Judgement, Premise
from sayso.training.alignment.comparison import basic_graph


def whole(turns, hypothesis):
    """All of a dialogue as the premise, so that retrieval plays no part."""
    case = Case("", "", tuple(tuple(turn.split(": ", 1)) for turn in turns), hypothesis, "unknown", "")
    _, record = next(records([case]))
    premise = Premise(tuple(record.dialogue.moves), tuple(record.dialogue.ended_by))
    return premise, Query(hypothesis).search(record).hypothesis


def analyse(turns, hypothesis, graph_of=PremiseGraph.of):
    premise, analysed = whole(turns, hypothesis)
    return Analysis.of(graph_of(premise), analysed, read_models(None)[0])


def term(analysis, name):
    return next(probability for node, probability in analysis.terms.items() if node.name == name)


@pytest.mark.parametrize(
    ("turns", "hypothesis", "label"),
    [
        (["user: I want a refund."], "The user wants a refund.", "entailed"),
        (["user: I don't want a refund."], "The user wants a refund.", "contradicted"),
        (["user: I bought a poodle."], "The user bought a dog.", "entailed"),
        (["user: I have a cat."], "The user has a ladder.", "unknown"),
        (["user: My uncle plays the oboe."], "The user plays the oboe.", "unknown"),
        (["bot: Do you own a tractor?"], "The user owns a tractor.", "unknown"),
        (["bot: Do you own a tractor?", "user: No."], "The user owns a tractor.", "contradicted"),
        (["bot: Where were you born?", "user: In Oslo."], "The user was born in Oslo.", "entailed"),
        (["bot: Where were you born?", "user: In Oslo."], "The user was born in Madrid.", "contradicted"),
        (["user: I need 3 tickets."], "The user needs 5 tickets.", "contradicted"),
        (["Ann: The soup is salty.", "Bo: Hello."], "Ann thinks the soup is salty.", "entailed"),
        (["Ann: The soup is salty.", "Bo: Hello."], "Bo thinks the soup is salty.", "unknown"),
    ],
)
def test_plain_verdicts(turns, hypothesis, label):
    assert Alignment().judge(*whole(turns, hypothesis)).label == label


@pytest.mark.parametrize(
    ("said", "asked", "name"),
    [
        ("I study at Michigan State University.", "The user studies at MSU.", "MSU"),
        ("I met President Obama.", "The user met Barack Obama.", "Barack Obama"),
        ("I bought a sofa.", "The user bought a couch.", "couch"),
        ("I cancelled it.", "The user made a cancellation.", "cancellation"),
    ],
)
def test_other_words_for_one_thing_align(said, asked, name):
    assert term(analyse([f"user: {said}"], asked), name) > 0.5


def test_a_verb_aligns_better_with_the_same_arguments():
    same, other = (
        analyse([f"user: {who} fixed the roof."], "The user repaired the roof.") for who in ("I", "Eve")
    )
    assert term(same, "repair") > term(other, "repair")


def test_only_conversation_structure_aligns_an_attitude_and_only_for_its_speaker():
    turns = ["Ann: The soup is salty.", "Bo: Where is the station?"]
    assert term(analyse(turns, "Ann thinks the soup is salty."), "think") > 0.5
    assert term(analyse(turns, "Bo thinks the soup is salty."), "think") < 0.5
    assert term(analyse(turns, "Ann thinks the soup is salty.", basic_graph), "think") < 0.5


def test_a_speaker_is_not_thereby_the_subject():
    near, far = (
        analyse([f"user: {said} on television."], "The user sings on television.")
        for said in ("I sing", "He sings")
    )
    assert [relation.pattern.path for relation in near.relations if relation.role == "subj"] == ["VsN"]
    assert [relation.pattern.path for relation in far.relations if relation.role == "subj"] == ["VCUkN"]
    assert far.product() < near.product()


@pytest.mark.parametrize(
    ("said", "asked", "passes"),
    [
        ("I hate olives.", "The user does not love olives.", True),
        ("I hate olives.", "The user loves olives.", False),
        ("I never swim.", "The user swims.", False),
        ("Eve says that I snore.", "The user snores.", False),
        ("Do I snore?", "The user snores.", False),
        ("I used to smoke.", "The user smokes.", False),
    ],
)
def test_polarity_and_context_checks(said, asked, passes):
    assert analyse([f"user: {said}"], asked).passes_checks == passes


def test_the_proof_uses_the_speakers_names():
    chat = Conversation(reasoner="alignment")
    chat.add("Ingrid", "I bought a poodle.")
    proof = str(chat.ask("Ingrid bought a dog.").proof)
    assert "dog ~ poodle (a kind of it" in proof
    assert "subj(buy, Ingrid)" in proof


def test_no_premise_decides_nothing():
    assert Alignment().judge(Premise(()), whole(["user: Hi."], "The user swims.")[1]) == Judgement()


def test_an_unseen_path_takes_after_its_nearest_neighbours():
    patterns = [PathPattern("VoVsN", "VNVNs00f"), PathPattern("VCUkN", "VNVNs00f")]
    neighbours = Neighbours(patterns, np.array([1.0, 0.0]), np.array([30.0, 30.0]))
    assert neighbours.probability(PathPattern("VoVoVsN", "VNVNs00f")) == 1
    assert neighbours.probability(PathPattern("VOVCUkN", "VNVNs00f")) == 0


@pytest.mark.parametrize("write", [lambda path: np.savez(path, format=99), lambda path: path.write_text("?")])
def test_a_file_of_another_format_is_refused(tmp_path, write):
    write(tmp_path / FILE)
    with pytest.raises(SaysoError, match=r"alignment.npz .*(format 99|damaged)"):
        read_models(tmp_path)


WORDS = "I you he not no and if who that think want sold hate car 7 Leeds over used to ? , . 👍 -"
TEXTS = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12).map(" ".join)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(TEXTS, TEXTS, TEXTS)
def test_any_words_give_probabilities(first, second, claim):
    premise, hypothesis = whole([f"bot: {first}", f"user: {second}"], f"The user {claim}")
    judgement = Alignment().judge(premise, hypothesis)
    assert 0 <= judgement.entailed + judgement.contradicted <= 1 + 1e-6
    assert all(map(math.isfinite, judgement.features.values()))
    assert set(judgement.moves) <= {move.index for move in premise.moves}
    assert judgement == Alignment().judge(premise, hypothesis)
