import pytest

from sayso.language.cast import Cast
from sayso.language.reader import read
from sayso.language.segment import RawTurn
from sayso.language.text.foreign import FOREIGN, foreignness
from sayso.language.text.words import typed_words


def is_foreign(text):
    return foreignness(typed_words(text, Cast())) >= FOREIGN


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


def in_english(text, segment=True):
    (utterances,) = read([RawTurn(0, "user", text, segment, Cast(("user",)))], ())
    return " ".join(u.text for u in utterances if u.english)


@pytest.mark.parametrize("segment", [True, False])
@pytest.mark.parametrize(
    ("mixed", "clause"),
    [
        ("Bonjour, {}, merci", "I need to change my booking"),
        ("hola buenos dias {} por favor muchas gracias", "i want a refund"),
        ("Guten Tag, {}, vielen Dank und bis bald", "my parcel is late"),
        ("Привет, {}, спасибо большое", "can you cancel it"),
        ("Ja, danke, bitte, {}", "I'm vegan"),
    ],
)
def test_an_english_clause_among_foreign_words_is_read(mixed, clause, segment):
    assert clause in in_english(mixed.format(clause), segment)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "no quiero cancelar mi pedido",
            "was ist das, ich will das nicht",
            "ik weet niet wat dat is of was",
        ),
        *("i miei amici non sono a casa", "eu não gosto do meu plano", "he comprado un billete a Madrid"),
    ],
)
def test_words_that_look_english_make_no_clause(text):
    assert in_english(text) == ""
