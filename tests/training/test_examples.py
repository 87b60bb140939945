from sayso.evaluation.cases import Case
from sayso.models.deberta import BEGIN, HOLE, INSIDE, tokens_of
from sayso.training.reader.examples import served


def test_a_value_is_taught_as_tags_on_its_tokens():
    turns = (("user", "I live in New York with Sam."),)
    (example,) = served([Case("1", "", turns, "The user lives in ?x", "entailed", "", ("New York",))])
    tagged = [(token, tag) for token, tag in zip(example.tokens[1:], example.tags, strict=False) if tag]
    assert tagged == list(zip(tokens_of("New York"), (BEGIN, INSIDE), strict=True))
    assert HOLE in example.tokens
