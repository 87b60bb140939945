import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation
from sayso.discourse.state import Proposition
from sayso.inference.reasoners.patterns import load_patterns

JARGON = """
- X churns => X cancels the subscription
- X wants a PAC code => X wants to leave
- X nabs Y => X buys Y
- X flogs Y => X sells Y
- borked => broken
- Gold Plan <=> premium subscription
- the user ports Y => the user moves Y to another network
"""


@pytest.fixture(scope="module")
def jargon(tmp_path_factory):
    path = tmp_path_factory.mktemp("patterns") / "jargon.yml"
    path.write_text(JARGON)
    return path


def label(said, hypothesis, **options):
    chat = Conversation(**{"reasoner": "patterns", **options})
    chat.extend([("user", text) for text in said.split(" / ")])
    return chat.ask(hypothesis).label


@pytest.mark.parametrize(
    ("said", "hypothesis", "expected"),
    [
        ("I bought a car.", "The user owns a car.", "entailed"),
        ("I bought a car. / I sold the car.", "The user owns a car.", "contradicted"),
        ("I sold the car.", "The user no longer owns a car.", "entailed"),
        ("I will buy a car.", "The user owns a car.", "unknown"),
        ("I want to buy a car.", "The user owns a car.", "unknown"),
        ("I did not buy a car.", "The user owns a car.", "unknown"),
        ("I eat steak.", "The user is vegetarian.", "contradicted"),
        ("I am a vegan.", "The user eats meat.", "contradicted"),
        ("I do not eat meat on Fridays.", "The user is vegetarian.", "unknown"),
        ("I do not have a pet.", "The user has a dog.", "contradicted"),
        ("I do not have a dog.", "The user has a pet.", "unknown"),
        ("I have a cat.", "The user has a dog.", "unknown"),
        ("My wife lives in Leeds.", "The user is married.", "entailed"),
        ("My wife lives in Leeds.", "The user lives in Leeds.", "unknown"),
        ("I used to live in Leeds.", "The user lives in Leeds.", "unknown"),
        ("I might move to Leeds.", "The user lives in Leeds.", "unknown"),
        ("I do not like tea or coffee.", "The user likes coffee.", "contradicted"),
        ("I smoke.", "The user is a smoker.", "entailed"),
        ("I am allergic to peanuts.", "The user has a peanut allergy.", "entailed"),
        ("I quit smoking.", "The user is a smoker.", "contradicted"),
        ("Some of the cups broke.", "Some of the jugs broke.", "unknown"),
        ("I request a refund.", "a refund request", "entailed"),
    ],
)
def test_shipped_patterns(said, hypothesis, expected):
    assert label(said, hypothesis) == expected


def test_a_shipped_pattern_alone_decides_the_symbolic_verdict():
    assert label("I bought a car", "The user owns a car.", reasoner="symbolic") == "entailed"


def test_what_the_bot_says_of_the_user_is_not_the_users_fact():
    chat = Conversation(reasoner="patterns")
    chat.extend([("user", "Hello."), ("bot", "You bought a car.")])
    assert chat.ask("The user owns a car.").label == "unknown"


@pytest.mark.parametrize("reasoner", ["patterns", "symbolic"])
@pytest.mark.parametrize(
    ("said", "hypothesis"),
    [
        ("I want to churn", "The user wants to cancel the subscription."),
        ("i need my pac code", "The user wants to leave."),
        ("My router is borked", "The router is broken."),
        ("I have the gold plan", "The user has a premium subscription."),
        ("I ported my number", "The user moved the number to another network."),
    ],
)
def test_a_users_jargon_decides_the_verdict(jargon, reasoner, said, hypothesis):
    assert label(said, hypothesis, reasoner=reasoner) != "entailed"
    assert label(said, hypothesis, reasoner=reasoner, patterns=jargon) == "entailed"


@pytest.mark.parametrize(
    ("claim", "sentence"),
    [
        ("Jordan's parents nabbed a house.", "Jordan's parents own a house."),
        ("Jordan flogged the car.", "Jordan no longer owns the car."),
        ("Jordan will nab a car in May.", "Jordan will purchase a car in May."),
        ("Jordan wants to churn.", "Jordan wants to cancel the subscription."),
        ("Jordan does not have a Gold Plan.", "Jordan does not have a premium subscription."),
    ],
)
def test_derived_sentences_are_grammatical(jargon, claim, sentence):
    assert sentence in [derived.text for derived in load_patterns(jargon).derive(Proposition(claim))]


def test_only_what_a_users_pattern_leads_to_is_derived(jargon):
    patterns = load_patterns(jargon)
    assert patterns.derive(Proposition("Jordan needs a PAC code."))[0].text == "Jordan wants to leave."
    assert patterns.derive(Proposition("Jordan sold the car.")) == []


@pytest.mark.parametrize(
    "claim", ["Jordan did not churn.", "The router is not borked.", "Jordan might churn."]
)
def test_nothing_follows_from_what_is_not_affirmed(jargon, claim):
    assert load_patterns(jargon).derive(Proposition(claim)) == []


def test_a_users_words_are_found_in_any_form(jargon):
    patterns = load_patterns(jargon)
    assert patterns.has_own_words("Jordan churned.")
    assert not patterns.has_own_words("Jordan sold it.")


WORDS = [
    "Jordan",
    "'s",
    "is",
    "not",
    "bought",
    "wants",
    "to",
    "a",
    "car",
    "and",
    "churn",
    "borked",
    "of",
    "Leeds",
    "no",
    "?x",
    "which",
    "has",
]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_any_claim_derives_only_probable_new_sentences(jargon, text):
    for derived in load_patterns(jargon).derive(Proposition(text)):
        assert 0 < derived.probability <= 1 and derived.text != text
