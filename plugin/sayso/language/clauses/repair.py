"""Mend the parser's usual mistakes, and bring constructions that mean the same to one shape."""

from __future__ import annotations

import re

from sayso.language.cast import is_alias
from sayso.language.clauses.tree import (
    NOUNS,
    SUBJECTS,
    WORDS,
    attach,
    children,
    copy_of,
    is_event,
    promote,
    verb_name,
)
from sayso.language.syntax import Sentence, Token, parse
from sayso.models.parser import pipeline

_TAKE_GERUNDS = {*WORDS["lasting"], "keep", "avoid", "enjoy", "like", "love", "hate", "finish", "go"}
_NAME = re.compile(r"[NC](?:n{1,2}[NC]+)+")
_TITLE = re.compile(r"C[NC]*(?:[nt]{1,2}[NC]+)+")


def repaired(sentence: Sentence) -> Sentence:
    """A copy with the same tokens in a better tree."""
    sentence = _with_missed_verb(sentence) or copy_of(sentence)
    _join_titles(sentence)
    for token in sentence:
        for mend in (_gerund, _auxiliary_phrase, _doubled_word, _loose_dependent):
            mend(token)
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
    second = parse("".join(word + token.space for word, token in zip(words, sentence, strict=True)))
    if len(second) != len(sentence) or not any(second.tokens[name.i].dep in SUBJECTS for name in names):
        return None
    for old, new in zip(sentence, second, strict=True):
        if old in names:
            new.text, new.lemma, new.pos, new.tag = old.text, old.lemma, "PROPN", "NNP"
    return Sentence(sentence.text, second.tokens)


def _may_be_subject(token: Token, following: Token) -> bool:
    if not (is_alias(token.text) or token.text[0] == "?") or not following.text.islower():
        return False
    if following.tag == "POS" or (token.dep in SUBJECTS and token.head and is_event(token.head)):
        return False
    return token.i == 0 or (token.dep in ("compound", "nmod", *SUBJECTS) and is_alias(token.text))


def _join_titles(sentence: Sentence) -> None:
    """Make one name of "Bank of America" and of "Sleeping with the Enemy"."""
    shapes = "".join(map(_shape, sentence))
    for match in [*_TITLE.finditer(shapes), *_NAME.finditer(shapes)]:
        words = sentence.tokens[match.start() : match.end()]
        tops = [word for word in words if word.head not in words]
        if len(tops) == 1 and (top := tops[0]).head:
            top.pos, top.tag = "PROPN", "NNP"
            top.dep = "dobj" if top.dep in ("xcomp", "ccomp", "advcl") else top.dep
            for word in words:
                if word is not top:
                    attach(word, top, "flat")
                for child in word.children:
                    if child not in words:
                        attach(child, top, child.dep)


def _shape(token: Token) -> str:
    if token.text.istitle() and token.i and token.pos != "PRON" and not is_alias(token.text):
        return "N" if token.pos in ("PROPN", "NOUN") else "C" if token.pos == "VERB" else "-"
    return (
        "n" if token.text in WORDS["inside_a_name"] else "t" if token.text in WORDS["inside_a_title"] else "-"
    )


def _gerund(token: Token) -> None:
    """In "quit smoking", the noun is an event."""
    bare_object = token.dep == "dobj" and token.pos == "NOUN" and not token.child("det", "poss", "compound")
    governed = bare_object and token.head and verb_name(token.head) in _TAKE_GERUNDS
    if governed and token.lower.endswith("ing") and (lemma := _verb_behind(token.lower)):
        token.lemma, token.pos, token.tag, token.dep = lemma, "VERB", "VBG", "xcomp"


def _verb_behind(gerund: str) -> str | None:
    tables = pipeline().get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
    stem = gerund.removesuffix("ing")
    irregular = tables.get_table("lemma_exc")["verb"].get(gerund, [])
    verbs = tables.get_table("lemma_index")["verb"]
    return next((form for form in (*irregular, f"{stem}e", stem) if len(form) > 2 and form in verbs), None)


def _auxiliary_phrase(token: Token) -> None:
    """ "Is going to" and "used to" only mark tense, "has got" is "has", and "would like" is "wants"."""
    if not is_event(token):
        return
    helpers = {child.lemma: child for child in children(token, "aux", "auxpass")}
    verb = token.child("xcomp")
    going = token.lower in ("going", "gon") and (be := helpers.get("be")) and be.tag != "VBD"
    if verb and verb.child("aux") and (going or (token.lower == "used" and "be" not in helpers)):
        token.lemma, token.tag = "will" if going else "used to", "MD"
        promote(verb, "aux")
    elif token.lower == "got" and (have := helpers.get("have") or helpers.get("be")) and have.lower != "had":
        token.lemma, token.tag = "have", "VBZ"
        attach(have, token, "punct")
    elif token.lemma in ("like", "love", "prefer") and (would := helpers.get("would") or helpers.get("'d")):
        token.lemma, token.tag = "prefer" if token.lemma == "prefer" else "want", "VBZ"
        attach(would, token, "punct")


def _doubled_word(token: Token) -> None:
    """The second of "the thing is, is that" and of "hope that if it rains that they stay" says nothing."""
    head = token.head
    if not head:
        return
    if token.lower == head.lower == "is" and 0 < abs(token.i - head.i) <= 2:
        for child in token.children:
            attach(child, head, child.dep)
        token.dep = "punct"
    elif token.lower == "that" and token.dep in (*SUBJECTS, "dobj") and head.dep == "ccomp":
        if any(token.i < subject.i for subject in children(head, *SUBJECTS)):
            token.dep = "mark"


def _loose_dependent(token: Token) -> None:
    head = token.head
    if not head or token.pos not in NOUNS:
        return
    if token.dep == "dep" and is_event(head) and token.i > head.i and not head.child("dobj", "attr"):
        token.dep = "dobj"
    elif token.dep == "npadvmod" and head.lemma == "be" and not head.child("attr", "acomp", "prep"):
        token.dep = "attr" if token.i > head.i else token.dep
