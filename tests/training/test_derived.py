from sayso.evaluation.cases import read_cases
from sayso.training.derived import long_talks

TALKS = """@ friends
Ines: I ran a marathon, Tom!
Tom: Well done.
+ Ines ran a marathon.

@ friends
Ravi: How is the choir?
Mei: I left it.
? Ravi left Mei's choir.
"""


def test_talks_are_joined_under_the_same_two_names(tmp_path):
    (tmp_path / "talks.txt").write_text(TALKS)
    cases = list(long_talks(read_cases(tmp_path / "talks.txt")))
    assert {(case.hypothesis, case.label) for case in cases} == {
        ("Odile ran a marathon.", "entailed"),
        ("Odile left Kwame's choir.", "unknown"),
    }
    assert {len(case.turns) for case in cases} == {4}
    assert ("Odile", "I ran a marathon, Kwame!") in cases[0].turns
