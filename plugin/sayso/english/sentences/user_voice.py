"""Between a sentence about "the user" and the same sentence as the user would say it."""

import re
from itertools import pairwise

from sayso.english.syntax import Token, parse
from sayso.english.syntax.tree import children

_PRONOUNS = {"user": ("I", "me", "my", "am"), "bot": ("you", "you", "your", "are")}
_FIRST_PERSON = {
    "i am": "The user is",
    "i'm": "The user is",
    "i have": "The user has",
    "i": "The user",
    "my": "The user's",
}
_OPENING = re.compile(rf"^(?:{'|'.join(_FIRST_PERSON)})(?= )", re.IGNORECASE)


def about_the_user(text: str) -> str:
    """The text with "The user" for the "I" or "my" that opens it."""
    return _OPENING.sub(lambda match: _FIRST_PERSON[match[0].lower()], text.replace("’", "'"))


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


def _verbs(subject: Token) -> list[Token]:
    head = subject.governor
    return [verb for verb in (head, *children(head, "aux", "auxpass")) if verb.tag == "VBZ"]
