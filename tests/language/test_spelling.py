import pytest

from sayso.language.text.spelling import normalise


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("im sure u dont", "I'm sure you don't"),
        ("I DONT want it", "I don't want it"),
        ("I NEED MY PS5 BACK", "I need my PS5 back"),
        ("havnt paid, pls wait", "haven't paid, please wait"),
        ("yesss", "yes"),
        ("i wnat to cancle", "I want to cancel"),
        ("its late and ill be ill", "it's late and I'll be ill"),
        ("ur right about ur bill", "you're right about your bill"),
        ("ok,thanks", "ok, thanks"),
        ("I don’t", "I don't"),
        ("👍🏽", "yes"),
        ("👎", "no"),
        ("i ❤️ my 🐶 lol", "I love my dog"),
        ("I kept it 👎", "I kept it"),
        ("n", "no"),
        ("no ty", "no thank you"),
        ("were going", "we're going"),
        ("Were colleagues affected?", "Were colleagues affected?"),
    ],
)
def test_respells(typed, standard):
    assert normalise(typed) == standard


@pytest.mark.parametrize(
    "text",
    [
        "metformin 500mg and ozempic",
        "my name is jhon",
        "Siobhan visited Angkor Wat",
        "the dog wagged its tail",
        "were you in the US",
        "my id is AB-1000 or 07700 900111",
        "a u turn near the atm",
        "she untied the causal knot",
        "see https://example.org/a?b=c,d",
        "*three",
        "AAA batteries",
    ],
)
def test_leaves_names_products_and_numbers_alone(text):
    assert normalise(text) == text
