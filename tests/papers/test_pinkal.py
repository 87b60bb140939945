"""The examples with a stated verdict in Pinkal's lecture on textual inference (2009)."""

import pytest

from sayso import Conversation

REPORTED = "Several airlines reported cost increases."
POLLED = "Several airlines polled reported cost increases."
COSTS_GREW = "Several airlines polled saw costs grow more than expected"
PERTUSSIS = (
    "Whooping cough, or pertussis, is a highly contagious bacterial infection characterized by violent "
    "coughing fits, gasps for air that resemble 'whoop' sounds, and vomiting."
)
OIL = (
    "Energy analysts said oil prices could soar as high as $80 a barrel, "
    "if damage reports from oil companies bear bad news."
)
QATAR = "The main race track in Qatar is located in Shahaniya, on the Dukhan road."
SEWARD = "William H. Seward served as Secretary of State under President Abraham Lincoln."
FEATURE = "Aki Kaurismäki directed his first full-time feature."


def label(premise, hypothesis, reasoner="natural_logic"):
    chat = Conversation(reasoner=reasoner)
    chat.add("text", premise, segment=False)
    return chat.ask(hypothesis).label


def not_yet(*example):
    reason = 'The lexicon does not relate "saw" to "reported".'
    return pytest.param(*example, marks=pytest.mark.xfail(reason=reason, strict=True))


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("Dolphins are mammals, not fish.", "Dolphins are mammals."),
        (SEWARD, "William H. Seward was Lincoln's Secretary of State."),
        (FEATURE, "Aki Kaurismäki directed a film."),
        not_yet(f"{COSTS_GREW}.", "Some companies reported cost increases."),
        not_yet(
            f"{COSTS_GREW}, even after adjusting for inflation.", "Some companies reported cost increases."
        ),
        (REPORTED, "Several companies reported cost increases."),
        (POLLED, REPORTED),
        (POLLED, "Several companies reported cost increases."),
        ("John bought a new convertible.", "John bought a new car."),
        ("John didn't buy a new car.", "John didn't buy a new convertible."),
    ],
)
def test_what_follows(premise, hypothesis):
    assert label(premise, hypothesis) == "entailed"


@pytest.mark.parametrize(
    ("premise", "hypothesis", "control"),
    [
        ("Man bites dog.", "Dog bites man.", "Man bites dog."),
        (QATAR, "Qatar is located in Shahaniya.", "The race track is located in Shahaniya."),
        (PERTUSSIS, "Pertussis is not very contagious.", "Whooping cough or pertussis is an infection."),
        (OIL, "Oil prices surged.", "Analysts said oil prices could soar."),
        (REPORTED, POLLED, "Several airlines reported increases."),
        (REPORTED, "Several companies polled reported cost increases.", "Some companies reported increases."),
        ("John bought a new car.", "John bought a new convertible.", "John bought a car."),
        (
            "John didn't buy a new convertible.",
            "John didn't buy a new car.",
            "John didn't buy a new red convertible.",
        ),
    ],
)
def test_what_does_not_follow(premise, hypothesis, control):
    """The control is a near hypothesis of ours that does follow. So doubting everything does not pass."""
    assert label(premise, hypothesis) != "entailed"
    assert label(premise, control) == "entailed"


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        (SEWARD, "William H. Seward was Lincoln's Secretary of State."),
        (FEATURE, "Aki Kaurismäki directed a film."),
    ],
)
def test_overlap_accepts_the_lectures_examples_of_it(premise, hypothesis):
    assert label(premise, hypothesis, "overlap") == "entailed"


def test_overlap_is_fooled_as_the_lecture_warns():
    assert label(QATAR, "Qatar is located in Shahaniya.", "overlap") == "entailed"
