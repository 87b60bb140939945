import pytest

from sayso.language.cast import Cast
from sayso.language.foreign import FOREIGN, foreignness
from sayso.language.words import words_of


def is_foreign(text):
    return foreignness(words_of(text, Cast())) >= FOREIGN


@pytest.mark.parametrize(
    "text",
    [
        *("no quiero", "nein danke", "non merci", "no, gracias", "je ne veux pas annuler", "não quero"),
        *("nee dank je", "non lo so", "nie chcę", "hayır", "tidak mau", "нет", "不要", "لا أريد", "いいえ"),
    ],
)
def test_other_languages(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "no",
            "ok",
            "nah",
            "k",
            "ya",
            "pls",
            "idk",
            "hmm",
            "7pm",
            "👍",
            "ta",
            "me too",
            "die hard",
            "um er",
        ),
        *("pad thai", "chili con carne", "pain au chocolat", "creme brulee", "tikka masala", "café au lait"),
        *("Juan Carlos de la Cruz", "san jose", "Rio de Janeiro", "Siobhan", "nguyen", "my name is 王伟"),
        "she said merci and left",
    ],
)
def test_short_english_names_and_dishes(text):
    assert not is_foreign(text)
