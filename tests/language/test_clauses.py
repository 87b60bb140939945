import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.english.numbers import number_in
from sayso.english.syntax import parse
from sayso.language.clauses import clauses_of, parse_pattern


def clauses(text):
    return {str(clause) for clause in clauses_of(parse_pattern(text)).clauses}


def event(text, name):
    return next(term for term in clauses_of(parse(text)).events if term.name == name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jordan is vegetarian.", ["subj(be, Jordan)", "obj(be, vegetarian)"]),
        ("Jordan's wife lives in Leeds.", ["poss(wife, Jordan)", "subj(live, wife)", "in(live, Leeds)"]),
        ("Jordan voted for bills on ports and immigration.", ["on(bill, port)", "on(bill, immigration)"]),
        ("Jordan and Morgan agree.", ["subj(agree, Jordan)", "subj(agree, Morgan)"]),
        ("The sofa was delivered by DHL.", ["subj(deliver, DHL)", "obj(deliver, sofa)"]),
        ("Jordan likes the man who tells jokes.", ["subj(tell, man)"]),
        ("The car Jordan bought is red.", ["obj(buy, car)"]),
        ("The city where Jordan lives is small.", ["in(live, city)"]),
        ("Jordan wants to leave.", ["subj(leave, Jordan)"]),
        ("Jordan wants Morgan to call.", ["subj(call, Morgan)"]),
        ("Jordan was told to wait.", ["subj(wait, Jordan)"]),
        ("Jordan's brother, a doctor, gave Morgan a lift.", ["is(brother, doctor)", "to(give, Morgan)"]),
        ("John, Jordan likes him.", ["obj(like, John)"]),
        ("They are always late, the buses.", ["subj(be, bus)", "always(be)"]),
        ("The thing is is that Jordan needs a refund.", ["obj(be, need)", "subj(need, Jordan)"]),
        ("Jordan hopes that if people keep their money that they will spend more.", ["obj(hope, spend)"]),
        ("need a refund", ["obj(need, refund)"]),
        ("Jordan would like a coffee.", ["obj(want, coffee)"]),
        ("Jordan has got two cats.", ["obj(have, cat)", "count(cat, 2)"]),
        ("Jordan has more than 3 kids.", ["more than(3)"]),
        ("Jordan paid $20 for it.", ["obj(pay, dollar)", "count(dollar, 20)"]),
        ("Jordan wants two hundred and fifty dollars.", ["count(dollar, 250)"]),
        ("Jordan works for Bank of America.", ["for(work, Bank of America)"]),
        ("Jordan is married to Ann.", ["obj(be, married)", "to(married, Ann)"]),
        ("Jordan is a vegetarian and lives in York.", ["subj(live, Jordan)", "in(live, York)"]),
        ("Jordan heads to Leeds", ["subj(head, Jordan)"]),
        ("a refund request", ["mod(request, refund)"]),
        ("Jordan wants a table for ?number people", ["count(people, ?number)"]),
        ("?who lives in ?place", ["subj(live, ?who)", "in(live, ?place)"]),
    ],
)
def test_clauses(text, expected):
    assert set(expected) <= clauses(text)


@pytest.mark.parametrize(
    ("text", "name", "positive", "mood"),
    [
        ("Jordan is not vegetarian.", "be", False, "asserted"),
        ("Jordan likes neither tea nor coffee.", "like", False, "asserted"),
        ("Jordan does not smoke or drink.", "drink", False, "asserted"),
        ("Jordan neither smokes nor drinks.", "drink", False, "asserted"),
        ("They do not drive but take the bus.", "take", True, "asserted"),
        ("Jordan is not only rich but also kind.", "be", True, "asserted"),
        ("Jordan wants a latte with no sugar.", "want", True, "asserted"),
        ("Jordan quit smoking.", "smoke", False, "asserted"),
        ("Jordan did not stop smoking.", "smoke", True, "asserted"),
        ("Jordan refuses to pay.", "pay", False, "asserted"),
        ("Jordan forgot to pay the bill.", "pay", False, "asserted"),
        ("Jordan managed to fix it.", "fix", True, "asserted"),
        ("Jordan did not manage to fix it.", "fix", False, "asserted"),
        ("Jordan left without paying.", "pay", False, "asserted"),
        ("Jordan does not know that Morgan is late.", "be", True, "asserted"),
        ("The parcel broke, Jordan wants a refund.", "break", True, "asserted"),
        ("Jordan does not want to cancel.", "cancel", False, "wished"),
        ("Jordan was going to order the curry.", "order", True, "wished"),
        ("cancel the order", "cancel", True, "wished"),
        ("Morgan asks whether Jordan smokes.", "smoke", True, "asked"),
        ("Does Jordan have a car?", "have", True, "asked"),
        ("If it rains, Jordan will stay home.", "stay", True, "supposed"),
        ("Jordan will call, write or come.", "call", True, "supposed"),
        ("Ann says that Jordan used to smoke.", "smoke", True, "quoted"),
        ("Jordan might come.", "come", True, "supposed"),
        ("The doctor says Jordan has diabetes.", "have", True, "quoted"),
    ],
)
def test_polarity_and_mood(text, name, positive, mood):
    found = event(text, name)
    assert (found.positive, found.mood) == (positive, mood)


@pytest.mark.parametrize(
    ("text", "name", "tense"),
    [
        ("Jordan is going to buy a car.", "buy", "future"),
        ("Jordan won't come.", "come", "future"),
        ("Jordan used to live in Paris.", "live", "past"),
        ("Jordan has lived in Leeds for five years.", "live", "present"),
        ("Jordan has owned the car for over a year.", "own", "present"),
        ("Jordan gave up eating meat.", "eat", "present"),
    ],
)
def test_tense(text, name, tense):
    assert event(text, name).tense == tense


@pytest.mark.parametrize("text", ["Jordan likes tea but not coffee.", "Jordan wants tea instead of coffee."])
def test_an_excluded_noun_gets_a_negative_event(text):
    graph = clauses_of(parse(text))
    assert {(root.positive, graph.argument(root, "obj").name) for root in graph.roots} == {
        (True, "tea"),
        (False, "coffee"),
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("twenty-five", 25),
        ("1,200.50", 1200.5),
        ("3rd", 3),
        ("5k", 5000),
        ("2 million", 2e6),
        ("two dozen", 24),
        ("nan", None),
    ],
)
def test_numbers(text, value):
    assert number_in(text) == value


def test_a_variable_is_one_noun():
    sentence = parse_pattern("Is ?x's  wife in ?home_town?")
    assert [
        (token.text, token.pos) for token in sentence if len(token.text) > 1 and token.text[0] == "?"
    ] == [
        ("?x", "NOUN"),
        ("?home_town", "NOUN"),
    ]


WORDS = [
    "Jordan",
    "Morgan",
    "'s",
    "is",
    "is",
    "not",
    "that",
    "who",
    "wants",
    "to",
    "and",
    "or",
    "if",
    "?x",
    "$",
    "5",
    ",",
    "quit",
    "going",
    "Bank",
    "of",
    "🙂",
    "by",
    "no",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_a_closed_graph_and_keeps_its_parse(text):
    sentence = parse_pattern(text)
    before = [(token.dep, token.head, token.lemma) for token in sentence]
    graph = clauses_of(sentence)
    assert {*graph.roots, *(term for clause in graph.clauses for term in clause.terms)} == set(graph.terms)
    assert before == [(token.dep, token.head, token.lemma) for token in sentence]


def test_a_deep_tree_needs_no_recursion():
    assert len(clauses_of(parse("Jordan thinks that " * 400 + "it rains.")).events) > 300
