"""Every example with a stated verdict in Dagan and Glickman (2004), put to the pattern reasoner.

The paper assumes a base of patterns. Those that it names are added to the shipped ones.
"""

from functools import cache
from pathlib import Path

import pytest

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Commitment, Move, Proposition
from sayso.inference.hypothesis import analyse
from sayso.inference.reasoners.patterns import Patterns, load_patterns
from sayso.inference.reasoners.patterns.expression import goals_of
from sayso.inference.reasoners.patterns.facts import Facts
from sayso.inference.reasoners.patterns.reading import read_patterns
from sayso.inference.values.proved import ProvedValues
from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn

GIVEN = Path(__file__).with_name("dagan_glickman_patterns.yml")
NO_LINK = "WordNet does not link the likely senses of the two verbs."


@cache
def base():
    return Patterns([*read_patterns(GIVEN.read_text(), GIVEN.name, own=False), *load_patterns(None).all])


def claims(text):
    return [Commitment("Morgan", Proposition(text), 1.0, 0)]


def proof(text, hypothesis):
    found = Facts(claims(text), base()).strongest(goals_of(analyse(hypothesis).graph)[0])
    return found.proof if found and found.probability > 0.5 else None


def are_linked(verb, other):
    """Either direction will do."""
    one, two = f"They {verb} it", f"They {other} it"
    return bool(proof(one, two) or proof(two, one))


def wrong(*example, why):
    return pytest.param(*example, marks=pytest.mark.xfail(strict=True, reason=why))


def test_table_2():
    found = proof("John bought a novel yesterday", "John purchased a book")
    assert [str(step) for step in found.steps] == [
        "axiom: ?x buys ?y => ?x purchases ?y, so John purchased a novel yesterday (0.98)",
        "axiom: novel => book, so book (0.97)",
        "monotone extension: under 'purchase' (0.99)",
        "restrictive extension: leave out 'yesterday' (0.99)",
    ]
    assert found.probability == pytest.approx(0.98 * 0.97 * 0.99 * 0.99)


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("a novel", "a book"),
        ("bought a novel", "bought a book"),
        ("John bought a book", "John purchased a book"),
        ("John bought a novel", "John purchased a book"),
        ("John bought a novel yesterday", "John bought a novel"),
        ("the assassination of Kennedy by Oswald", "Oswald killed Kennedy"),
        ("Yahoo bought Overture", "Yahoo owns Overture"),
        ("the French president", "the president"),
        ("Paris", "France"),
        ("John visited Paris", "John visited France"),
        wrong("IBM", "a company", why="WordNet does not list companies."),
        (
            "Novell's purchase of SuSE Linux earlier this month has sparked varied speculation",
            "Novell acquired SuSE Linux",
        ),
        wrong(
            "Niagara Mohawk will become a wholly-owned subsidiary of National Grid",
            "National Grid will acquire Niagara Mohawk",
            why="No pattern leads from becoming a subsidiary to being acquired.",
        ),
        (
            "Shareholders overwhelmingly voted in favor of the company's merger",
            "Shareholders approved the company's merger",
        ),
        ("21 people died in an explosion in the capital of Sri Lanka", "An explosion killed 21 people"),
        ("Booth assassinated Lincoln", "Booth murdered Lincoln"),
        ("Booth murdered President Lincoln", "Booth assassinated President Lincoln"),
    ],
)
def test_entails(text, hypothesis):
    assert proof(text, hypothesis)


@pytest.mark.parametrize(
    ("text", "hypothesis", "control"),
    [
        ("the vice president", "the president", ("the French vice president", "the vice president")),
        ("the population of Paris", "the population of France", ("a house in Paris", "a house in France")),
        ("Yahoo owns Overture", "Yahoo bought Overture", ("Yahoo owns Overture", "Yahoo has Overture")),
        ("Smith murdered Brown", "Smith assassinated Brown", ("Smith murdered Brown", "Smith killed Brown")),
    ],
)
def test_does_not_entail(text, hypothesis, control):
    """The control is a near pair of ours that does entail. So proving nothing does not pass."""
    assert proof(*control)
    assert not proof(text, hypothesis)


@pytest.mark.parametrize(
    ("query", "text", "values"),
    [
        ("Oswald killed ?x", "Oswald murdered Kennedy", {"x": "Kennedy"}),
        ("Oswald killed ?x", "Lee Oswald, who assassinated Kennedy", {"x": "Kennedy"}),
        ("?x bought ?y", "Yahoo's acquisition of Overture", {"x": "Yahoo", "y": "Overture"}),
        ("?x bought ?y", "Netscape was bought by AOL", {"x": "AOL", "y": "Netscape"}),
    ],
)
def test_table_3(query, text, values):
    """Two of the texts are bare phrases, which in a dialogue would claim nothing."""
    ((segment,),) = read([RawTurn(0, "text", text, False, Cast().joined_by("text"))], [], None)
    dialogue = Dialogue()
    dialogue.moves.append(Move(segment, (), tuple(claims(text)), None, (), ()))
    prover = ProvedValues(analyse(query), dialogue, base())
    assert [found.values for found in prover.proved()] == [values]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("closed", "ended"),
        wrong("posted", "reported", why=NO_LINK),
        ("recognized", "recognised"),
        wrong("fired", "launched", why=NO_LINK),
        ("dropped", "fell"),
        ("regarded", "viewed"),
        wrong("cut", "lowered", why=NO_LINK),
        wrong("fell", "slipped", why=NO_LINK),
        ("honored", "honoured"),
        wrong("advanced", "rose", why=NO_LINK),
        wrong("benefited", "bolstered", why=NO_LINK),
        ("approved", "authorized"),
        ("killed", "slaughtered"),
        ("brought", "took"),
        ("noted", "said"),
        wrong("downgraded", "relaxed", why=NO_LINK),
        ("created", "established"),
    ],
)
def test_table_4(first, second):
    """Pairs of verbs that were judged to be paraphrases in some context."""
    assert are_linked(first, second)


@pytest.mark.parametrize(
    ("first", "second", "control"),
    [("fell", "rose", "dropped"), ("rose", "shed", "increased"), ("exported", "loaded", "sold")],
)
def test_table_4s_wrong_pairs(first, second, control):
    assert not are_linked(first, second)
    assert are_linked(first, control)
