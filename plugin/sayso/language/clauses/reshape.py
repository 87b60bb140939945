"""Rearrange a tree, so that constructions that mean the same give the same clauses."""

from __future__ import annotations

import re

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS, TABLES
from sayso.english.numbers import AMOUNTS
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import NOUNS, SUBJECTS, attach, children, copy_of, is_event, promote
from sayso.language.clauses.variables import parse_pattern
from sayso.models.lexicon import lexicon

_WISHES = {"like": "want", "love": "want", "prefer": "prefer"}
_NAME = re.compile(r"[NC](?:n{1,2}[NC]+)+")
_TITLE = re.compile(r"C[NC]*(?:[nt]{1,2}[NC]+)+")


def reshaped(sentence: Sentence) -> Sentence:
    """A copy with the same tokens in a better tree."""
    sentence = _with_missed_verb(sentence) or copy_of(sentence)
    _join_titles(sentence)
    for token in sentence:
        _state(token)
        _amount(token)
        if is_event(token):
            _auxiliary_phrase(token)
        _doubled_word(token)
        _attachment(token)
    for token in sentence:
        _quantity_phrase(token)
    return sentence


def _with_missed_verb(sentence: Sentence) -> Sentence | None:
    """ "Jordan smokes" is often read as a noun phrase. "She smokes" never is."""
    names = [
        token
        for token, following in zip(sentence.tokens, sentence.tokens[1:], strict=False)
        if _may_be_subject(token, following)
    ]
    if not names:
        return None
    words = ["she" if token in names else token.text for token in sentence]
    second = parse_pattern("".join(word + token.space for word, token in zip(words, sentence, strict=True)))
    if len(second) != len(sentence) or not any(second.tokens[name.i].dep in SUBJECTS for name in names):
        return None
    for old, new in zip(sentence, second, strict=True):
        if old in names:
            new.text, new.lemma, new.pos, new.tag = old.text, old.lemma, "PROPN", "NNP"
    return Sentence(sentence.text, second.tokens)


def _may_be_subject(token: Token, following: Token) -> bool:
    if not is_alias(token.text) or not following.text.islower():
        return False
    if following.tag == "POS" or (token.dep in SUBJECTS and is_event(token.governor)):
        return False
    return token.i == 0 or token.dep in ("compound", "nmod", *SUBJECTS)


def _join_titles(sentence: Sentence) -> None:
    """Make one name of "Bank of America" and of "Sleeping with the Enemy"."""
    shapes = "".join(map(_shape, sentence))
    for match in [*_TITLE.finditer(shapes), *_NAME.finditer(shapes)]:
        words = sentence.tokens[match.start() : match.end()]
        tops = [word for word in words if word.head not in words]
        if len(tops) == 1:
            [top] = tops
            top.pos, top.tag = "PROPN", "NNP"
            for word in words:
                if word is not top:
                    attach(word, top, "flat")
                for child in word.children:
                    if child not in words:
                        attach(child, top, child.dep)


def _shape(token: Token) -> str:
    if token.text.istitle() and token.i and not is_alias(token.text):
        return "N" if token.pos in ("PROPN", "NOUN") else "C" if token.pos == "VERB" else "-"
    return (
        "n" if token.text in LISTS["inside_a_name"] else "t" if token.text in LISTS["inside_a_title"] else "-"
    )


def _state(token: Token) -> None:
    """ "Is married" is a state, not a passive, and so is a participle that is no known verb."""
    be = token.child("auxpass")
    if not be or be.lemma != "be" or token.child("agent"):
        return
    if token.lower in LISTS["participles"] or not lexicon().knows(token.lemma, "VERB"):
        complements = [word for word in token.children if word.dep in ("prep", "xcomp")]
        promote(be, "acomp")
        token.pos, token.tag, token.lemma = "ADJ", "JJ", token.lower
        for word in complements:
            attach(word, token, word.dep)
        for subject in children(be, "nsubjpass"):
            subject.dep = "nsubj"


def _amount(token: Token) -> None:
    """ "$5" is "5 dollars", and "two hundred and fifty" is one number."""
    head = token.governor
    if head.pos != "NUM":
        return
    if token.text in TABLES["currencies"]:
        parts = [
            word for word in head.children if word.pos == "NUM" or word.dep in ("advmod", "amod", "quantmod")
        ]
        promote(token, "nummod")
        token.pos = "NOUN"
        for word in parts:
            if word is not token:
                attach(word, head, word.dep)
    elif token.dep == "conj" and head.lower in AMOUNTS:
        token.dep = "flat"


