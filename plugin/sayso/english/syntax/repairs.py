"""The tagger's usual mistakes with single words. Every parse is mended once, as it is made."""

import re

from sayso.english.lists import DATA, LISTS
from sayso.english.syntax.tokens import Token
from sayso.english.syntax.tree import SUBJECTS, attach, verb_name
from sayso.models.lexicon import lexicon

_CERTAIN_TAGS: dict[str, str] = {form: tag for tag, forms in DATA["certain_tags"].items() for form in forms}
_SHORT_SYLLABLE = re.compile(r"^[^aeiou]*[aeiou][^aeiouwxy]$")


def mend(token: Token) -> None:
    if token.pos == "VERB":
        _silent_e(token)
    elif token.i and token.tag == "NNS" and token.text.istitle():
        token.pos = "PROPN"
    elif token.pos == "NOUN" and not token.child("det", "poss", "compound", "amod", "nummod"):
        _bare_noun(token, token.governor)
    if not token.i and token.lower in LISTS["opening_prepositions"]:
        token.tag = "IN"  # The tagger seldom sees a text open with one.
    if token.pos != "NOUN":  # "7 am"
        token.tag = _CERTAIN_TAGS.get(token.lower, token.tag)


def _silent_e(token: Token) -> None:
    """The lemma of "hopes" and "hoping" is not "hop"."""
    inflected = token.lower.removeprefix(token.lemma) in ("es", "ed", "ing")
    if inflected and _SHORT_SYLLABLE.search(token.lemma) and lexicon().knows(f"{token.lemma}e", "VERB"):
        token.lemma += "e"


def _bare_noun(token: Token, head: Token) -> None:
    """Verbs that pass for nouns: "quit smoking", "is a nurse and lives in York"."""
    present = "VBZ" if token.tag == "NNS" else "VBP"
    if (subject := token.child("nsubj")) and not subject.child("case"):  # In "mum's right" the verb is "'s".
        _make_verb(token, present, token.dep)
    elif token.dep == "dobj" and token.lower.endswith("ing") and verb_name(head) in LISTS["before_a_gerund"]:
        _make_verb(token, "VBG", "xcomp")
    elif token.dep == "conj" and token.lower.removesuffix("s") in LISTS["personal"]:
        verb = head.governor if head.dep in ("attr", "acomp") else head
        if verb.child(*SUBJECTS):
            _make_verb(token, present, "conj")
            attach(token, verb, "conj")


def _make_verb(token: Token, tag: str, dep: str) -> None:
    stem = token.lower.removesuffix("ing")
    spelt = (f"{stem}e", stem) if _SHORT_SYLLABLE.search(stem) else (stem, f"{stem}e", stem[:-1])
    forms = spelt if tag == "VBG" else (token.lower.removesuffix("s"), token.lemma)
    if lemma := next((form for form in forms if lexicon().knows(form, "VERB")), None):
        token.lemma, token.pos, token.tag, token.dep = lemma, "VERB", tag, dep
