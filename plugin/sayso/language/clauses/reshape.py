"""Rearrange a tree, so that constructions that mean the same give the same clauses."""

from __future__ import annotations

import re
from itertools import pairwise

from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS, TABLES
from sayso.english.numbers import AMOUNTS
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import SUBJECTS, attach, children, copy_of, is_event, promote
from sayso.language.clauses.variables import parse_pattern
from sayso.models.lexicon import lexicon

# An auxiliary and a verb that together mean one verb in the present: "has got", "would like".
_IDIOMS = {
    (helper, verb): meaning
    for helpers, verbs, meaning in (
        (("have", "be"), ("got",), "have"),
        (("would", "'d"), ("like", "liked", "love", "loved"), "want"),
        (("would", "'d"), ("prefer", "preferred"), "prefer"),
    )
    for helper in helpers
    for verb in verbs
}
# A letter for each word that may be in a name: capitalised words by their class, and then the small ones.
_CAPITALISED = {"PROPN": "N", "NOUN": "N", "VERB": "C"}
_SMALL = dict.fromkeys(LISTS["inside_a_title"], "t") | dict.fromkeys(LISTS["inside_a_name"], "n")
_NAME = re.compile(r"[NC](?:n{1,2}[NC]+)+")
_TITLE = re.compile(r"C[NC]*(?:[nt]{1,2}[NC]+)+")


def reshaped(sentence: Sentence) -> Sentence:
    """A copy with the same tokens in a better tree."""
    sentence = _with_missed_verb(sentence)
    _join_titles(sentence)
    for token in sentence:
        _state(token)
        _amount(token)
        if verb := token.child("xcomp"):
            _tense_phrase(token, verb)
        _idiom(token)
        _attachment(token)
    for before, token in pairwise(sentence):
        _time_after_number(before, token)
    return sentence


def _with_missed_verb(sentence: Sentence) -> Sentence:
    """A copy, or a second parse: "Jordan smokes" is often read as a noun phrase. "She smokes" never is."""
    names = [token for token, following in pairwise(sentence) if _may_be_subject(token, following)]
    if not names:
        return copy_of(sentence)
    words = [token.text for token in sentence]
    for name in names:
        words[name.i] = "she"
    second = parse_pattern("".join(word + token.space for word, token in zip(words, sentence, strict=True)))
    if len(second) != len(sentence) or not any(second.tokens[name.i].dep in SUBJECTS for name in names):
        return copy_of(sentence)
    for name in names:
        new = second.tokens[name.i]
        new.text, new.lemma, new.pos, new.tag = name.text, name.lemma, "PROPN", "NNP"
    return Sentence(sentence.text, second.tokens)


def _may_be_subject(token: Token, following: Token) -> bool:
    has_verb = token.dep in SUBJECTS and is_event(token.governor)
    is_in_place = token.i == 0 or token.dep in ("compound", "nmod", *SUBJECTS)
    return is_alias(token.text) and following.text[0].islower() and is_in_place and not has_verb


def _join_titles(sentence: Sentence) -> None:
    """Make one name of "Bank of America" and of "Sleeping with the Enemy"."""
    shapes = "".join(map(_shape, sentence))
    for match in [*_TITLE.finditer(shapes), *_NAME.finditer(shapes)]:
        words = sentence.tokens[match.start() : match.end()]
        tops = [word for word in words if word.head not in words]
        if len(tops) == 1:
            [top] = tops
            top.pos, top.tag = "PROPN", "NNP"
            for child in [child for word in words for child in word.children]:
                attach(child, top, "flat" if child in words else child.dep)


def _shape(token: Token) -> str:
    if token.text.istitle() and token.i and not is_alias(token.text):
        return _CAPITALISED.get(token.pos, "-")
    return _SMALL.get(token.text, "-")


