"""A fragment as the user would have typed it in full, for an intent classifier to read."""

from collections.abc import Sequence
from itertools import pairwise

from sayso.conversation.turns import Utterance
from sayso.english.syntax import Token, parse
from sayso.language.taxonomy import Nsu

# A classifier would miss the "not" of a spelled-out "no", and an "okay" asks for nothing.
_SPELLED_OUT = (Nsu.AFFIRMATIVE_ANSWER, Nsu.REPEATED_AFFIRMATIVE_ANSWER, Nsu.SHORT_ANSWER)
_PRONOUNS = {"user": ("I", "me", "my", "am"), "bot": ("you", "you", "your", "are")}


def spelled_out(utterances: Sequence[Utterance]) -> str | None:
    """The message with each answer's reading in its place, or None if it has no such answer."""
    readings = [_reading(utterance) for utterance in utterances]
    if not any(readings):
        return None
    return " ".join(reading or u.text for reading, u in zip(readings, utterances, strict=True))


def as_the_user_says(reading: str) -> str:
    """The reading in the first person, as training examples are: "The user wants" becomes "I want"."""
    tokens = parse(reading).tokens
    words = {token: token.text + token.space for token in tokens}
    for article, token in pairwise(tokens):
        if article.lower != "the" or token.lower not in _PRONOUNS or token.dep == "compound":
            continue
        subject, other, possessive, be = _PRONOUNS[token.lower]
        words[article] = ""
        if mark := token.child("case"):
            words[token], words[mark] = possessive, mark.space
        elif token.dep.startswith("nsubj"):
            words[token] = subject + token.space
            words |= {verb: (be if verb.lemma == "be" else verb.lemma) + verb.space for verb in _verbs(token)}
        else:
            words[token] = other + token.space
    return "".join(words.values())


def _reading(utterance: Utterance) -> str | None:
    if utterance.nsu in _SPELLED_OUT and utterance.readings and utterance.readings[0].probability > 0.5:
        return as_the_user_says(utterance.readings[0].text)
    return None


def _verbs(subject: Token) -> list[Token]:
    head = subject.head
    verbs = [head, *(child for child in head.children if child.dep in ("aux", "auxpass"))] if head else []
    return [verb for verb in verbs if verb.tag == "VBZ"]
