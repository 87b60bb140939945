"""Plain hypotheses, made by editing what a training dialogue's speakers said.

The written cases are mostly paraphrases and traps, in which shared words prove little. A model that saw only
those would doubt "The user wants a refund" after "I want a refund". These variants teach the plain logic.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sayso.discourse.state import Commitment
from sayso.english.aliases import alias_at, is_alias
from sayso.english.syntax import NO_TOKEN, Sentence, Token
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.interface import Premise
from sayso.labels import Label
from sayso.models.lexicon import lexicon
from sayso.training.alignment.factors import AlignmentCase

_LONGEST = 14  # Tokens.
_OPPOSITE = {Label.ENTAILED: Label.CONTRADICTED, Label.CONTRADICTED: Label.ENTAILED}
_DO = {"VBZ": "does", "VBD": "did", "VBP": "do"}
_NEGATED_SHARE = 0.2
_VALUES = ("number", "name.noun.time", "name.noun.location")  # Sorts whose members exclude each other.

Edits = dict[Token, str]
Variant = tuple[Sentence, Edits, Label]


def variants(examples: Sequence[AlignmentCase], each: int) -> list[AlignmentCase]:
    """Up to `each` for every dialogue."""
    editor = _Editor([claim for example in examples for claim in example.premise.standing])
    fullest = {e.case.turns: e for e in sorted(examples, key=lambda example: len(example.premise.moves))}
    made = []
    for case, premise, _ in fullest.values():
        for shown, text, label in editor.sample(premise, each):
            made.append(
                AlignmentCase(replace(case, hypothesis=text, label=label.value), shown, Hypothesis.of(text))
            )
    return made


class _Editor:
    def __init__(self, claims: Sequence[Commitment]) -> None:
        self._random = random.Random(0)
        self._stock: dict[str, list[str]] = defaultdict(list)  # Words and phrases to swap in, by their sort.
        for sentence in (claim.proposition.sentence for claim in claims):
            for token in sentence:
                if token.dep == "prep" and 1 < len(phrase := token.subtree()) < 4:
                    self._stock["phrase"].append(" ".join(word.text for word in phrase))
                elif not is_alias(token.text):
                    self._stock[_sort(token)].append(token.text)
                    self._stock[token.tag].append(token.text)

    def sample(self, premise: Premise, count: int) -> Iterator[tuple[Premise, str, Label]]:
        by_label = defaultdict(list)
        for shown, (sentence, edits, label) in self._all(premise):
            by_label[label].append((shown, sentence, edits))
        for label in self._random.choices(list(Label), k=count):
            if not by_label[label]:
                continue
            shown, sentence, edits = by_label[label].pop(self._random.randrange(len(by_label[label])))
            negation = _negation(sentence) if self._random.random() < _NEGATED_SHARE else {}
            if negation and not edits.keys() & negation.keys():
                edits, label = edits | negation, _OPPOSITE.get(label, label)
            words = (edits.get(token, token.text) + token.space for token in sentence)
            yield shown, " ".join("".join(words).split()), label

    def _all(self, premise: Premise) -> Iterator[tuple[Premise, Variant]]:
        """A variant that is listed several times is drawn that much more often."""
        last_turns = {move.segment.speaker: move.segment.turn for move in premise.moves}
        for place, move in enumerate(premise.moves):
            for claim in filter(_is_plain, move.commitments):
                sentence = claim.proposition.sentence
                if claim in premise.ended:
                    yield from [(premise, (sentence, {}, Label.CONTRADICTED))] * 3
                # An earlier claim may have been taken back in a way that the rules missed.
                elif move.segment.turn is last_turns[claim.owner]:
                    yield from ((premise, variant) for variant in self._of_claim(claim))
                    if place and premise.moves[place - 1].segment.act.is_question:
                        yield Premise(premise.moves[:place]), (sentence, {}, Label.UNKNOWN)

    def _of_claim(self, claim: Commitment) -> Iterator[Variant]:
        sentence = claim.proposition.sentence
        subject, first = _subject(sentence), sentence.tokens[0]
        other = alias_at(int(claim.owner == alias_at(0)))
        yield sentence, {}, Label.ENTAILED
        if negation := _negation(sentence):
            yield from [(sentence, negation, Label.CONTRADICTED)] * 2
        if subject.text == claim.owner:
            yield sentence, {subject: other}, Label.UNKNOWN
            yield sentence, {subject: f"{claim.owner}'s {self._pick('noun.person')}"}, Label.UNKNOWN
        elif is_alias(first.text):  # "Ann's uncle plays" says nothing of Ann.
            yield sentence, dict.fromkeys(subject.subtree(), "") | {subject: claim.owner}, Label.UNKNOWN
        else:
            yield sentence, {first: f"{claim.owner} thinks {first.lower}"}, Label.ENTAILED
            yield sentence, {first: f"{other} thinks {first.lower}"}, Label.UNKNOWN
        if all(event.positive for event in claim.proposition.graph.events):
            yield sentence, {sentence.tokens[-1]: f" {self._pick('phrase')}."}, Label.UNKNOWN
            for token in sentence:
                yield from ((sentence, edits, label) for edits, label in self._of_word(token))

    def _of_word(self, token: Token) -> Iterator[tuple[Edits, Label]]:
        words, sort = lexicon(), _sort(token)
        if is_alias(token.text) or token.lemma in ("be", "want"):
            return
        if token.dep in ("prep", "amod", "advmod", "compound"):
            yield dict.fromkeys(token.subtree(), ""), Label.ENTAILED
        if token.tag in ("NN", "JJ"):
            for kin in (words.synonyms(token.lemma, token.pos), words.hypernyms(token.lemma, token.pos)):
                yield from (({token: word}, Label.ENTAILED) for word in kin[:1])
        if token.tag == "JJ":
            yield from (
                ({token: word}, Label.CONTRADICTED) for word in words.antonyms(token.lemma, "ADJ")[:1]
            )
        if sort in _VALUES and (value := self._pick(sort)) != token.text:
            yield from [({token: value}, Label.CONTRADICTED)] * 2
        elif token.pos in ("NOUN", "VERB", "ADJ") and (word := self._pick(token.tag)) != token.text:
            yield {token: word}, Label.UNKNOWN

    def _pick(self, sort: str) -> str:
        return self._random.choice(self._stock[sort] or [""])


def _sort(token: Token) -> str:
    if token.text.isdigit():
        return "number"
    return f"{'name.' * (token.pos == 'PROPN')}{lexicon().supersense(token.lemma, token.pos)}"


def _is_plain(claim: Commitment) -> bool:
    """Short and sure, with a subject that is no pronoun, and no hearsay about another participant."""
    sentence = claim.proposition.sentence
    subject = _subject(sentence)
    if subject is NO_TOKEN or subject.pos == "PRON" or len(sentence) > _LONGEST or claim.probability <= 0.9:
        return False
    return {word.text for word in subject.subtree() if is_alias(word.text)} <= {claim.owner}


def _subject(sentence: Sentence) -> Token:
    return (sentence.root or NO_TOKEN).child("nsubj", "nsubjpass") or NO_TOKEN


def _negation(sentence: Sentence) -> Edits:
    """The edit that turns the main verb's polarity, if there is a simple one."""
    root = _subject(sentence).governor
    if negation := root.child("neg"):
        return {negation: " "}
    if helper := root.child("aux", "auxpass") or (root if root.lemma == "be" else None):
        return {helper: f"{helper.text} not"}
    return {root: f"{_DO[root.tag]} not {root.lemma}"} if root.tag in _DO else {}