def _auxiliary_phrase(token: Token) -> None:
    """ "Is going to" and "used to" only mark tense, "has got" is "has", and "would like" is "wants"."""
    helpers = {child.lemma: child for child in children(token, "aux", "auxpass")}
    verb, be = token.child("xcomp"), helpers.get("be")
    if verb and be and token.lower in ("going", "gon"):
        token.lemma = "plan"  # "Was going to" says only what was meant.
        if be.tag != "VBD":
            _make_auxiliary(token, verb, "will")
    elif verb and not be and token.lower == "used":
        _make_auxiliary(token, verb, "used to")
    elif token.lower == "got" and (have := helpers.get("have", be)):
        token.lemma, token.tag = "have", "VBZ"
        attach(have, token, "punct")
    elif token.lemma in _WISHES and (would := helpers.get("would", helpers.get("'d"))):
        token.lemma, token.tag = _WISHES[token.lemma], "VBZ"
        attach(would, token, "punct")


def _make_auxiliary(token: Token, verb: Token, lemma: str) -> None:
    if verb.child("aux"):
        token.lemma, token.tag = lemma, "MD"
        promote(verb, "aux")


def _doubled_word(token: Token) -> None:
    """The second of "the thing is, is that" and of "hope that if it rains that they stay" says nothing."""
    head, word = token.governor, token.lower
    if word == "is" == head.lower and 0 < abs(token.i - head.i) <= 2:
        for child in token.children:
            attach(child, head, child.dep)
        token.dep = "punct"
    elif word == "that" and head.dep == "ccomp":
        opens = any(token.i < subject.i for subject in children(head, *SUBJECTS))
        token.dep = "mark" if opens else token.dep


def _attachment(token: Token) -> None:
    head = token.governor
    if token.dep == "pobj" and not is_event(head.governor) and _is_instead(head):
        attach(token, head.governor, "conj")
    elif token.dep == "ccomp" and token.i < head.i and _runs_on(token, head):
        # Both halves of "it broke, Jordan wants a refund" are asserted.
        attach(token, head.head, head.dep)
        attach(head, token, "conj")
    elif token.dep == "advcl" and token.i == head.i + 1 and head.lemma in ("go", "come"):
        token.dep = "xcomp"
    elif token.dep == "attr" and _follows_complement(token, head):
        token.dep = "dep"
    elif token.pos in NOUNS and token.i > head.i and _lacks_object(head, token.dep):
        token.dep = "dobj"


def _follows_complement(noun: Token, verb: Token) -> bool:
    """As "the buses" does in "they are late, the buses"."""
    first = children(verb, "acomp", "attr")[0]
    return any(word.text == "," and first.i < word.i < noun.i for word in verb.children)


def _lacks_object(verb: Token, dep: str) -> bool:
    """Whether a noun that hangs loosely after the verb must be its object."""
    is_loose = dep in ("dep", "npadvmod") and verb.lemma in ("be", "want", "prefer")
    return is_loose and not verb.child("dobj", "attr", "acomp", "prep", "xcomp")


def _quantity_phrase(token: Token) -> None:
    """In "wants a table for two at six", both phrases go with the table, wherever the parser hung them."""
    preposition = token.governor
    if token.dep != "pobj" or preposition.lower != "for":
        return
    token = _split_from_time(token, preposition)
    is_quantity, thing = token.child("nummod") or token.pos == "NUM", preposition.governor.child("dobj")
    if is_quantity and thing and thing.subtree()[-1].i + 1 == preposition.i:
        attach(preposition, thing, "prep")
    for phrase in children(token, "prep") if is_quantity else ():
        if phrase.lower in ("at", "on"):
            attach(phrase, preposition.head, "prep")


def _split_from_time(token: Token, preposition: Token) -> Token:
    """The preposition's true object, where "two at six" has passed for one number."""
    number, at = token.child("nummod"), next((w for w in token.subtree() if w.lower == "at"), None)
    if not (number and at and at.dep == "quantmod" and at.i == number.i + 1):
        return token
    attach(number, preposition, "pobj")
    attach(at, number, "prep")
    attach(token, at, "pobj")
    at.pos = "ADP"
    return number


def _is_instead(preposition: Token) -> bool:
    return any(word.lower == "instead" for word in preposition.children)


def _runs_on(first: Token, second: Token) -> bool:
    is_whole = second.child("dobj", "attr", "acomp", "xcomp", "prep") is not None
    return is_whole and is_event(first) and second.lemma not in LISTS["reporting"]
