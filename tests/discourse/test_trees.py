"""A commitment's tree is assembled from the parses of what was said."""

from random import Random

import pytest

from sayso.conversation.record import Entry, Record
from sayso.discourse import state
from sayso.english.sentences.assembly import tree_of
from sayso.english.sentences.statement import Statement
from sayso.english.syntax import parse
from sayso.english.tagging import words_of
from sayso.english.words import AND, IS, NOT, THE, TO
from sayso.inference.reasoners.patterns import load_patterns


def last_claim(dialogue):
    record, texts = Record(load_patterns(None)), dialogue.split(" // ")
    record.extend([Entry(speaker, text) for speaker, text in zip(("bot", "user") * 2, texts, strict=False)])
    return record.dialogue.moves[-1].commitments[0].proposition


@pytest.mark.parametrize(
    ("dialogue", "clauses"),
    [
        ("Do you smoke? // yes", "subj(smoke, Jordan)"),
        ("Hello. // need a refund", "subj(need, Jordan); obj(need, refund)"),
        ("Hello. // my sister sings", "poss(sister, Jordan); subj(sing, sister)"),
        ("Hello. // we moved", "subj(move, Jordan); subj(move, other)"),
        ("How many tickets do you need? // 3", "subj(need, Jordan); obj(need, ticket); count(ticket, 3)"),
        ("Where do you live? // Leeds", "subj(live, Jordan); in(live, Leeds)"),
        ("How old are you? // 19", "subj(be, Jordan); obj(be, old); measure(old, year); count(year, 19)"),
        (
            "Hello. // I'd like a table for two at 7pm",
            "subj(want, Jordan); obj(want, table); for(table, 2); at(table, 7pm)",
        ),
        ("Was the bike stolen? // yes", "obj(steal, bike)"),
        ("Would you like tea or coffee? // the second one", "subj(want, Jordan); obj(want, coffee)"),
        (
            "I found the new order. // cancel it",
            "subj(want, Jordan); obj(want, cancel); subj(cancel, Morgan); obj(cancel, order); new(order)",
        ),
    ],
)
def test_a_commitment_has_its_clauses_without_a_parse(dialogue, clauses, monkeypatch):
    claim = last_claim(dialogue)
    monkeypatch.delattr(state, "parse")
    assert set(map(str, claim.graph.clauses)) == set(clauses.split("; "))
    assert "".join(token.text + token.space for token in claim.sentence) == claim.text


def test_a_denial_keeps_its_polarity_and_tense():
    (event,) = last_claim("Did you pay the bill? // no").graph.events
    assert (event.name, event.positive, event.tense) == ("pay", False, "past")


def test_a_statement_that_lost_its_subject_is_parsed():
    claim = state.Proposition.of(Statement(words_of(parse("cats sleep")), 0, 0))
    assert claim.sentence.root.lemma == "sleep"


def test_any_words_make_one_tree():
    texts = ("Is my sister's dog not being fed and walked?", "If it rains, we'll go to York or stay at 7pm.")
    pool = [*(w for text in texts for w in words_of(parse(text))), AND, IS, NOT, THE, TO]
    dice = Random(0)
    for _ in range(2000):
        words = tuple(dice.choices(pool, k=dice.randint(2, 14)))
        tree = tree_of(Statement(words, *sorted(dice.sample(range(len(words)), 2))))
        assert tree.root.subtree() == list(tree)
