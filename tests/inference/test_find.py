import gc
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation
from sayso.english.syntax import Token
from sayso.inference.reasoners.patterns.expression import Expression


def chat_of(turns, reasoner="default"):
    chat = Conversation(reasoner=reasoner)
    for text in turns.split(" / "):
        chat.add("bot" if text.startswith("bot: ") else "user", text.removeprefix("bot: "))
    return chat


@pytest.mark.parametrize(
    ("turns", "query", "values"),
    [
        ("I live in Leeds", "The user lives in ?place", ["Leeds"]),
        ("i live in leeds", "The user lives in ?place", ["leeds"]),
        ("bot: Where do you live? / Leeds", "The user lives in ?place", ["Leeds"]),
        ("bot: where do you live? / in new york", "The user lives in ?place", ["new york"]),
        ("I live in Leeds / sorry, I mean York", "The user lives in ?place", ["York"]),
        ("I live in Leeds / I just moved to York", "The user lives in ?place", ["York"]),
        ("I don't live in Leeds", "The user lives in ?place", []),
        ("My sister lives in Leeds", "The user lives in ?place", []),
        ("If I lived in Leeds I would walk", "The user lives in ?place", []),
        ("I used to live in Leeds", "The user lives in ?place", []),
        ("I want to live in Paris", "The user lives in ?place", []),
        ("I work in London", "The user lives in ?place", []),
        ("bot: You live in Leeds.", "The user lives in ?place", []),
        ("bot: Do you live in Leeds? / yes", "The user lives in ?place", ["Leeds"]),
        ("bot: Do you live in Leeds? / no, York", "The user lives in ?place", ["York"]),
        ("I'm based in Zürich", "The user lives in ?place", ["Zürich"]),
        ("My name is Ann Smith", "The user's name is ?name", ["Ann Smith"]),
        ("hi, I'm Priya", "The user's name is ?name", ["Priya"]),
        ("bot: What's your name? / Tom", "The user's name is ?name", ["Tom"]),
        ("bot: Can I have your name please? / It's Tom Baker", "The user's name is ?name", ["Tom Baker"]),
        ("my name is priya", "The user's name is ?name", ["priya"]),
        ("I'm hungry", "The user's name is ?name", []),
        ("I'm Italian", "The user's name is ?name", []),
        ("My dog's name is Rex", "The user's name is ?name", []),
        ("I'm 34", "The user is ?age years old", ["34"]),
        ("bot: How old are you? / thirty four", "The user is ?age years old", ["thirty four"]),
        ("I just turned 18", "The user is ?age years old", ["18"]),
        ("My son is 7", "The user is ?age years old", []),
        ("I'm allergic to nuts and shellfish", "The user is allergic to ?thing", ["nuts", "shellfish"]),
        ("I have a peanut allergy", "The user is allergic to ?thing", ["peanut"]),
        ("bot: Any allergies? / peanuts", "The user is allergic to ?thing", ["peanuts"]),
        ("I bought a Tesla last week", "The user owns ?thing", ["a Tesla"]),
        ("The sofa was ordered by me", "The user ordered ?item", ["The sofa"]),
        ("I work for Acme Corp", "The user works at ?company", ["Acme Corp"]),
        ("I'm a nurse", "The user works as ?job", ["a nurse"]),
        ("I'm a vegetarian", "The user works as ?job", []),
        ("my email is jo@example.com", "The user's email is ?email", ["jo@example.com"]),
        ("bot: What is your order number? / AB-12345", "The user's order number is ?number", ["AB-12345"]),
        ("I have two cats", "The user has ?n cats", ["two"]),
        ("I have two cats", "The user has ?n dogs", []),
        ("I like jazz but not blues", "The user likes ?music", ["jazz"]),
        ("My wife lives in Leeds", "?who lives in Leeds", ["My wife"]),
        ("I want to fly to Paris and Rome", "The user wants to fly to ?city", ["Paris", "Rome"]),
        ("My sister wants to fly to Rome", "The user wants to fly to ?city", []),
        ("I don't want to fly to Rome", "The user wants to fly to ?city", []),
        ("I flew to Rome last year", "The user wants to fly to ?city", []),
        pytest.param(
            "If I had the money I would fly to Rome",
            "The user wants to fly to ?city",
            [],
            marks=pytest.mark.xfail(reason="The reader takes this condition for a wish."),
        ),
        (
            "I need a flight from Boston to Denver",
            "The user wants to fly from ?origin to ?destination",
            ["Boston, Denver"],
        ),
        ("I need a flight from Boston to Denver", "The user wants to eat in ?city", []),
        ("I live in Leeds", "The user wants to travel to ?city", []),
        pytest.param(
            "I'm from Leeds",
            "The user wants to fly from ?city",
            [],
            marks=pytest.mark.xfail(reason="The reader takes a home town for a place of departure."),
        ),
        ("a table for 4 at 7pm please / scratch that, 8pm", "The user wants a table at ?time", ["8pm"]),
        ("I want to cancel my order", "The user wants to ?action", ["cancel my order"]),
        ("I'd like a large latte", "The user wants ?drink", ["a large latte"]),
        ("I'd like a large latte", "The user wants a ?size latte", ["large"]),
        ("can I get a cappuccino", "The user orders ?drink", ["a cappuccino"]),
        ("I want to return the blue jacket", "The user wants to return ?item", ["the blue jacket"]),
        ("I speak French and German", "The user speaks ?language", ["French", "German"]),
        ("My favourite colour is green", "The user's favourite colour is ?colour", ["green"]),
        ("I paid $45 for it", "The user paid ?amount", ["$45"]),
        ("I was born in 1990", "The user was born in ?year", ["1990"]),
        ("I might move to Leeds", "The user lives in ?place", []),
        ("He said I live in Leeds", "The user lives in ?place", []),
        ("I bought a Tesla / I sold the Tesla", "The user owns ?thing", []),
        ("bot: Can I have your wife's name please? / It's Ann", "The user's name is ?name", []),
        (
            "bot: Please give me your email. / jo@example.com",
            "The user's email is ?email",
            ["jo@example.com"],
        ),
        ("bot: Any allergies? / none", "The user is allergic to ?thing", []),
        (
            "bot: Where to, and when? / Denver, on the 3rd of May",
            "The user wants to travel on ?date",
            ["the 3rd of May"],
        ),
        ("I need a cab / bot: For how many? / three", "The ride is for ?number people", ["three"]),
        (
            "I need a table / bot: Shall I book for 2 people? / yes",
            "The user wants a table for ?n people",
            ["2"],
        ),
        ("I need a table / bot: Shall I book for 2 people? / no", "The user wants a table for ?n people", []),
        ("I need a car from May 2nd until May 9th", "The user returns the car on ?date", ["May 9th"]),
        ("A bus to Fresno please / I also need a hotel there", "The user wants a hotel in ?city", ["Fresno"]),
        ("I need a flight from Boston to Denver", "The user wants to fly from Leeds to ?city", []),
    ],
)
def test_find(turns, query, values):
    assert found_in(chat_of(turns), query) == bare(values)


