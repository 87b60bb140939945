import pytest

from sayso.english.inflection import inflect
from sayso.english.words import word


@pytest.mark.parametrize(
    "forms",
    [
        "walk walks walked walked walking",
        "try tries tried tried trying",
        "play plays played played playing",
        "stop stops stopped stopped stopping",
        "fix fixes fixed fixed fixing",
        "move moves moved moved moving",
        "agree agrees agreed agreed agreeing",
        "die dies died died dying",
        "prefer prefers preferred preferred preferring",
        "go goes went gone going",
        "have has had had having",
        "be is was been being",
    ],
)
def test_inflection(forms):
    base, *expected = forms.split()
    assert [inflect(word(base, "VB"), tag).text for tag in ("VBZ", "VBD", "VBN", "VBG")] == expected
