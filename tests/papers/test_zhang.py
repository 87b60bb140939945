"""Every example with a stated verdict in Zhang's thesis (2010) and in Zhang & Chai (2009).

Both have two labels. The three examples on which their annotators disagreed are left out.
"""

import pytest

from sayso import Conversation

KNOWN_FAILURES = {
    "table 1.1 Mitsubishi": '"Rose" opposes "fell", but the other words outvote it on polarity.',
    "2.1 Israel": "The path model, learned from verdicts alone, accepts a noun's modifier as the object.",
    "table 4.1 mother's age": 'Nothing leads from doing a thing "at age eighty-three" to being that age.',
    "5.1.3 college": '"No" closes the question, so "I\'m going" is not completed with "to college".',
    "5.2.2 textbooks": "Nothing opposes focusing on a thing to quitting worrying about it.",
    "5.3 acceptance": '"Sure" does not commit A to the advice, and alignment matches "has not seen" instead.',
    "7.3.3 instructor": 'It needs the implicature that "you" is A. The thesis lists it as unsolved.',
    "7.4.2 groceries": "It needs to know that paying is part of shopping. The thesis lists it as unsolved.",
}

MOTHER = [
    "B: My mother also was very very independent. She had her own, still had her own little house and still "
    "driving her own car,",
    "A: Yeah.",
    "B: at age eighty-three.",
]
CLIENT = [
    "A: sometimes unexpected meetings or a client would come in and would want to see you,",
    "B: Right.",
]
BORN = ["A: And where about were you born?", "B: Up in Person Country."]
FILM = [
    "B: Have you seen Sleeping with the Enemy?",
    "A: No. I've heard that's really great, though.",
    "B: You have to go see that one.",
]

