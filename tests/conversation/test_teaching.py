"""Watches with examples. The cases are plain, so that they hold for any trained reader."""

import gc
import json

import pytest

from sayso import Conversation, SaysoWarning
from sayso.inference.engine import Engine
from sayso.recall import recalling

# No model could know what this team calls its escalations, so only the examples can make it fire.
AMBER = "The user is an amber case."
EXAMPLES = {
    "yes": [
        "I need my PAC code.",
        "Send me my PAC code, please.",
        "Can I have a PAC code?",
        [("bot", "How can I help?"), ("user", "I want the PAC code for my number.")],
    ],
    "no": [
        "I need a new SIM card.",
        "Send me my bill, please.",
        "Can I have more data?",
        "My screen is broken.",
    ],
}
LIKE = "I need the PAC code for my phone."
CANCEL, NEWSLETTER = "The user wants to cancel something.", "I want to cancel the newsletter."
BOTH = pytest.mark.parametrize("reasoner", ["default", "symbolic"])


@BOTH
def test_a_turn_like_the_examples_fires_and_the_proof_says_why(reasoner, small_talk):
    chat = Conversation(reasoner=reasoner)
    chat.extend([*small_talk[:6], ("user", LIKE), *small_talk[6:12]])
    assert chat.ask(AMBER).label == "unknown"
    verdict = chat.watch("amber", AMBER, examples=EXAMPLES)
    assert (verdict.label, verdict.evidence[0].quote) == ("entailed", LIKE)
    assert sum(verdict.probabilities.values()) == pytest.approx(1)
    assert "examples: The examples moved entailed from" in str(verdict.proof)
    assert "Turn 6 is like `yes` example" in str(verdict.proof)


def test_it_fires_on_what_the_search_would_have_passed_over(talk):
    chat, hypothesis = talk(f"user: {LIKE}"), "The user has a tortoise."
    assert "Nothing that was said bears" in str(chat.ask(hypothesis).proof)
    assert chat.watch("odd", hypothesis, examples=EXAMPLES).label == "entailed"


@BOTH
@pytest.mark.parametrize(
    "lines",
    [
        [f"bot: {LIKE}"],
        ["user: Hello.", f"bot: {LIKE}"],
        ["user: I don't need the PAC code for my phone."],
        ["user: No PAC code for my phone, thanks."],
        ["user: If I needed the PAC code, I would tell you."],
        [f"user: {LIKE}", "user: Actually, I don't need the PAC code for my phone."],
        ["user: Is it going to rain?"],
    ],
)
def test_who_said_it_and_how_still_count(talk, reasoner, lines):
    assert talk(*lines, reasoner=reasoner).watch("amber", AMBER, examples=EXAMPLES).label != "entailed"


@pytest.mark.parametrize(("who", "speaker"), [("The agent", "bot"), ("The agent", "Dana"), ("Dana", "Dana")])
def test_a_message_is_said_by_whom_the_watch_is_about(who, speaker):
    examples = {"yes": EXAMPLES["yes"][:3], "no": EXAMPLES["no"]}
    chat = Conversation(roles={"Dana": "bot"})
    chat.extend([(speaker, "Hello."), ("user", LIKE)])
    assert chat.watch("amber", f"{who} is an amber case.", examples=examples).label == "unknown"
    assert [change.verdict.label for change in chat.add(speaker, LIKE).changes] == ["entailed"]


def test_one_sentence_of_a_long_turn_is_enough(talk):
    chat = talk(f"user: Good morning. The signal at my house has not been good for weeks. {LIKE}")
    assert chat.watch("amber", AMBER, examples=EXAMPLES).evidence[0].quote == LIKE


def test_one_correction_stops_a_false_alarm_and_hides_no_true_one(talk):
    chat = talk(f"user: {NEWSLETTER}")
    assert chat.watch("cancel", CANCEL).label == "entailed"
    verdict = chat.watch("cancel", CANCEL, examples={"no": [NEWSLETTER]})
    assert verdict.label == "unknown"
    assert "like `no` example 1" in str(verdict.proof)
    (change,) = chat.add("user", "Please cancel my broadband contract too.").changes
    assert (change.verdict.label, change.verdict.evidence[0].turn) == ("entailed", 1)


CANCELLING = {
    "yes": [
        "Please cancel my broadband contract.",
        "I'd like to end my subscription.",
        "Call off the engineer's visit.",
        "Stop that order, it was a mistake.",
        "Can you scrap tomorrow's booking?",
        "I am done with this gym membership.",
        "Take the insurance off my plan.",
        "How do I close my account?",
    ],
    "no": [
        NEWSLETTER,
        "Why was my flight cancelled?",
        "I don't want to cancel my phone line.",
        "Where is my order?",
        "Can I move the visit to Friday?",
        "What does the insurance cover?",
        "Yes, that is my address.",
        "I'd like to renew my membership.",
    ],
}


