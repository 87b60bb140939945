"""The language stage as a whole, with the shipped weights."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.discourse.dialogue import Dialogue
from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn
from sayso.language.taxonomy import Act, Nsu
from sayso.language.text.characters import plain
from sayso.language.text.voices import stretches_of


def raw(*lines, segment=True):
    cast, turns = Cast(), []
    for index, line in enumerate(lines):
        speaker, _, text = line.partition(": ")
        cast = cast.joined_by(speaker)
        turns.append(RawTurn(index, speaker, text, segment, cast))
    return turns


def heard(*lines, segment=True):
    dialogue = Dialogue()
    return [dialogue.add(u).segment for turn in read(raw(*lines, segment=segment), ()) for u in turn]


def last(*lines):
    return heard(*lines)[-1]


def summary(u):
    return u.index, u.text, u.sentence.text, u.act_scores, u.continues, u.addressee


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("I moved. Can you update my address?", ["I moved.", "Can you update my address?"]),
        ("im not vegan my wife is", ["im not vegan", "my wife is"]),
        ("my laptop died can i get a loan one", ["my laptop died", "can i get a loan one"]),
        ("It arrived.Thanks", ["It arrived.", "Thanks"]),
        ("Dr. Rao charges 4.50 an hour.", None),
        ("No, Thursday.", None),
        ("No. Thursday.", None),
        ("Yes, I do.", None),
        ("You're vegan, aren't you?", None),
        ("the lamp i ordered is broken", None),
        ("If it snows and the road shuts, I'll stay.", None),
    ],
)
def test_splits_into_utterances(text, pieces):
    assert [u.text for u in heard(f"user: {text}")] == (pieces or [text])


def test_blank_turns_give_nothing_and_unsegmented_turns_one_utterance():
    turns = read(raw("user:  \n", "user: I left. She stayed.", "user: ...", segment=False), ())
    assert [[u.text for u in turn] for turn in turns] == [[], ["I left. She stayed."], ["..."]]


def test_cuts_a_long_run_on_without_losing_a_word():
    text = "and the parcel with the blue label for the shop " * 400
    pieces = [u.text.split() for u in heard(f"user: {text}")]
    assert max(map(len, pieces)) <= 50
    assert [word for piece in pieces for word in piece] == text.split()


@pytest.mark.parametrize(
    ("text", "fluent"),
    [
        (
            "I want a flight from Boston on, uh, from Denver on Monday",
            "I want a flight from Denver on Monday",
        ),
        ("Well, I, I think it's, um, fine.", "I think it's, fine."),
        ("It was [laughter] huge", "It was huge"),
        ("i dont i dont eat eggs", "i dont eat eggs"),
    ],
)
def test_removes_disfluencies_and_keeps_the_original_words(text, fluent):
    (utterance,) = heard(f"user: {text}", segment=False)
    assert (utterance.text, utterance.fluent) == (text, fluent)


@pytest.mark.parametrize(
    "text",
    [
        "I like jazz",
        "very very good",
        "no, no thanks",
        "you know my address",
        "20mg no wait 40mg",
        "actually make it three",
        "it is [order 55] that i want",
    ],
)
def test_keeps_content(text):
    assert " ".join(u.fluent for u in heard("bot: Anything else?", f"user: {text}")[1:]) == text


def test_parses_neither_extenders_nor_decorations():
    assert last("user: i like hiking and stuff like that 😊").sentence.text == "I like hiking"


@pytest.mark.parametrize("text", ["I was going to the...", "[coughs]", "Um,", "no quiero cancelar"])
def test_some_utterances_claim_nothing(text):
    assert not last("bot: What happened?", f"user: {text}").claims


def test_pieces_an_interrupted_utterance_together():
    first, _, rest = heard("user: I'd like to fly to", "bot: Uh-huh.", "user: Oslo on Friday.")
    assert (rest.continues, rest.sentence.text) == (first.index, "I'd like to fly to Oslo on Friday.")
    assert rest.text == "Oslo on Friday."


def test_a_finished_utterance_is_not_continued():
    assert last("user: i need a room", "bot: For when?", "user: next week").continues is None


@pytest.mark.parametrize(
    ("before", "text", "act"),
    [
        ("How can I help?", "do you have vegan options", Act.YES_NO_QUESTION),
        ("Your order is pending.", "cancel it", Act.ACTION_DIRECTIVE),
        ("Hello.", "where is my refund", Act.WH_QUESTION),
        ("Are you vegetarian?", "not really", Act.NO_ANSWER),
        ("Do you have a car?", "Yeah.", Act.YES_ANSWER),
        ("We used to live out in the country.", "Uh-huh.", Act.BACKCHANNEL),
        ("What do you do?", "I drive a bus.", Act.STATEMENT_NON_OPINION),
    ],
)
def test_tags_acts_in_context(before, text, act):
    utterance = last(f"bot: {before}", f"user: {text}")
    scores = np.frombuffer(utterance.act_scores, np.float32)
    assert utterance.act == act == list(Act)[scores.argmax()]
    assert len(scores) == 42
    assert scores.sum() == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("before", "text", "nsu"),
    [
        ("The gym opens at six.", "okay", Nsu.PLAIN_ACKNOWLEDGEMENT),
        ("Which city?", "Porto", Nsu.SHORT_ANSWER),
        ("Is it yours?", "👍", Nsu.AFFIRMATIVE_ANSWER),
        ("The gym opens at six.", "At six, right.", Nsu.REPEATED_ACKNOWLEDGEMENT),
        ("The gym opens at six.", "Six?", Nsu.CLARIFICATION_ELLIPSIS),
        ("Are you vegetarian?", "not really", Nsu.REJECTION),
        ("We won the cup.", "Fantastic!", Nsu.FACTUAL_MODIFIER),
        ("Is it heavy?", "Very heavy, yes.", Nsu.REPEATED_AFFIRMATIVE_ANSWER),
        ("Is it on Friday?", "No, Thursday", Nsu.HELPFUL_REJECTION),
        ("Someone rang for you.", "Who?", Nsu.SLUICE),
        ("I left it on the, er...", "Shelf.", Nsu.FILLER),
        ("We won the cup.", "On penalties.", Nsu.BARE_MODIFIER_PHRASE),
        ("Is Jack coming?", "Probably.", Nsu.PROPOSITIONAL_MODIFIER),
        ("We need rice.", "And beans.", Nsu.CONJUNCT),
        ("Where do you work?", "I work in a bank.", None),
    ],
)
def test_classifies_fragments(before, text, nsu):
    utterance = last(f"bot: {before}", f"user: {text}")
    assert (utterance.nsu, utterance.antecedent) == (nsu, 0)


def test_a_check_question_leans_on_its_own_turn():
    utterance = last("bot: Ready?", "user: We start at dawn. Okay?")
    assert (utterance.nsu, utterance.antecedent) == (Nsu.CHECK_QUESTION, 1)


@pytest.mark.parametrize(
    ("lines", "antecedent"),
    [
        (["Ann: Who wants tea?", "Bo: Me.", "Cy: Not me."], 0),
        (["Ann: Are you coming?", "Bo: I have to work.", "Cy: yes"], 0),
        (["bot: Do you want the bundle?", "user: The bundle?", "bot: Phone and TV.", "user: no"], 0),
        (["bot: Have you paid?", "user: Do you mean this month?", "bot: Yes.", "user: not yet"], 0),
        (["bot: Is it urgent? Take your time.", "user: yes"], 0),
        (["bot: Do you smoke? How old are you?", "user: no"], 0),
        (["bot: Do you smoke? How old are you?", "user: 41"], 1),
        (["bot: Do you smoke?", "user: no", "bot: Your quote is ready.", "user: great"], 2),
    ],
)
def test_finds_the_antecedent(lines, antecedent):
    assert last(*lines).antecedent == antecedent


def test_models_see_aliases_and_callers_their_own_words():
    utterance = last("Mary Ann: hi", "Will: um, i told Mary Ann that u left")
    assert utterance.fluent == "i told Mary Ann that u left"
    assert utterance.sentence.text == "I told Morgan that you left"


@pytest.mark.parametrize(
    ("text", "addressee"),
    [
        ("Ann, do you drive?", "Morgan"),
        ("what about you ann", "Morgan"),
        ("@Ann are you in", "Morgan"),
        ("Ann is late.", "Jordan"),
    ],
)
def test_addressee(text, addressee):
    assert last("Ann: hi", "Bo: hi", f"Cy: {text}").addressee == addressee


def test_the_first_speaker_addresses_whoever_speaks_next():
    assert last("bot: Hello.").addressee == "Jordan"


PHRASES = [
    "yes",
    "I want the",
    "uh",
    "red one",
    "Do you swim?",
    "no wait",
    "Bo,",
    "👍",
    "[noise]",
    "danke",
    ".",
]
TEXTS = st.one_of(st.text(max_size=30), st.lists(st.sampled_from(PHRASES), max_size=5).map(" ".join))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(["user", "Bo", "Mary Ann"]), TEXTS), min_size=1, max_size=14))
def test_any_text_reads_the_same_singly_and_in_a_batch_and_loses_nothing(lines):
    turns = raw(*(f"{speaker}: {text}" for speaker, text in lines))
    history = []
    for turn in turns:
        (utterances,) = read([turn], history)
        text = plain(turn.text)
        kept = (text[start:end] for start, end, _ in stretches_of(text, turn.speaker, turn.cast))
        assert "".join("".join(plain(u.text) for u in utterances).split()) == "".join("".join(kept).split())
        history += utterances
    assert [summary(u) for turn in read(turns, ()) for u in turn] == [summary(u) for u in history]


@pytest.mark.parametrize(
    "text",
    [
        "no ty",
        "tiktok",
        "biz",
        "all of the above",
        "I live in São Paulo",
        "I'm from Paris, France",
        "they gave me a flat no",
        "How do you know what's safe?",
        "height in centimetres and weight in kilos",
    ],
)
def test_typed_text_stays_whole_and_counts(text):
    assert [(u.fluent, u.claims) for u in heard("bot: Tell me more.", f"user: {text}")[1:]] == [(text, True)]
