import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso import Conversation
from sayso.discourse.state import Commitment, Move, Proposition
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.interface import Premise
from sayso.inference.reasoners.natural_logic import NaturalLogic
from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn


def judge(claim, hypothesis, *, owner="Morgan", probability=1.0, ended=False):
    """Morgan is the first speaker's alias, and Jordan the second's."""
    ((segment,),) = read([RawTurn(0, "user", "Yes.", False, Cast(("user", "bot")))], [])
    claims = (Commitment(owner, Proposition(claim), probability, 0),)
    premise = Premise((Move(segment, (), claims, None, (), ()),), claims if ended else ())
    return NaturalLogic().judge(premise, Hypothesis.of(hypothesis))


ONE_WAY = [
    ("Morgan owns a poodle.", "Morgan owns a dog."),
    ("Morgan bought a red bicycle in Leeds.", "Morgan bought a bicycle."),
    ("Morgan bought a bicycle in May.", "Morgan bought a bicycle."),
    ("Morgan does not eat meat.", "Morgan does not eat pork."),
    ("Morgan has no pets.", "Morgan has no small pets."),
    ("Nobody saw a bird.", "Nobody saw a sparrow."),
    ("Every guest has a key.", "Every foreign guest has a key."),
    ("Every guest has a brass key.", "Every guest has a key."),
    ("Every guest who did not order red wine is happy.", "Every guest who did not order wine is happy."),
    ("All guests left.", "Some guests left."),
    ("At most five guests ordered wine.", "At most five guests ordered red wine."),
    ("Morgan travels without luggage.", "Morgan travels without heavy luggage."),
    ("If Morgan drinks wine, Morgan sleeps.", "If Morgan drinks red wine, Morgan sleeps."),
    ("Morgan wants tea and cake.", "Morgan wants tea."),
    ("Morgan wants tea.", "Morgan wants tea or coffee."),
    ("Morgan managed to open the door.", "Morgan opened the door."),
    ("Morgan's dog is ill.", "Morgan has a dog."),
    ("Morgan is 42.", "Morgan is over 18."),
    ("Morgan is 42.", "Morgan is an adult."),
    ("Morgan has a poodle.", "Morgan has a pet."),
    ("Morgan is rich.", "Morgan is not poor."),
]


@pytest.mark.parametrize(("stronger", "weaker"), ONE_WAY)
def test_entailment_runs_one_way(stronger, weaker):
    assert judge(stronger, weaker).label == "entailed"
    assert judge(weaker, stronger).label == "unknown"


@pytest.mark.parametrize(
    ("claim", "hypothesis"),
    [
        ("Morgan wants a sofa.", "Morgan would like a couch."),
        ("Morgan has no car.", "Morgan does not have a car."),
        ("Morgan cancelled Morgan's order.", "Morgan cancelled their order."),
        ("A courier delivered the parcel.", "The parcel was delivered by a courier."),
        ("Morgan does not think that the price is fair.", "Morgan thinks that the price is not fair."),
        ("Morgan is not unwilling to fly.", "Morgan is willing to fly."),
        ("Morgan works as a nurse.", "Morgan is a nurse."),
        ("Morgan wants a table for six.", "Morgan wants a table for six people."),
        ("The price is fair.", "Morgan thinks that the price is fair."),
    ],
)
def test_rewording(claim, hypothesis):
    assert judge(claim, hypothesis).label == "entailed"


@pytest.mark.parametrize(
    ("claim", "hypothesis"),
    [
        ("Morgan is not vegetarian.", "Morgan is vegetarian."),
        ("Morgan eats pork.", "Morgan does not eat meat."),
        ("Morgan has no dog.", "Morgan has a poodle."),
        ("No guests left.", "Some guests left."),
        ("Morgan forgot to lock the door.", "Morgan locked the door."),
        ("Morgan's dog is ill.", "Morgan does not have a dog."),
        ("Morgan is a nurse.", "Morgan is a teacher."),
        ("Morgan wants a blue shirt.", "Morgan wants a red shirt."),
        ("Morgan wants Italian food.", "Morgan wants Chinese food."),
        ("Morgan wants a table for six.", "Morgan wants a table for four people."),
        ("The room is cheap.", "The room is expensive."),
        ("Morgan is 17.", "Morgan is over 18."),
        ("Morgan is 23 years old.", "Morgan is older than 30."),
        ("Morgan has three children.", "Morgan has two children."),
        ("Morgan lives in Leeds.", "Morgan lives in Paris."),
        ("Morgan wants a table at 7pm.", "Morgan wants a table at 8pm."),
        ("Morgan wants coffee without milk.", "Morgan wants coffee with milk."),
        ("Morgan likes tea but not coffee.", "Morgan likes coffee."),
    ],
)
def test_contradiction(claim, hypothesis):
    assert judge(claim, hypothesis).label == "contradicted"


