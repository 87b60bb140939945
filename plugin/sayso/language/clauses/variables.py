"""Parse a sentence that has `?variables`, by giving the parser ordinary words in their place."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sayso.english.syntax import Sentence, parse_all
from sayso.language.text.characters import plain

VARIABLE = re.compile(r"(?<![\w?])\?([^\W\d]\w*)")
_BEFORE_A_UNIT = re.compile(r" (?:people|children|[ap]m|(?!(?:is|was|has|does|as)\b)[a-z]+[^\Ws]s)\b")
_AFTER_A_WISH = re.compile(r"\b(?:wants?|needs?|like|plans?|intends?|hopes?|has|tries) to $")


def filled(pattern: str, values: Mapping[str, str]) -> str:
    """The pattern with each variable's value in its place, or "something" where it has none."""
    return VARIABLE.sub(lambda variable: values.get(variable[1], "something"), pattern)


def parse_pattern(text: str) -> Sentence:
    """Like `parse`, but each variable is one noun, with the variable as its lemma."""
    return parse_patterns([text])[0]


def parse_patterns(texts: Sequence[str]) -> list[Sentence]:
    texts = [" ".join(plain(text).split()) for text in texts]
    parsed = parse_all([VARIABLE.sub(_stand_in, text) for text in texts])
    return [_restored(sentence, text) for sentence, text in zip(parsed, texts, strict=True)]


def _restored(sentence: Sentence, text: str) -> Sentence:
    variables, growth = {}, 0
    for match in VARIABLE.finditer(text):
        variables[match.start() + growth] = match[0]
        growth += len(_stand_in(match)) - len(match[0])
    offset = 0
    for token in sentence:
        variable = variables.get(offset)
        offset += len(token.text) + len(token.space)
        if variable:
            token.text = token.lemma = variable
            token.pos, token.tag = "NOUN", "NN"
    return replace(sentence, text=text)


def _stand_in(match: re.Match[str]) -> str:
    before = f"that {match.string[: match.start()]}"[-16:]  # The sentence opens a clause, as "that" does.
    if _AFTER_A_WISH.search(before):
        return "leave"
    opens_clause = before.endswith(("that ", "if ", "whether "))
    if before.endswith(("$", "£", "€")) or (
        not opens_clause and _BEFORE_A_UNIT.match(match.string, match.end())
    ):
        return "12"
    if before.endswith((" a ", " an ")):
        return "car"
    if opens_clause:  # After a name, "heads" and "studies" would pass for nouns.
        return "she" if match.string.startswith(" ", match.end()) else "Kim"
    return "Boston"
