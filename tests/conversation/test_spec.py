import json

import pytest

from sayso import SaysoError, limits
from sayso.conversation.spec import WatchSpec

SUES = "The user threatens to sue."
SECRET = "my PIN is 4821"


def test_a_definition_survives_plain_data():
    examples = {"yes": ["See you in court", [("bot", "Will you sue?"), ("user", "yes")]], "no": ["Hi Sue"]}
    spec = WatchSpec([SUES, "The user has a lawyer."], 0.8, True, examples)
    again = WatchSpec.of(json.loads(json.dumps(spec.to_dict())))
    assert again == spec
    assert hash(again) == hash(spec)
    assert again.hypothesis == SUES
    assert again.examples.yes[1] == (("bot", "Will you sue?"), ("user", "yes"))


@pytest.mark.parametrize(
    "given", [SUES, [SUES, SUES], {"hypothesis": SUES, "ever": None, "examples": {"yes": []}}]
)
def test_a_plain_watch_is_the_same_however_it_is_written(given):
    assert WatchSpec.of(given) == WatchSpec(SUES)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hypothesis": []}, "0 wordings"),
        ({"hypothesis": [SUES] * 11}, "11 wordings"),
        ({"hypothesis": [SUES, 3]}, "hypothesis is int"),
        ({"hypothesis": None}, "hypothesis is NoneType"),
        ({"evr": True}, "evr"),
        ({"ever": "always"}, "neither true nor false"),
        ({"examples": [SECRET]}, "not sorted under `yes` and `no`"),
        ({"examples": {SECRET: "yes"}}, "not sorted under"),
        ({"examples": {"yes": SECRET}}, "`yes` examples are str, not a list"),
        ({"examples": {"no": [SECRET, " "]}}, "`no` example 2: The example is blank"),
        ({"examples": {"no": [[]]}}, "`no` example 1: The example is blank"),
        ({"examples": {"no": [("user", SECRET)]}}, "neither a message nor a dialogue"),
        ({"examples": {"no": [[("", SECRET)]]}}, "speaker's name is blank"),
        ({"examples": {"yes": [SECRET] * (limits.EXAMPLES + 1)}}, "over the limit of 100"),
        ({"examples": {"yes": [SECRET * 200]}}, "over the limit of 2,000"),
        ({"examples": {"yes": [[("user", SECRET)] * 11]}}, "11 turns"),
        ({"examples": {"yes": [SECRET], "no": ["Hi", SECRET]}}, "`no` example 2 is also a `yes`"),
    ],
)
def test_a_mistake_is_named_without_repeating_an_example(fields, message):
    with pytest.raises(SaysoError, match=message) as caught:
        WatchSpec.of({"hypothesis": SUES} | fields)
    assert SECRET not in str(caught.value)
