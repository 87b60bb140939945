"""The fitted model, on made-up vectors."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.inference.teaching.model import ExampleModel, Taught
from sayso.inference.teaching.traits import Manner, Observation, Traits

PLAIN = Manner("subject", is_negated=False, is_unowned=False)


def reading(seed, odds, topic=0, bearing=0.3):
    """Any two on one topic have a cosine of about a half."""
    meaning = np.random.default_rng(seed).normal(size=384) / 384**0.5 + np.eye(384)[topic]
    meaning /= np.linalg.norm(meaning)
    return Observation(Traits(meaning, bearing, meaning, PLAIN), odds, False)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.floats(-6, 6), st.booleans()), min_size=1, max_size=20))
def test_each_example_comes_out_right_and_no_other_manner_follows_it(given):
    examples = [Taught(reading(seed, odds), is_yes, seed) for seed, (odds, is_yes) in enumerate(given)]
    model = ExampleModel(examples)
    for example, is_yes, _ in examples:
        assert (example.odds + model.shift(example) > 0) == is_yes
        negated = example.traits._replace(manner=PLAIN._replace(is_negated=True))
        for other in (example._replace(traits=negated), example._replace(is_contradicted=True)):
            assert model.shift(other) <= 0 if is_yes else model.shift(other) == 0
        elsewhere = example.traits._replace(manner=PLAIN._replace(side="other"))
        assert model.shift(example._replace(traits=elsewhere)) == 0


def test_a_denial_of_an_example_gains_nothing_from_it():
    wanted, other = reading(0, -6), reading(1, -6)
    negated = PLAIN._replace(is_negated=True)
    denial, unlike = (each._replace(traits=each.traits._replace(manner=negated)) for each in (wanted, other))
    no = [Taught(reading(seed, -6, topic=1), False, seed) for seed in (2, 3)]
    model = ExampleModel([Taught(wanted, True, 1), Taught(unlike, True, 2), *no])
    assert -6 + model.shift(denial) < 0 < -6 + model.shift(wanted)


def test_many_corrections_one_way_do_not_silence_the_watch():
    wrong = [Taught(reading(seed, 6, topic=1), False, seed) for seed in range(30)]
    model = ExampleModel([Taught(reading(30, 6), True, 1), *wrong])
    assert 6 + model.shift(reading(31, 6)) > 0
    assert 6 + model.shift(reading(32, 6, topic=1)) < 0


def taught(count, yes_odds=-4, no_odds=-4):
    yes = [Taught(reading(seed, yes_odds), True, seed) for seed in range(count)]
    return ExampleModel(
        yes + [Taught(reading(100 + seed, no_odds, topic=1), False, seed) for seed in range(count)]
    )


def test_more_examples_reach_further_but_never_to_another_topic():
    few, many = taught(1), taught(8)
    assert -4 + few.shift(reading(50, -4)) < 0 < -4 + many.shift(reading(50, -4))
    assert many.shift(reading(51, -4, topic=2)) == many.shift(reading(52, 4, topic=2)) == 0


def test_a_turn_that_bears_much_less_on_the_hypothesis_gains_nothing():
    assert taught(8).shift(reading(50, -4, bearing=-0.2)) == 0


def test_examples_that_are_all_mistakes_fix_only_their_copies():
    model = taught(8, no_odds=4)
    assert model.shift(reading(50, -4)) == pytest.approx(0, abs=0.5)
    assert -4 + model.shift(reading(0, -4)) > 0


def test_repeating_an_example_does_not_lengthen_its_reach():
    no = [Taught(reading(seed, -4, topic=1), False, seed) for seed in range(1, 9)]
    assert ExampleModel([Taught(reading(0, -4), True, 1)] * 8 + no).shift(reading(50, -4)) < 1


@pytest.mark.parametrize(("yes_topics", "is_stopped"), [(range(8), True), ([0] * 8, False)])
def test_varied_examples_stop_a_false_alarm_on_a_new_topic_and_alike_ones_do_not(yes_topics, is_stopped):
    def misfire(seed):
        """All have one feature in common, but hardly a topic."""
        own = reading(seed, 3, topic=seed)
        meaning = 0.95 * own.traits.meaning + 0.3 * np.eye(384)[-1]
        return own._replace(traits=own.traits._replace(meaning=meaning, features=meaning + np.eye(384)[-2]))

    yes = [Taught(reading(seed, 3, topic), True, seed) for seed, topic in enumerate(yes_topics)]
    model = ExampleModel(yes + [Taught(misfire(seed), False, seed) for seed in range(10, 18)])
    assert (3 + model.shift(misfire(20)) < 0) == is_stopped
