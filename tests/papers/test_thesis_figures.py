"""Decompositions in Zhang's thesis. Its `modifier` is `poss` here, and its `adverbial` is `adv`."""

from sayso import Conversation
from sayso.english.syntax import parse
from sayso.language.clauses import clauses_of


def clauses(text):
    return {str(clause) for clause in clauses_of(parse(text)).clauses}


def test_figure_3_2_premise():
    assert clauses("Bountiful arrived after war's end, sailing into San Francisco Bay 21 August 1945.") == {
        "subj(arrive, Bountiful)",
        "after(arrive, end)",
        "poss(end, war)",
        "adv(arrive, sail)",
        "into(sail, San Francisco Bay)",
        "adv(sail, 21 August 1945)",
        "subj(sail, Bountiful)",  # The thesis leaves it unsaid.
    }


def test_figure_3_2_hypothesis():
    assert clauses("Bountiful reached San Francisco in August 1945.") == {
        "subj(reach, Bountiful)",
        "obj(reach, San Francisco)",
        "in(reach, August 1945)",
    }


def test_figure_5_5_hypothesis():
    assert clauses("Morgan suggests Jordan to watch Sleeping with the Enemy.") >= {
        "subj(suggest, Morgan)",
        "obj(suggest, watch)",
        "subj(watch, Jordan)",
        "obj(watch, Sleeping with the Enemy)",
    }


def test_figure_5_5_conversation():
    chat = Conversation(reasoner="symbolic")
    chat.add("B", "Have you seen Sleeping with the Enemy?")
    chat.add("A", "No. I've heard that's really great, though.")
    chat.add("B", "You have to go see that one.")
    found = set(map(str, chat.clauses))
    assert found >= {"subj(see, A)", "obj(see, Sleeping with the Enemy)", "subj(hear, A)", "obj(hear, be)"}
    assert found >= {"subj(have, A)", "obj(have, go)", "obj(go, see)"}
    structure = [clause for clause in chat.clauses if clause.predicate in ("speaker", "follow")]
    assert [clause.terms[1].name for clause in structure if clause.predicate == "speaker"] == [
        "B",
        "A",
        "A",
        "B",
    ]
    assert sum(clause.predicate == "follow" for clause in structure) == 3
    assert {clause.terms[1].name for clause in chat.clauses if clause.predicate == "content"} >= {
        "hear",
        "have",
    }
