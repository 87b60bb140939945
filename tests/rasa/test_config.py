import subprocess
import sys

import pytest

from sayso import SaysoError
from sayso.rasa.config import Config

DOG = "The user has a dog."


def test_a_watch_takes_the_common_threshold_unless_it_has_its_own():
    watches = {
        "dog": DOG,
        "city": {"hypothesis": "The user lives in ?value", "threshold": 0.6, "reset_after": "a"},
    }
    dog, city = Config.read({"threshold": 0.9, "watches": watches}).watches
    assert (dog.threshold, dog.is_pattern, dog.carry_over) == (0.9, False, True)
    assert (city.threshold, city.is_pattern, city.carry_over, city.reset_after) == (0.6, True, False, ("a",))


def test_every_wording_is_checked_before_training():
    config = Config.read({"watches": {"pet": [DOG, "Which pet does the user have?"]}})
    assert ["`watches.pet`" in problem for problem in config.wording_problems()] == [True]


def test_a_question_mark_inside_a_word_is_no_variable():
    (watch,) = Config.read({"watches": {"link": "The user opened help?page"}}).watches
    assert not watch.is_pattern


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({}, "`watches` is missing"),
        ({"watches": [DOG]}, "`watches` is ["),
        ({"watches": {"dog": None}}, "`watches.dog.hypothesis` is missing"),
        ({"watches": {True: DOG}}, "`watches.True` is not a slot's name"),
        ({"watches": {"requested_slot": DOG}}, "Rasa's own slots"),
        ({"watches": {"dog": {"hypothesis": DOG, "treshold": 1}}}, "Did you mean `threshold`?"),
        ({"watches": {"dog": {"hypothesis": DOG, "threshold": 90}}}, "`watches.dog.threshold` is 90"),
        ({"watches": {"dog": {"hypothesis": DOG, "reset_after": "a", "carry_over": True}}}, "Drop one"),
        ({"watches": {"trip": "The user goes from ?a to ?b"}}, "several ?variables"),
        ({"watches": {"pet": [DOG, "The user has a ?pet"]}}, "`watches.pet` has a ?variable"),
        ({"watches": {"pet": {"hypothesis": "The user has a ?pet", "ever": True}}}, "without `ever`"),
        ({"watches": {"dog": []}}, "`watches.dog`: The watch has 0 wordings"),
        ({"watches": {"dog": {"hypothesis": DOG, "ever": "always"}}}, "`watches.dog.ever` is 'always'"),
        ({"watches": {"dog": {"hypothesis": DOG, "examples": {"no": [7]}}}}, "`watches.dog`: `no` example 1"),
        ({"profile": True, "profile_bytes": 20}, "from 1,000 up"),
        ({"profile": False}, "`watches` is missing"),
        ({"watches": {}, "shadow": "yes"}, "Give true or false"),
        ({"watches": {}, "reasoner": "psychic"}, "no reasoner 'psychic'"),
        ({"watches": {}, "threads": 0}, "`threads` is 0"),
    ],
)
def test_a_mistake_names_its_key(entry, message):
    with pytest.raises(SaysoError) as raised:
        Config.read(entry)
    assert message in str(raised.value)


def test_the_action_helper_needs_no_rasa():
    code = (
        "import sys; from sayso.rasa import conversation_of; print({'rasa', 'tensorflow'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
