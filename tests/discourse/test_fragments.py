"""What each class of fragment means."""

from itertools import chain

import pytest

from sayso.discourse.context.situation import Situation
from sayso.discourse.rules import RULES


def test_rules_test_only_what_a_situation_knows_and_weigh_at_most_one():
    for rule in chain(*RULES.values()):
        assert all(hasattr(Situation, name) for name in (*rule.conditions, *rule.given)), rule.conditions
        assert sum(weight for _, weight in rule.effects) <= 1, rule.conditions


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Are you vegetarian? | user: not really", "The user is not vegetarian."),
        ("bot: Did you pay the bill? | user: yep", "The user paid the bill."),
        ("bot: Any allergies? | user: no", "The user does not have any allergies."),
        ("bot: Don't you have a car? | user: yes", "The user has a car."),
        ("bot: You don't smoke, do you? | user: no", "The user does not smoke."),
        ("bot: You don't smoke, do you? | user: yes I do", "The user smokes."),
        (
            "bot: Do you mind if I record this? | user: go ahead",
            "The user does not mind if the bot records this.",
        ),
        ("bot: Have you two paid? | user: yes", "The user has paid."),
        ("bot: Is anyone hurt? | user: no", "No one is hurt."),
        ("bot: Do you have pets? | user: yes, two cats", "The user has two cats."),
        ("bot: Do you drive? | user: probably not", "The user probably does not drive."),
    ],
)
def test_polar_answers(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Would you like a receipt? | user: yes please", "The user wants a receipt."),
        (
            "bot: Shall I cancel the order? | user: no thanks",
            "The user does not want the bot to cancel the order.",
        ),
        ("bot: I can send a technician. | user: yes please", "The user wants the bot to send a technician."),
    ],
)
def test_offers(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Where do you live? | user: Leeds", "The user lives in Leeds."),
        ("bot: How many tickets do you need? | user: 3", "The user needs 3 tickets."),
        ("bot: How old are you? | user: 34", "The user is 34 years old."),
        ("bot: When did the pain start? | user: friday", "The pain started on Friday."),
        ("bot: Which city are you flying from? | user: Oslo", "The user is flying from Oslo."),
        ("bot: Can I have your name? | user: Priya Shah", "The user's name is Priya Shah."),
        ("bot: Who is travelling? | user: my parents", "The user's parents are travelling."),
        (
            "bot: How many tickets do you need? | user: for adults? | bot: Yes. | user: 3",
            "The user needs 3 tickets.",
        ),
    ],
)
def test_short_answers(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Would you like tea or coffee? | user: the second one", "The user wants coffee."),
        ("bot: Would you like tea or coffee? | user: both", "The user wants tea and coffee."),
        ("bot: Would you like tea or coffee? | user: definitely not the latter", "The user wants tea."),
        ("bot: Do you want 1) a refund, 2) a voucher or 3) a repair? | user: 2", "The user wants a voucher."),
        ("bot: I have 10am, 2pm and 4pm. Which would you like? | user: the last one", "The user wants 4pm."),
    ],
)
def test_choices(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (
            "bot: Is your flight on Tuesday? | user: No, Thursday.",
            "The user's flight is on Thursday, not on Tuesday.",
        ),
        ("bot: Do you have a dog? | user: no, a cat", "The user has a cat, not a dog."),
        ("bot: So you live in Paris. | user: no, Lyon", "The user lives in Lyon, not Paris."),
    ],
)
def test_helpful_rejections(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: Do you have a licence? | user: I do", "The user has a licence."),
        ("bot: Do you have a car? | user: I used to", "The user used to have a car."),
        ("bot: Are you the policyholder? | user: my wife is", "The user's wife is the policyholder."),
        (
            "Ann: Are you going to the store? | Ben: I'm going right now.",
            "Ben is going to the store right now.",
        ),
        ("Ann: I love jazz. | Ben: me too", "Ben loves jazz."),
        ("Ann: I don't eat meat. | Ben: neither do I", "Ben does not eat meat."),
        ("Ann: I have a dog. | Ben: so does my sister", "Ben's sister has a dog."),
    ],
)
def test_ellipsis(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("user: I want a pizza | user: and a salad", "The user wants a pizza and a salad."),
        (
            "bot: I'll send the contract. | user: by post please",
            "The user wants the bot to send the contract by post.",
        ),
        ("Ann: I sold the piano. | Ben: Why?", "Ben asks why Ann sold the piano."),
        ("Ann: I met Hugo. | Ben: Hugo?", "Ben asks what Ann means by Hugo."),
        ("Ann: I got the job. | Ben: Wonderful!", "Ben thinks it is wonderful that Ann got the job."),
        ("Ann: I parked behind the... | Ben: Library?", "Ben suggests that Ann parked behind the library."),
    ],
)
def test_additions_and_queries(reading, script, expected):
    assert reading(script) == expected


@pytest.mark.parametrize(
    "script",
    [
        "bot: Do you smoke? | user: no idea",
        "bot: Shall I cancel the order? | user: yes if it's free",
        "bot: Are you over 18? | user: 26",
        "bot: What time would you like? | user: 5 guests",
        "bot: Do you need a receipt? | user: banana",
    ],
)
def test_an_unclear_answer_is_linked_and_claims_nothing(dialogue, script):
    answers = dialogue(script).moves[1:]
    assert answers[0].responds_to == 0
    assert not any(move.commitments for move in answers)


