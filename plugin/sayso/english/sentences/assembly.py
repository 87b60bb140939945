"""The tree of a statement, assembled from the trees that its words came from.

A word keeps its head if that came along, on the same side. The other words, which Sayso wrote, moved or
spliced in, are *loose*. Each takes its place from its part of speech and its neighbours. A loose phrase only
ever hangs on a word outside itself, so the result is one tree however strange the sources were.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sayso.english.lists import LISTS
from sayso.english.sentences.phrases import head_of
from sayso.english.sentences.statement import Statement
from sayso.english.syntax import NO_TOKEN, Sentence, Token
from sayso.english.syntax.tree import NOUNS, SUBJECTS, attach
from sayso.english.words import Word, Words, sentence_of, word

_VERBS = ("VERB", "AUX")
# Parts of speech, by how a tag begins.
_POS = {"NNP": "PROPN", "NN": "NOUN", "PR": "PRON", "CD": "NUM", "DT": "DET", "JJ": "ADJ", "RB": "ADV"}
_POS |= {"VB": "VERB", "MD": "AUX", "IN": "ADP", "TO": "PART", "PO": "PART", "CC": "CCONJ"}
_POS |= {".": "PUNCT", ",": "PUNCT"}
_JOINED_AS = dict.fromkeys(NOUNS, "NOUN") | dict.fromkeys(_VERBS, "VERB")
# Kinds of word that are finer than a part of speech, by tag or role.
_FINER = {"TO": "to", "VB": "infinitive", "PRP$": "owner", "POS": "owner", "npadvmod": "adverbial"}
_MODIFIERS = {"DET": "det", "owner": "poss", "NUM": "nummod", "ADJ": "amod"}
_MODIFIERS |= {"NOUN": "compound", "PROPN": "compound"}
# The role of a word towards one that it comes before, by their kinds.
_AHEAD = {(kind, noun): dep for kind, dep in _MODIFIERS.items() for noun in ("NOUN", "PROPN", "NUM", "owner")}
_AHEAD |= {("to", "infinitive"): "aux", **{(noun, "infinitive"): "nsubj" for noun in NOUNS}}
_AHEAD |= {("NOUN", "ADJ"): "npadvmod", ("DET", "ADJ"): "det"}  # "years old", "the fifth"
_AHEAD |= {(kind, "adverbial"): _MODIFIERS[kind] for kind in ("DET", "NUM", "ADJ")}
_AFTER_A_PREPOSITION = dict.fromkeys((*NOUNS, "DET", "ADJ"), "pobj") | dict.fromkeys(_VERBS, "pcomp")
_BESIDE_A_VERB = {"ADP": "prep", "SCONJ": "prep", "PART": "prep", "ADV": "advmod", "ADJ": "acomp"}
_BESIDE_A_VERB |= {"VERB": "xcomp", "AUX": "xcomp", "INTJ": "intj", "CCONJ": "cc", "PUNCT": "punct"}
_LEADING_UP = ("det", "nummod", "amod", "compound", "nmod", "aux", "advmod")
_ANY_VERB_TAKES = ("dobj", "dative", "advmod", "advcl", "ccomp", "prt", "oprd")
_CLAUSES = ("xcomp", "ccomp", "pcomp", "advcl", "relcl", "acl")
_PASSIVE = (("be", "VBN"), ("get", "VBN"))
_FULL_STOP = word(".", ".")


def tree_of(statement: Statement) -> Sentence:
    """The statement must be whole."""
    stretches = statement.words[: statement.start], statement.subject, statement.predicate
    lead, subject, predicate = (tuple(_one_by_one(words)) for words in stretches)
    clause = Statement((*lead, *subject, *predicate), len(lead), len(lead) + len(subject))
    tokens = _tokens((*clause.words, _FULL_STOP))
    verb = _framed(clause, tokens)
    root = _upwards(verb)[-1]
    root.dep = "ROOT"
    attach(tokens[-1], root, "punct")
    for token in reversed(_loose(tokens)):
        _attach_ahead(token, tokens)
    for token in _loose(tokens):
        attach(token, *_place(token, tokens, clause, verb))
    return Sentence(sentence_of(statement.text), tokens)


def _one_by_one(words: Words) -> Iterator[Word]:
    """A resolved pronoun gives way to its phrase, whose head takes its place in the tree."""
    for current in words:
        if not current.parts:
            yield current
        source = {current.lemma: NO_TOKEN if current.is_adverb else current.token}  # "there" is "in York".
        yield from _one_by_one(tuple(w._replace(token=source.pop(w.lemma, NO_TOKEN)) for w in current.parts))


def _tokens(words: Words) -> tuple[Token, ...]:
    """New tokens, joined as their sources were."""
    spaces = [*(following.space_before for following in words[1:]), ""]
    tokens = tuple(Token(i, w.text, w.lemma, _pos(w), w.tag, w.dep, spaces[i]) for i, w in enumerate(words))
    tokens[0].text = tokens[0].text[:1].upper() + tokens[0].text[1:]
    copies = {current.token: token for current, token in zip(words, tokens, strict=True)}
    for current, token in zip(words, tokens, strict=True):
        source, head = current.token, copies.get(current.token.governor, token)
        # A word that has moved round its head, as a question's do, may have another role now.
        is_in_place = (token.i - head.i) * (source.i - source.governor.i) > 0
        # An adverb such as "sometimes" is about the clause, whichever word it stood before.
        if is_in_place and current.said not in LISTS["modifying_adverbs"]:
            attach(token, head, source.dep)
    return tokens


def _pos(current: Word) -> str:
    if current.is_noun and current.text.istitle():  # "Leeds" alone is often tagged as a common noun.
        return "PROPN"
    if current.tag == current.token.tag:
        return current.token.pos
    return _POS.get(current.tag[:3], _POS.get(current.tag[:2], "X"))


def _framed(clause: Statement, tokens: Sequence[Token]) -> Token:
    """The verb, with its subject and auxiliaries. The statement knows them better than a question's parse."""
    subject = tokens[clause.start : clause.end]
    verb = tokens[max(clause.main, tokens[clause.main].main_verb.i)]  # "Got" helps "fined".
    helpers = [token for token in tokens[clause.end : verb.i] if clause.words[token.i].is_verb]
    for token in tokens:
        head = token.governor
        if head in helpers or (head is not verb and (token in subject) != (head in subject)):
            attach(token, None, token.dep)
    for helper in helpers:
        attach(helper, verb, "auxpass" if (helper.lemma, verb.tag) in _PASSIVE else "aux")
    tops = (token for token in subject if token.head in (verb, None) and token.dep in (*SUBJECTS, "expl"))
    head = next(tops, subject[clause.subject.index(head_of(clause.subject))])
    role = "nsubjpass" if verb.child("auxpass") else "nsubj"
    attach(head, verb, head.dep if head.dep in ("expl", "csubj", "csubjpass") else role)
    return verb