def found_in(chat, query):
    return bare(", ".join(match.bindings.values()) for match in chat.find(query))


def bare(values):
    """A value is as good with its article as without, and a list's items are as good in any order."""
    return sorted(re.sub("^(a|the) ", "", value, flags=re.IGNORECASE) for value in values)


@pytest.mark.parametrize(
    ("turns", "query", "values"),
    [
        ("i live in leeds / sorry, I mean york", "The user lives in ?place", ["york"]),
        ("My sister lives in Leeds", "The user lives in ?place", []),
        ("I have a peanut allergy", "The user is allergic to ?thing", ["peanut"]),
        ("I bought a Tesla / I sold the Tesla", "The user owns ?thing", []),
        ("I need a table for two at 8pm", "The user wants a table for ?n people at ?time", ["two, 8pm"]),
    ],
)
def test_in_symbolic_mode_values_are_proved(turns, query, values):
    assert found_in(chat_of(turns, "symbolic"), query) == values


@pytest.mark.parametrize(
    ("turns", "query", "values"),
    [
        ("Order ID: 5545781356", "The user's order id is ?x", ["5545781356"]),
        ("bot: Name and phone? / Ola Berg 0161 496 0754", "The user's phone number is ?x", ["0161 496 0754"]),
        ("bot: Your email? / give me a minute", "The user's email is ?x", []),
        ("bot: How about Friday? / let me check if that works", "The user's appointment is on ?x", []),
        ("bot: How about Friday? / that works", "The user's appointment is on ?x", ["Friday"]),
        ("My budget is 200-250 euros", "The user's budget is ?x", ["200-250 euros"]),
    ],
)
def test_values_as_customers_give_them(turns, query, values):
    assert found_in(chat_of(turns), query) == values


