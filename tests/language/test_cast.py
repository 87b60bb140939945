import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.language.cast import Cast


@pytest.mark.parametrize(
    ("speaker", "text", "aliased"),
    [
        ("user", "The user's wife saw a user error.", "Morgan's wife saw a user error."),
        ("user", "User wants out", "Morgan wants out"),
        ("SpeakerA", "Speaker A smokes. A drinks. A car came.", "Morgan smokes. Morgan drinks. A car came."),
        ("A", "A hundred people came. A didn't.", "A hundred people came. Morgan didn't."),
        ("Will", "Will you come? Will is late, I will wait.", "Will you come? Morgan is late, I will wait."),
        ("May", "May moves in May.", "Morgan moves in May."),
        ("Felix", "im with felix", "im with Morgan"),
        ("user_4", "user_42 knows user_4", "user_42 knows Morgan"),
        ("Ana", "Ana met Morgan", "Morgan met Morganh"),
    ],
)
def test_only_a_name_is_swapped(speaker, text, aliased):
    assert Cast((speaker,)).with_aliases(text) == aliased


def test_there_is_an_alias_for_any_number_of_speakers():
    cast = Cast(tuple(f"Guest{number}" for number in range(35)))
    assert [cast.speaker(cast.alias(name)) for name in cast.speakers] == list(cast.speakers)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.sampled_from(["Ana", "Jordan", "Morgan", "morgan", "Morganh", "Rowan2", "王伟", "met", "."]))
)
def test_names_come_back_from_their_aliases(words):
    cast, text = Cast(("Ana", "Jordan", "王伟")), " ".join(words)
    assert cast.with_names(cast.with_aliases(text)) == text
