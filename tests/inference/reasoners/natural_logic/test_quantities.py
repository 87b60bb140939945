import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.english.quantities import Quantity, quantities_in
from sayso.english.syntax import parse
from sayso.inference.reasoners.natural_logic.ranges import compare


def quantity(phrase):
    tokens = parse(f"It is {phrase}.").tokens
    (mention,) = quantities_in(tokens)
    return mention.quantity


@pytest.mark.parametrize(
    ("first", "relation", "second"),
    [
        ("17", "|", "over 18"),
        ("18", "|", "over 18"),
        ("18", "⊏", "18 or older"),
        ("under 18", "^", "at least 18"),
        ("over 30", "⊐", "over 40"),
        ("over 30", "‿", "under 40"),
        ("twenty-five years old", "≡", "25"),
        ("about 100", "⊐", "98"),
        ("between 5 and 7", "⊏", "no more than 10"),
        ("$1,200", "⊏", "more than 1000 dollars"),
        ("90 minutes", "⊏", "over an hour"),
        ("half an hour", "≡", "30 minutes"),
        ("24 months", "≡", "two years"),
        ("500g", "⊏", "under 1 kg"),
        ("7pm", "≡", "19:00"),
        ("7pm", "|", "7am"),
        ("half past seven", "≡", "7:30 pm"),
        ("3pm", "⊏", "the afternoon"),
        ("9am", "⊏", "before noon"),
        ("Saturday", "⊏", "over the weekend"),
        ("Tuesday", "⊏", "Monday through Friday"),
        ("March", "|", "after June"),
        ("the 3rd", "≡", "the third"),
    ],
)
def test_comparison(first, relation, second):
    assert compare(quantity(first), quantity(second)) == relation


@pytest.mark.parametrize(("first", "second"), [("$5", "£5"), ("5 kg", "5 miles"), ("Monday", "1")])
def test_different_dimensions_do_not_compare(first, second):
    assert compare(quantity(first), quantity(second)) is None


bounded = st.builds(
    lambda value, bound: Quantity(value, value).bounded(bound),
    st.integers(0, 50),
    st.sampled_from(["", "above", "from", "below", "until", "about"]),
)


@settings(derandomize=True, max_examples=200)
@given(bounded, bounded)
def test_comparing_the_other_way_gives_the_converse(one, other):
    there, back = compare(one, other), compare(other, one)
    assert back == {"⊏": "⊐", "⊐": "⊏"}.get(there, there)
