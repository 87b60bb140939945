"""What reaches the parser and the rules is bounded, so that time grows in step with a text's length."""

import pytest

from sayso.english.syntax import LONGEST_WORD, parse
from sayso.language.cast import Cast
from sayso.language.clauses import parse_pattern
from sayso.language.reader import LONGEST_WHOLE, read
from sayso.language.segment import RawTurn


def utterances(text, segment):
    return read([RawTurn(0, "user", text, segment, Cast(("user",)))], ())[0]


@pytest.mark.parametrize("pattern", [*"(?!$*", "a-", "'s", "1,"])
def test_a_long_run_is_one_token(pattern):
    run = pattern * (19_900 // len(pattern))
    assert [len(u.sentence) for u in utterances(run, segment=True)] == [1]
    assert len(parse_pattern(f"Morgan wants {run[:580]}")) == 3


def test_the_words_round_a_long_one_are_parsed_as_usual():
    link = "https://example.org/" + "a" * LONGEST_WORD
    text = f"{link} isn't {link} {link} (I think) {link}"
    assert parse(text).text == text
    assert [token.text for token in parse(text)] == [
        link,
        "is",
        "n't",
        link,
        link,
        "(",
        "I",
        "think",
        ")",
        link,
    ]


@pytest.mark.parametrize("segment", [True, False])
@pytest.mark.parametrize("pattern", ["is it ", "if I go, ", "tea, "])
def test_no_tree_grows_with_the_turn(pattern, segment):
    found = utterances(pattern * 500, segment)
    assert max(len(u.text) for u in found) <= LONGEST_WHOLE
    assert "".join(u.text for u in found).count(pattern.split()[0]) == 500