def _loose(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.governor is token is not tokens[-1].head]


def _upwards(token: Token) -> list[Token]:
    """The token and all above it."""
    found = [token]
    while head := found[-1].head:
        found.append(head)
    return found


def _attach_ahead(token: Token, tokens: Sequence[Token]) -> None:
    """Join the word to the noun or the infinitive that it leads up to, and "'s" to its owner."""
    phrase = token.subtree()
    following = tokens[phrase[-1].i + 1]
    head = next((t for t in _upwards(following) if t.dep not in _LEADING_UP), following)
    if token.tag == "POS":
        attach(token, tokens[phrase[0].i - 1], "case")
    elif following.pos != "DET" and (dep := _AHEAD.get((_kind(token), _kind(head)))):
        attach(token, head, dep)


def _kind(token: Token) -> str:
    return _FINER.get((token.child("case") or token).tag, _FINER.get(token.dep, token.pos))


def _place(token: Token, tokens: Sequence[Token], clause: Statement, verb: Token) -> tuple[Token, str]:
    """The head and the role of a phrase that belongs with the words before it, or with the verb."""
    before = (NO_TOKEN, *tokens)[token.subtree()[0].i]
    if token.lower in ("not", "never"):
        return verb, "neg"
    if before.dep == "prep" and token.pos in _AFTER_A_PREPOSITION:
        return before, _AFTER_A_PREPOSITION[token.pos]
    if before.pos == "CCONJ" and not before.children:
        earlier = _upwards((verb, *tokens)[before.i])
        first = next((t for t in earlier if _joined_as(t) == _joined_as(token)), earlier[0])
        attach(before, first, "cc")
        return first, "conj"
    if clause.start <= before.i < clause.end - 1:
        return before, _BESIDE_A_VERB.get(token.pos, "appos")
    nearest = next((t for t in _upwards(before) if t.dep in _CLAUSES), verb)
    return nearest, _role_beside(token, nearest)


def _joined_as(token: Token) -> str:
    return _JOINED_AS.get(token.pos, token.pos)


def _role_beside(token: Token, verb: Token) -> str:
    if token.dep in _ANY_VERB_TAKES:
        return token.dep
    if token.child("mark"):
        return "advcl"
    if verb.child("dobj", "attr", "acomp") or token.lemma in LISTS["adverbial_nouns"]:
        return _BESIDE_A_VERB.get(token.pos, "npadvmod")
    return _BESIDE_A_VERB.get(token.pos, "attr" if verb.lemma == "be" else "dobj")
