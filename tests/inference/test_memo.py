import weakref

from sayso.inference.memo import once_each, shared, sharing


class Thing:
    pass


def test_an_outcome_lives_as_long_as_its_source():
    make, source = once_each(lambda _: Thing()), Thing()
    outcome = weakref.ref(make(source))
    assert make(source) is outcome() is not make(Thing())
    del source
    assert outcome() is None


def test_work_is_shared_only_inside_a_block():
    make = shared(lambda _: Thing())
    with sharing():
        outcome = weakref.ref(make("a"))
        assert make("a") is outcome() is not make("b")
    assert outcome() is None and make("a") is not make("a")
