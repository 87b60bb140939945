import pytest

from sayso.inference.hypothesis import analyse


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Jordan has a sister.", "fact"),
        ("Jordan found a key.", "fact"),
        ("a refund request", "fact"),
        ("", "fact"),
        ("Jordan thinks that rap is dull.", "belief"),
        ("Jordan does not like cover versions.", "belief"),
        ("Jordan would like a refund.", "desire"),
        ("Jordan is looking for a flat.", "desire"),
        ("Jordan is going to move.", "desire"),
        ("Jordan and Morgan agree that it is late.", "intent"),
        ("Jordan wants to know where Morgan lives.", "intent"),
        ("Jordan wants Morgan to call.", "intent"),
    ],
)
def test_kind(text, kind):
    assert analyse(text).kind == kind