@pytest.mark.parametrize(
    ("lines", "fires"),
    [
        (["bot: Shall I cancel your order?", "user: yes please"], True),
        (["user: I want to cancel my phone line."], True),
        (["user: Cancel the pizza."], True),
        (["bot: Shall I cancel your order?", "user: no thanks"], False),
        (["user: Please don't cancel my broadband contract."], False),
        (["bot: I'd like to end my subscription."], False),
        (["user: Put on some jazz."], False),
    ],
)
def test_many_examples_keep_what_the_watch_got_right(talk, lines, fires):
    assert (talk(*lines).watch("cancel", CANCEL, examples=CANCELLING).label == "entailed") == fires


def test_a_turn_that_is_too_long_for_the_reader_is_still_judged(talk):
    chat = talk("user: " + " ".join(f"Please cancel my order number {n}." for n in range(1000, 1070)))
    assert chat.watch("cancel", CANCEL, examples=CANCELLING).label == "entailed"


def test_kept_scores_give_the_same_taught_verdict_and_hold_no_vectors(talk):
    def verdict(known):
        with recalling(known) as new:
            return talk(f"user: {LIKE}").watch("amber", AMBER, examples=EXAMPLES), new

    first, scores = verdict({})
    assert verdict(scores) == (first, {})
    assert max(map(len, scores.values())) == 8  # Three logits.


def test_examples_leave_an_unlike_turn_alone(talk):
    chat = talk("user: I have a dog.")
    taught = chat.watch("dog", "The user has a dog.", examples={"no": ["I had a hot bath."]})
    assert taught.probabilities == pytest.approx(chat.ask("The user has a dog.").probabilities, abs=0.02)


@BOTH
@pytest.mark.parametrize("no", [[], ["Where is your shop?"]])
@pytest.mark.parametrize(
    ("hypothesis", "example", "copy", "look_alike"),
    [
        ("The user owns a boat.", "I own a yacht.", "I own a small yacht.", "I own a bicycle."),
        ("The user keeps a reptile.", "I have a gecko.", "I have got a gecko.", "I have a hamster."),
        ("The user is a lawyer.", "I work as a solicitor.", "I am a solicitor.", "I work as a plumber."),
        (
            "The user is bereaved.",
            "We buried my aunt on Friday.",
            "We buried my aunt.",
            "We met my aunt on Friday.",
        ),
    ],
)
def test_a_lone_example_reaches_its_copies_and_no_look_alike(
    talk, reasoner, no, hypothesis, example, copy, look_alike
):
    chats = [talk(f"user: {text}", reasoner=reasoner) for text in (copy, look_alike)]
    verdicts = [chat.watch("it", hypothesis, examples={"yes": [example], "no": no}) for chat in chats]
    assert [verdict.label == "entailed" for verdict in verdicts] == [True, False]


def test_a_taught_verdict_depends_on_the_turns_alone(small_talk):
    live = Conversation()
    live.watch("amber", [AMBER, "The user threatens to sue."], examples=EXAMPLES, ever=True)
    for turn in [*small_talk[:2], ("user", LIKE), ("user", "Actually, I don't need it.")]:
        live.add(*turn)
    assert live.verdicts["amber"].label == "entailed"
    assert Conversation.from_dict(json.loads(json.dumps(live.to_dict()))).verdicts == live.verdicts


def test_an_example_is_read_once_for_all_conversations(monkeypatch):
    Conversation().watch("amber", AMBER, examples=EXAMPLES)
    read, decide = [], Engine.decide
    monkeypatch.setattr(Engine, "decide", lambda *given: read.extend(given[1].pieces) or decide(*given))
    Conversation().watch("other", AMBER, examples=EXAMPLES | {"no": [*EXAMPLES["no"], "Where is your shop?"]})
    assert [piece.move.segment.text for piece in read] == ["Where is your shop?"]


def test_a_removed_example_leaves_no_words_behind():
    def holders():
        gc.collect()
        items, count = gc.get_objects(), 0
        while items:  # Down through the tuples and dicts that the collector does not list.
            items = [item for item in gc.get_referents(*items) if not gc.is_tracked(item)]
            count += sum(type(item) is str and "PAC" in item and "Zebedee" in item for item in items)
        return count

    chat = Conversation()
    chat.watch("amber", AMBER, examples={"yes": ["Give NAME a PAC code.".replace("NAME", "Zebedee")]})
    assert holders()
    chat.watch("amber", AMBER, examples={})
    assert not holders()


def test_an_example_that_cannot_be_read_is_pointed_out():
    with pytest.warns(SaysoWarning, match="`yes` example 1 has no English"):
        Conversation().watch("amber", AMBER, examples={"yes": ["Ich möchte meinen Vertrag sofort kündigen."]})


def test_a_failure_while_learning_leaves_the_watch_as_it_was(monkeypatch):
    chat = Conversation()
    chat.watch("amber", AMBER)
    before = chat.to_dict()
    monkeypatch.setattr(Engine, "decide", lambda *given: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        chat.watch("amber", AMBER, examples={"yes": ["Nobody has taught this one."]})
    assert chat.to_dict() == before
