import weakref

from sayso import Conversation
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
        with sharing():
            assert make("a") is outcome() is not make("b")
    assert outcome() is None and make("a") is not make("a")


def test_sharing_changes_no_verdict():
    chat = Conversation(reasoner="symbolic")
    chat.extend([("user", "I bought a poodle."), ("bot", "Do you want a lead?"), ("user", "no, a bowl")])
    hypotheses = ["The user owns a dog.", "The user wants a lead.", "The user wants a bowl."]
    apart = [chat.ask(hypothesis).to_dict() for hypothesis in hypotheses]
    with sharing():
        assert [chat.ask(hypothesis).to_dict() for hypothesis in hypotheses] == apart