# Each is named after its section or table in the thesis, or its number in the paper.
EXAMPLES = {
    "paper 1 born": (BORN, "B was born in Person Country.", True),
    "paper 1 lives": (BORN, "B lives in Person Country.", False),
    "paper 5 suggests": (FILM, "B suggests A to watch Sleeping with the Enemy.", True),
    "table 1.1 iTunes": (
        ["text: iTunes software has seen strong sales in Europe."],
        "Strong sales for iTunes in Europe.",
        True,
    ),
    "table 1.1 Beatles": (
        ["text: Cavern Club sessions paid the Beatles £15 evenings and £5 lunchtime."],
        "The Beatles perform at Cavern club at lunchtime.",
        True,
    ),
    "table 1.1 Arafat": (
        ["text: Sharon warns Arafat could be targeted for assassination."],
        "Prime minister targeted for assassination.",
        False,
    ),
    "table 1.1 Mitsubishi": (
        ["text: Mitsubishi Motors Corp.'s new vehicle sales in the US fell 46 percent in June."],
        "Mitsubishi sales rose 46 percent.",
        False,
    ),
    "2.1 Israel": (
        ["text: The National Institute for Psychobiology in Israel was established in 1979."],
        "Israel was established in 1979.",
        False,
    ),
    "3.1 Bountiful": (
        ["text: Bountiful arrived after war's end, sailing into San Francisco Bay 21 August 1945."],
        "Bountiful reached San Francisco in August 1945.",
        True,
    ),
    "3.3.2 songs": (["A: I've just heard some old songs. They're wonderful!"], "A heard good music.", True),
    "3.4.1 award": (
        [
            "text: Around this time, White decided that he would not accept the $10,000 Britannia Award and "
            "another Miles Franklin Award for his work."
        ],
        "White got the Britannia Award.",
        False,
    ),
    "3.4.2 Cristiani": (
        [
            'text: He said that "there is evidence that Cristiani was involved in the murder of the six '
            'Jesuit priests" which occurred on 16 November in San Salvador.'
        ],
        "Cristiani killed six Jesuits.",
        False,
    ),
    "table 4.1 own age": (MOTHER, "B is eighty-three.", False),
    "table 4.1 mother's age": (MOTHER, "B's mother is eighty-three.", True),
    "table 4.1 sees B": (CLIENT, "Sometimes a client wants to see B.", False),
    "table 4.1 sees A": (CLIENT, "Sometimes a client wants to see A.", True),
    "5.1.3 college": (
        ["A: Did, did you go to college?", "B: Well, no. I'm going right now."],
        "B is going to college.",
        True,
    ),
    "5.2.2 textbooks": (
        [
            "B: They've got to quit worrying about, uh, the, uh, religious, uh, overtones in our textbooks "
            "and get on with teaching the product."
        ],
        "B believes people should focus more on the religious overtones of textbooks.",
        False,
    ),
    "5.2.3 music": (["A: Hello.", "B: What kind of music do you like?"], "A likes music.", False),
    "5.3 born": (
        ["A: And where abouts were you born?", "B: Up on Person County."],
        "B was born in Person County.",
        True,
    ),
    "5.3 sandals": (
        [
            "A: Do they, were, were there, um, are you allowed to, um, be casual, like if it was summer, "
            "were, were you allowed to wear sandals, and those, tha-, not real,",
            "B: Not really, I think, I mean it's kind of unwritten, but I think we're supposed to wear "
            "hose and, and shoes,",
        ],
        "B is allowed to wear sandals.",
        False,
    ),
    "5.3 aerobics": (
        [
            "A: We did aerobics together for about a month and a half and that went over real well,",
            "B: Uh-huh.",
            "A: but, uh, that's about it there.",
            "B: Oh, it's good and it's healthy, too.",
            "A: Oh, yeah, yeah.",
        ],
        "A agrees with B that aerobics is healthy.",
        True,
    ),
    "5.3 records": (
        [
            "A: Of course, there's not a whole lot of market for seventy-eight RPM records.",
            "B: Is there not? You, you'd, well you'd think there would be.",
        ],
        "B disagrees with A about the market for seventy-eight RPM records.",
        True,
    ),
    "5.3 acceptance": ([*FILM, "A: Sure."], "A is going to see Sleeping with the Enemy.", True),
    "5.4.3 Murphy Brown": (["A: He, he plays on Murphy Brown."], "A plays on Murphy Brown.", False),
    "6.4.2 diet": (
        [
            "B: Well, don't you think a lot of that is diet too?",
            "A: and, a lot of that is diet. That's true.",
        ],
        "A agrees that a lot of health has to do with diet.",
        True,
    ),
    "7.2 exercise": (
        ["A: Do yo-, are you on a reg-, regular exercise program right now?", "B: Yes, and I hate it."],
        "B doesn't like her exercise program.",
        True,
    ),
    "7.3.1 college": (
        ["A: Did you go to college?", "B: I'm going right now."],
        "B is going to college.",
        True,
    ),
    "7.3.2 families": (
        ["A: Um, matter of fact in the United States we used to have extended families.", "B: Uh-huh."],
        "A used to have extended families.",
        False,
    ),
    "7.3.3 instructor": (
        ["A: While learning aerobics, you can just trust someone else."],
        "A trusts her aerobics instructor.",
        True,
    ),
    "7.4.1 child": (
        ["A: My TV viewing started sort of mid-sixties when I was really little.", "B: I see."],
        "At mid-sixties, A was a small child.",
        True,
    ),
    "7.4.2 groceries": (
        ["A: I use my credit card a great deal, um, for groceries."],
        "A does grocery shopping.",
        True,
    ),
}
# For each example that does not follow, a near one that does, so that doubting everything does not pass.
# It is another example's name, or a hypothesis of ours on the same dialogue.
CONTROLS = {
    "paper 1 lives": "5.3 born",
    "table 1.1 Arafat": "Sharon warns that Arafat could be targeted for assassination.",
    "table 1.1 Mitsubishi": "Mitsubishi's vehicle sales fell 46 percent.",
    "2.1 Israel": "The National Institute for Psychobiology was established in 1979.",
    "3.4.1 award": "White would not accept the Britannia Award.",
    "3.4.2 Cristiani": "The murder occurred in San Salvador.",
    "table 4.1 own age": "B's mother was independent.",
    "table 4.1 sees B": "table 4.1 sees A",
    "5.2.2 textbooks": "B thinks they have to quit worrying about the religious overtones in textbooks.",
    "5.2.3 music": "B asks what kind of music A likes.",
    "5.3 sandals": "B thinks B is supposed to wear shoes.",
    "5.4.3 Murphy Brown": "He plays on Murphy Brown.",
    "7.3.2 families": "A says that in the United States we used to have extended families.",
}


def marked(name):
    failures = [pytest.mark.xfail(strict=True, reason=KNOWN_FAILURES[name])] if name in KNOWN_FAILURES else []
    return pytest.param(name, marks=failures)


def is_accepted(turns, hypothesis):
    chat = Conversation(reasoner="symbolic")
    chat.extend([tuple(turn.split(": ", 1)) for turn in turns])
    return chat.ask(hypothesis).label == "entailed"


@pytest.mark.parametrize("name", [marked(name) for name in EXAMPLES])
def test_example(name):
    turns, hypothesis, is_entailed = EXAMPLES[name]
    assert is_accepted(turns, hypothesis) == is_entailed
    if not is_entailed:
        control = CONTROLS[name]
        assert is_accepted(*EXAMPLES.get(control, (turns, control))[:2])


def test_known_failures_name_examples():
    assert set(KNOWN_FAILURES) <= set(EXAMPLES)