@pytest.mark.parametrize(
    ("claim", "hypothesis"),
    [
        ("Morgan has a cat.", "Morgan has a dog."),
        ("Morgan is a nurse.", "Morgan is a mother."),
        ("Morgan likes Italian food.", "Morgan likes Chinese food."),
        ("Morgan has two cats.", "Morgan has three animals."),
        ("Some guests left.", "Some guests did not leave."),
        ("Some guests did not leave.", "No guests left."),
        ("Morgan's wife is vegan.", "Morgan is vegan."),
        ("Morgan is 17.", "Morgan's brother is over 18."),
        ("Morgan has car insurance.", "Morgan has a car."),
        ("Morgan wants to cancel the order.", "Morgan wants the order."),
        ("Morgan wants to sell the car.", "Morgan sold the car."),
        ("Morgan said that the parcel arrived.", "The parcel arrived."),
        ("If the parcel arrives, Morgan will pay.", "Morgan will pay."),
        ("Morgan might move.", "Morgan will move."),
        ("Morgan is a former teacher.", "Morgan is a teacher."),
        ("Morgan is a vice president.", "Morgan is a president."),
        ("Morgan does not smoke.", "Morgan is a smoker."),
        ("Morgan called Jordan.", "Jordan called Morgan."),
        ("The train is faster than the bus.", "The train is fast."),
        ("Morgan bought a book in May.", "Morgan bought a book in June."),
        ("Morgan is not at all interested in poodles.", "Morgan is not at all interested in dogs."),
        ("Morgan asks if Jordan has a dog.", "Morgan asks if Jordan has a poodle."),
        ("Morgan does not think any poodle barks.", "Morgan does not think any dog barks."),
        ("Morgan has no cat, so Morgan bought a dog.", "Morgan has no cat, so Morgan bought a poodle."),
        ("Morgan does not run because Morgan has a dog.", "Morgan does not run because Morgan has a poodle."),
        ("The guests all ordered wine.", "The guests all ordered red wine."),
        ("Morgan has at most two dogs.", "Morgan has dogs."),
        ("Morgan wants Morgan's own boat.", "Morgan has a boat."),
        ("Exactly two guests ordered red wine.", "Exactly two guests ordered wine."),
    ],
)
def test_what_stays_open(claim, hypothesis):
    assert judge(claim, hypothesis).label == "unknown"


def test_another_partys_word_is_not_ones_fact():
    judgement = judge("Morgan is vegan.", "Morgan is vegan.", owner="Jordan")
    assert (judgement.label, judgement.features["hearsay"]) == ("unknown", 1)


@pytest.mark.parametrize(
    ("probability", "label"), [(0.75, "entailed"), (0.5, "unknown"), (0.25, "contradicted")]
)
def test_a_hedge_weighs_on_the_proof(probability, label):
    assert judge("Morgan will come.", "Morgan will come.", probability=probability).label == label


def test_a_claim_that_ended_is_contradicted_and_proves_nothing():
    assert judge("Morgan is 17.", "Morgan is 17.", ended=True).label == "contradicted"
    assert judge("Morgan is 17.", "Morgan is 19.", ended=True).label == "unknown"


def test_the_proof_shows_each_edit_in_its_context():
    assert judge("Morgan does not eat meat.", "Morgan eats pork.").steps == (
        'Morgan claims: "Morgan does not eat meat."',
        'Replace "meat" with "pork": hyponym ⊐, which is ⊏ under "not" (downward); so far ⊏',
        'Replace "not eat" with "eat": negation ^; so far |',
        "The claim rules out the hypothesis (|).",
    )


def test_the_later_of_two_conflicting_claims_wins():
    chat = Conversation(reasoner="natural_logic")
    chat.add("user", "I live in Leeds.")
    chat.add("bot", "Thanks.")
    chat.add("user", "I live in Paris.")
    assert chat.ask("The user lives in Paris.").label == "entailed"
    assert chat.ask("The user lives in Leeds.").label == "contradicted"


def test_a_hypothesis_about_plain_text_may_say_i():
    chat = Conversation(reasoner="natural_logic")
    chat.add("text", "I have never owned a boat.")
    assert chat.ask("I have never owned a wooden boat.").label == "entailed"


PIECES = "Morgan their 's not no every if or and is has wants to dog 17 7:30 pm $ over between - , ? ² 👍"
texts = st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(texts, texts)
def test_any_words_give_probabilities_and_none_contradict_themselves(claim, hypothesis):
    judgement = judge(claim, hypothesis)
    assert 0 <= judgement.entailed + judgement.contradicted <= 1
    assert all(0 <= value <= 1 for value in judgement.features.values())
    assert judge(claim, claim).label != "contradicted"