def test_a_users_pattern_finds_a_value(tmp_path):
    (tmp_path / "patterns.yml").write_text("version: 1\npatterns:\n  - X zorps Y => X cancels Y\n")
    chat = Conversation(patterns=tmp_path / "patterns.yml")
    chat.add("user", "I zorped the magazine.")
    assert found_in(chat, "The user cancelled ?thing") == ["magazine"]


def test_a_match_has_its_evidence():
    (match,) = chat_of("Hello / bot: Where do you live? / Leeds").find("The user lives in ?place")
    assert match.bindings == {"place": "Leeds"} and match.probability > 0.9 and match.evidence[0].turn == 2


def test_an_old_claim_is_still_found():
    chat = chat_of("I live in Leeds")
    chat.extend([("user", f"Parcel {number} came.") for number in range(500)])
    assert [match.bindings for match in chat.find("The user lives in ?place")] == [{"place": "Leeds"}]


@pytest.mark.parametrize(
    ("variable", "written"),
    [
        *[("date", day) for day in ("Friday, March 3rd", "the 3rd of next month", "2024-03-05", "3/5")],
        *[("time", time) for time in ("quarter to 5 in the evening", "five thirty pm", "a quarter past six")],
    ],
)
def test_a_value_is_found_whole(variable, written):
    preposition = {"date": "on", "time": "at"}[variable]
    chat = chat_of(f"I need a table {preposition} {written} please")
    assert found_in(chat, f"The user wants a table {preposition} ?{variable}") == bare([written])


TURNS = [
    *(("user", text) for text in ("I live in Leeds", "sorry, I mean York", "I bought a Tesla", "yes", "two")),
    *(("user", text) for text in ("I sold the Tesla", "I need a table at 7pm", "scratch that, 8pm", "Tom")),
    *(("bot", text) for text in ("Shall I book for 4 people?", "Can I have your name?", "For how many?")),
]
QUERIES = [
    "The user lives in ?place",
    "The user owns ?thing",
    "The user's name is ?name",
    "The user wants a table at ?time",
    "The user wants a table for ?n people",
]


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TURNS), min_size=4, max_size=9))
def test_asking_after_every_turn_changes_no_answer(turns):
    chat, fresh = Conversation(), Conversation()
    for turn in turns:
        chat.add(*turn)
        fresh.add(*turn)
        found = [chat.find(query) for query in QUERIES]
    assert found == [fresh.find(query) for query in QUERIES]


def test_a_value_found_earlier_goes_when_it_is_denied_or_forgotten():
    chat = chat_of("I bought a Tesla / I bought a canoe")
    assert len(chat.find("The user owns ?thing")) == 2
    chat.add("user", "I sold the Tesla")
    assert [match.bindings for match in chat.find("The user owns ?thing")] == [{"thing": "a canoe"}]
    chat.forget(1)
    assert chat.find("The user owns ?thing") == []


def test_nothing_keeps_a_dropped_conversations_words():
    chat = chat_of("I bought a zorblat / I need a table at 7pm")
    assert chat.find("The user owns ?thing") and chat.find("The user wants a table at ?time")
    assert chat.ask("The user owns something.").evidence
    del chat
    gc.collect()
    gc.collect()  # What was kept for an object is freed only after that object.
    kept = (thing for thing in gc.get_objects() if type(thing) in (Token, Expression))
    assert not any("zorblat" in repr(thing) for thing in kept)