def _state(token: Token) -> None:
    """ "Is married" is a state, not a passive, and so is a participle that is no known verb."""
    be = token.child("auxpass")
    if not be or be.lemma != "be" or token.child("agent"):
        return
    if token.lower in LISTS["participles"] or not lexicon().knows(token.lemma, "VERB"):
        complements = children(token, "prep", "xcomp")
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
        token.pos, token.dep = "NOUN", "dep"
        parts = children(head, "compound", "nummod", "advmod", "amod", "quantmod")
        promote(token, "nummod")
        for word in parts:
            attach(word, head, word.dep)
    elif token.dep == "conj" and head.lower in AMOUNTS:
        token.dep = "flat"


def _tense_phrase(token: Token, verb: Token) -> None:
    """ "Is going to" and "used to" only mark the tense of their verb."""
    be = {helper.lemma: helper for helper in children(token, "aux", "auxpass")}.get("be")
    if be and token.lower in ("going", "gon"):
        token.lemma = "plan"  # "Was going to" says only what was meant.
        if be.tag != "VBD":
            _make_auxiliary(token, verb, "will")
    elif not be and token.lower == "used":
        _make_auxiliary(token, verb, "used to")


def _make_auxiliary(token: Token, verb: Token, lemma: str) -> None:
    if verb.child("aux"):
        token.lemma, token.tag = lemma, "MD"
        promote(verb, "aux")


def _idiom(token: Token) -> None:
    for helper in children(token, "aux", "auxpass"):
        if meaning := _IDIOMS.get((helper.lemma, token.lower)):
            token.lemma, token.tag, helper.dep = meaning, "VBZ", "punct"


def _attachment(token: Token) -> None:
    head = token.governor
    if token.dep == "pobj" and not is_event(head.governor) and _is_instead(head):
        attach(token, head.governor, "conj")
    elif token.dep == "ccomp" and token.i < head.i and _runs_on(head):
        # Both halves of "it broke, Jordan wants a refund" are asserted.
        attach(token, head.head, head.dep)
        attach(head, token, "conj")
    elif token.dep == "advcl" and token.i == head.i + 1 and head.lemma in ("go", "come"):
        token.dep = "xcomp"
    elif token.dep == "attr" and head.child("acomp"):  # "They are late, the buses".
        token.dep = "dep"
    elif token.dep in ("dep", "npadvmod") and _lacks_object(head):  # "It is 11am".
        token.dep = "dobj"
    elif token.lower == "is" == head.lower and 0 < abs(token.i - head.i) <= 2:  # "The thing is, is that".
        for child in token.children:
            attach(child, head, child.dep)
        token.dep = "punct"


def _lacks_object(verb: Token) -> bool:
    complement = verb.child("dobj", "attr", "acomp", "prep", "xcomp", "advmod", "prt")
    return verb.lemma in ("be", "want", "prefer") and not complement


def _time_after_number(before: Token, token: Token) -> None:
    """In "a table for two at six", the time does not go with "two", nor make one number with it."""
    time = before.governor.governor if before.governor.dep == "nummod" else before.governor
    if (before.pos, token.lower, token.dep, time.dep) == ("NUM", "at", "quantmod", "pobj"):
        *number, time = children(time.governor, "pobj")  # "7" and "pm" may both hang on "for".
        attach(before, time.head, time.dep)
        attach(token, before, "prep")
        attach(time, token, "pobj")
        for word in number:
            attach(word, time, "nummod")
        token.pos = "ADP"
    noun = token.governor
    is_quantity = noun.pos == "NUM" or noun.child("nummod")
    if token.lower in ("at", "on") and is_quantity and noun.governor.lower == "for":
        attach(token, noun.governor.governor, token.dep)


def _is_instead(preposition: Token) -> bool:
    return any(word.lower == "instead" for word in preposition.children)


def _runs_on(second: Token) -> bool:
    is_whole = second.child("dobj", "attr", "acomp", "xcomp", "prep") is not None
    return is_whole and second.lemma not in LISTS["reporting"]