def test_an_indirect_answer_is_linked_to_its_question(dialogue):
    assert dialogue("bot: Do you drive? | user: I take the van to work").moves[1].responds_to == 0


def test_yes_to_a_negative_statement_has_two_readings_and_no_commitment(dialogue):
    move = dialogue("bot: You don't smoke, do you? | user: yes").moves[-1]
    assert [reading.probability for reading in move.readings] == [0.5, 0.5]
    assert move.commitments == ()


def test_two_questions_are_answered_in_order(standing):
    script = "bot: Do you smoke? Do you drink? | user: no and yes"
    assert set(standing(script)) == {"The user does not smoke.", "The user drinks."}


def test_each_of_a_group_answers_for_themselves(standing):
    script = "Ann: Do you want pizza? | Ben: yes | Cy: no"
    assert set(standing(script, "Ben")) == {"Ben wants pizza."}
    assert set(standing(script, "Cy")) == {"Cy does not want pizza."}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("Ann: He drove off. | Ben: Without paying.", "He drove off without paying."),
        ("Ann: The dog barked. | Ben: All night.", "The dog barked all night."),
        ("Ann: Put the boxes down. | Ben: Gently.", "Ben should put the boxes down gently."),
        ("Ann: Let's have lunch. | Ben: Outside.", "Ann and Ben should have lunch outside."),
        ("Ann: He washed the car. | Ben: And mowed the lawn.", "He washed the car and mowed the lawn."),
        ("Ann: He doesn't eat meat. | Ben: Or fish.", "He does not eat meat or fish."),
        ("Ann: Tim's going. | Ben: Rosa too.", "Tim and Rosa are going."),
        ("Ann: Is it safe? | Ben: Not necessarily.", "It is not necessarily safe."),
        ("Ann: Was it expensive? | Ben: Very expensive, yes.", "It was very expensive."),
        ("Ann: Was it the blue folder? | Ben: The blue folder, that's it.", "It was the blue folder."),
        ("Ann: What's she doing? | Ben: Washing the car.", "She is washing the car."),
        ("Ann: How are the kids? | Ben: Fine, thanks.", "The kids are fine."),
        ("Ann: I like it here. | Ben: So do I.", "Ben likes it here."),
        ("user: im not vegan my wife is", "The user's wife is vegan."),
        ("user: you know my address", "The bot knows the user's address."),
        ("user: no small dogs are allowed", "No small dogs are allowed."),
        ("user: no really great tenors are modest", "No really great tenors are modest."),
        ("user: I bought a Tesla | user: I sold it", "The user sold the Tesla."),
        ("user: I visited Leeds | user: I live there", "The user lives in Leeds."),
        (
            "bot: You chose the black mug? | user: no the white one",
            "The user chose the white mug, not black.",
        ),
        ("bot: What can you pay? | user: no more than 90", "The user can pay no more than 90."),
        ("bot: How was the trip? | user: a disaster", "The trip was a disaster."),
        (
            "user: My left knee hurts | bot: Your left knee? | user: I mean my right knee",
            "The user's right knee hurts.",
        ),
        ("bot: Want a receipt? | user: no ty", "The user does not want a receipt."),
    ],
)
def test_readings_survive_a_poor_parse(reading, script, expected):
    assert reading(script) == expected


def test_who_has_a_reading_for_each_name(dialogue):
    readings = dialogue("Ann: Paul met Mary. | Ben: Who?").moves[-1].readings
    assert [reading.text.split(" asks ")[1] for reading in readings] == ["who Paul is.", "who Mary is."]


def test_a_correction_claims_the_new_value_and_denies_the_old(reading, standing):
    script = "bot: Are they upstairs? | user: No, in the garden."
    assert reading(script) == "They are in the garden, not upstairs."
    assert set(standing(script)) == {"They are not upstairs.", "They are in the garden."}


@pytest.mark.parametrize(
    "remark", ["one sec", "hang on a moment", "one moment please", "good question", "no idea"]
)
@pytest.mark.parametrize("question", ["Where do you live?", "How long can you wait?", "Are you a member?"])
def test_a_non_answer_has_no_reading(reading, question, remark):
    assert reading(f"bot: {question} | user: {remark}") is None


def test_a_word_that_was_not_offered_denies_no_option(standing):
    claims = standing("bot: Is it for personal use or business? | user: biz")
    assert "It is not for business." not in claims


def test_praise_is_not_a_verb(reading):
    assert reading("Ann: We collected a hundred bottles. | Ben: A hundred bottles, well done!") is None


def test_an_early_utterance_of_a_long_turn_is_not_taken_to_stand_alone(standing):
    rest = " ".join(["The garden is full of weeds this year."] * 60)
    assert "The user does not choose tea." not in standing(f"bot: Tea or coffee? | user: No. {rest}")


def test_yes_and_no_to_one_question_claims_nothing(standing):
    assert standing("bot: Do you like the flat? | user: yes and no") == {}


def test_neither_denies_a_question_about_any_of_two_things(standing):
    claims = standing("bot: Do you have any cats or dogs? | user: neither")
    assert list(claims) == ["The user does not have any cats or dogs."]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("bot: what you drinking | user: water", "The user is drinking water."),
        ("bot: Is it Tom's cat? | user: no, his sister's", "It is his sister's cat, not Tom's."),
        ("Ann: I'll carry the eggs. | Ben: Carefully.", "Ann should carry the eggs carefully."),
    ],
)
def test_fragments_after_a_clipped_question_an_owner_or_a_promise(reading, script, expected):
    assert reading(script) == expected
