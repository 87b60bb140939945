import pytest

from sayso import Conversation, SaysoError
from sayso.inference.questions import as_statement


@pytest.mark.parametrize("labels", [("bot", "user"), ("Agent", "Customer"), ("assistant", "caller_2")])
def test_any_name_of_a_role_names_whoever_has_it(talk, labels):
    chat = talk(f"{labels[0]}: I am sorry about the wait.", f"{labels[1]}: I am furious.")
    upset = [chat.ask(f"{name} is upset.") for name in ("The user", "The customer", "the caller", "Customer")]
    sorry = [chat.ask(f"{name} apologised.") for name in ("The bot", "The agent", "The assistant")]
    for verdicts in (upset, sorry):
        assert verdicts[0].label == "entailed"
        assert all(verdict.probabilities == verdicts[0].probabilities for verdict in verdicts)
    assert chat.ask("The customer apologised.").label != "entailed"
    chat.add(labels[1], "I live in Leeds.")
    assert chat.profile("the customer") == chat.profile(labels[1]) != []


def test_two_speakers_keep_their_own_labels(talk):
    chat = talk("bot: I cannot issue refunds.", "user: ok", "agent: Hello, I am sorry about the wait.")
    assert chat.ask("The agent apologised.").label == "entailed"
    assert chat.ask("The bot apologised.").label != "entailed"


def test_roles_are_given_by_name_and_stored(talk):
    chat = talk(
        "Dana: I am sorry about that.", "Kemi: I want a refund.", roles={"Dana": "agent", "Kemi": "user"}
    )
    chat = Conversation.from_dict(chat.to_dict())
    true = [
        "The agent apologised.",
        "Dana apologised.",
        "The customer wants a refund.",
        "Kemi wants a refund.",
    ]
    assert {chat.ask(hypothesis).label for hypothesis in true} == {"entailed"}
    assert chat.ask("The agent wants a refund.").label != "entailed"


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Does the user need a parking space?", "The user needs a parking space."),
        ("Did the order arrive damaged?", "The order arrived damaged."),
        ("Is the customer upset?", "The customer is upset."),
        ("is the issue resolved", "The issue is resolved."),
        ("Is the user's flight on Friday?", "The user's flight is on Friday."),
        ("Can't the user log in?", "The user can log in."),
        ("Does the user not eat meat?", "The user does not eat meat."),
        ("Is there a problem with the bill?", "There is a problem with the bill."),
        ("The user is late?", "The user is late."),
        ("Will wants a refund.", "Will wants a refund."),
    ],
)
def test_a_question_has_a_statement(question, statement):
    assert as_statement(question) == statement


@pytest.mark.parametrize("reasoner", ["default", "symbolic"])
@pytest.mark.parametrize(("reply", "label"), [("nope", "contradicted"), ("yes", "entailed")])
def test_a_question_is_answered_as_its_statement(talk, reasoner, reply, label):
    chat = talk("bot: Do you need a parking space?", f"user: {reply}", reasoner=reasoner)
    verdict = chat.ask("Does the user need a parking space?")
    assert (verdict.label, verdict.hypothesis) == (label, "Does the user need a parking space?")


@pytest.mark.parametrize(
    ("cause", "hypothesis"),
    [
        *(("yes or no", text) for text in ("What does the user want?", "which plan did the user choose")),
        *(
            ("unfinished", text)
            for text in ("The user wants", "The user", "The user lives in", "It is a big and")
        ),
        *(
            ("no English word", text)
            for text in (
                "asdf qwer",
                "???",
                "12345",
                "Ku\u0308ndigungswu\u0308nsche a\u0308ndern",
                "lo\u0308schen",
            )
        ),
    ],
)
def test_what_cannot_be_true_is_refused_with_an_example(talk, cause, hypothesis):
    chat = talk("user: Hello.")
    for call in (chat.ask, lambda text: chat.watch("odd", text)):
        with pytest.raises(SaysoError, match=f'{cause}.*as in "The user'):
            call(hypothesis)
    assert chat.verdicts == {}


@pytest.mark.parametrize(
    "hypothesis",
    [
        "a refund request",
        "The user agrees",
        "Adaeze snores.",
        "The user logs in",
        "How the user paid is unclear.",
    ],
)
def test_short_and_odd_statements_are_taken(talk, hypothesis):
    assert talk().ask(hypothesis).label == "unknown"


def test_accents_may_be_spelt_either_way(talk):
    chat = talk("Ana: Hello.", "Zoe\u0308: I run a cafe\u0301.")
    assert chat.ask("Zo\u00eb runs a caf\u00e9.").label == "entailed"
