import pytest

from sayso import SaysoError
from sayso.discourse.state import Proposition
from sayso.inference.reasoners.patterns import load_patterns


@pytest.fixture
def load(tmp_path):
    def written(text):
        (tmp_path / "mine.yml").write_text(text, encoding="utf-8")
        return load_patterns(tmp_path / "mine.yml")

    return written


def derived(patterns, claim):
    return {found.text: found.probability for found in patterns.derive(Proposition(claim))}


def test_the_long_form(load):
    patterns = load("""
version: 1
patterns:
  - if: ["?who boards ?what", X catches Y]
    then: a journey
  - if: X books Y
    then: X travels
    probability: 0.6
    where: {Y: [flight, train]}
    context: {words: [holiday], probability: 0.9}
""")
    assert derived(patterns, "Jordan books a flight.") == {"Jordan travels.": 0.6}
    assert derived(patterns, "Jordan books a holiday flight.") == {"Jordan travels.": 0.9}
    assert derived(patterns, "Jordan books a table.") == {}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("- a => b\n- X buys Y\n", 2, "exactly one '=>'"),
        ("- X naps => X eats Y\n", 1, "uses ?y"),
        ("- X => X naps\n", 1, "would match anything"),
        ("- X naps and X eats => X lives\n", 1, "one clause"),
        ("- if: X naps\n  than: X rests\n", 2, "Did you mean 'then'?"),
        ("- if: X naps\n", 1, "no 'then'"),
        ("- if: X naps\n  then: X rests\n  if: X eats\n", 3, "given twice"),
        ("- if: X naps\n  then: X rests\n  probability: 90\n", 3, "'90' must be a number from 0 to 1"),
        ("- if: X naps\n  then: X rests\n  where: {Z: dog}\n", 3, "'Z' is unknown"),
        ("- if: X naps\n  then:\n", 1, "1 to 200 characters"),
        ("version: 2\npatterns: []\n", 1, "reads version 1"),
        ("patterns: X naps => X rests\n", 1, "must be a list"),
        ("- if: X naps\n then: X rests\n", 2, "not valid YAML"),
        ("- if: X naps\n\tthen: X rests\n", 2, "not tabs"),
        ("```yaml\n- X naps => X rests\n```\n", 1, "backticks"),
        ("- x buys y => x owns y\n", 1, "variable in lower case"),
        ("- X naps => X rests (0.8)\n", 1, "ends in a probability"),
        ("- if: X naps, X sleeps\n  then: X rests\n", 1, "two templates"),
        ("- if: X naps\n  then: X rests\n  context: {words: [new york]}\n", 3, "not one word"),
    ],
)
def test_a_mistake_names_its_line(load, text, line, words):
    with pytest.raises(SaysoError) as raised:
        load(text)
    assert f"mine.yml, line {line}: " in str(raised.value) and words in str(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        "-\xa0if:\xa0X books Y\n  then: X travels\n",
        "- “X books Y” ==> “X travels”\n",
        "- if: X books Y\n  then: X travels\n  where:\n    Y: trains, flights\n",
    ],
)
def test_a_file_as_people_type_it(load, text):
    assert derived(load(text), "Jordan books a flight.") == {"Jordan travels.": 0.95}


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SaysoError, match=r"absent\.yml"):
        load_patterns(tmp_path / "absent.yml")


def test_a_file_is_parsed_again_only_when_it_changes(load):
    assert load("- sofa => couch") is load("- sofa => couch") is not load("- sofa => settee")


def test_an_empty_file_adds_nothing(load):
    assert load("# Nothing yet.\npatterns:\n").all == load_patterns(None).all


def test_every_shipped_template_with_a_subject_was_read_as_a_clause():
    templates = {
        side for pattern in load_patterns(None).all for side in (pattern.entailing, pattern.entailed)
    }
    assert [
        t.text for t in templates if t.text[2:3] == " " and t.text[0] == "?" and not t.expression.is_event
    ] == []
