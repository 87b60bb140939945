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
from sayso.english.syntax import Sentence, Token
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.interface import Premise
from sayso.labels import Label
from sayso.language.graph import Mood
from sayso.models.lexicon import lexicon
from sayso.training.alignment.factors import AlignmentCase

_LONGEST = 14  # Tokens.
_OPPOSITE = {Label.ENTAILED: Label.CONTRADICTED, Label.CONTRADICTED: Label.ENTAILED}
_DO = {"VBZ": "does", "VBD": "did", "VBP": "do"}
_NEGATED_SHARE = 0.2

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
        for claim in premise.ended:
            if _is_plain(claim.proposition.sentence):
                yield from [(premise, (claim.proposition.sentence, {}, Label.CONTRADICTED))] * 3
        last_turns = {move.segment.speaker: move.segment.turn for move in premise.moves}
        for place, move in enumerate(premise.moves):
            if move.segment.turn is not last_turns[move.segment.speaker]:
                continue  # The speaker may have taken it back in a way that the rules missed.
            claims = [
                claim for claim in move.commitments if claim not in premise.ended and claim.probability > 0.9
            ]
            for claim in (claim for claim in claims if _is_plain(claim.proposition.sentence)):
                sentence = claim.proposition.sentence
                others = {word.text for word in sentence if is_alias(word.text)} - {claim.owner}
                if not others or _subject(sentence).text == claim.owner:
                    yield from ((premise, variant) for variant in self._of_claim(claim))
                if place and premise.moves[place - 1].segment.act.is_question:
                    yield Premise(premise.moves[:place]), (sentence, {}, Label.UNKNOWN)
            asks = move.segment.act.is_question and not move.commitments
            if asks and move.readings and _is_plain(move.readings[0].sentence):
                yield premise, (move.readings[0].sentence, {}, Label.ENTAILED)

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
        elif not is_alias(first.text):
            yield sentence, {first: f"{claim.owner} thinks {first.lower}"}, Label.ENTAILED
            yield sentence, {first: f"{other} thinks {first.lower}"}, Label.UNKNOWN
        elif subject.child("poss") and subject.tag == "NN":
            yield sentence, dict.fromkeys(subject.subtree(), "") | {subject: claim.owner}, Label.UNKNOWN
        events = claim.proposition.graph.events
        for event in events:
            inner = sentence.tokens[event.index]
            if event.mood is Mood.QUOTED and subject.text != claim.owner and inner.child("nsubj"):
                outside = [token for token in sentence if token not in inner.subtree() or token.dep == "mark"]
                yield from [(sentence, dict.fromkeys(outside, ""), Label.UNKNOWN)] * 4
        if all(event.positive for event in events):
            yield sentence, {sentence.tokens[-1]: f" {self._pick('phrase')}."}, Label.UNKNOWN
            for token in sentence:
                yield from ((sentence, edits, label) for edits, label in self._of_word(token))

    def _of_word(self, token: Token) -> Iterator[tuple[Edits, Label]]:
        words = lexicon()
        if is_alias(token.text) or token.lemma in ("be", "want"):
            return
        if token.dep in ("prep", "amod", "advmod", "compound"):
            yield dict.fromkeys(token.subtree(), ""), Label.ENTAILED
        if token.pos in ("NOUN", "ADJ") and token.lower == token.lemma:
            for kin in (words.synonyms(token.lemma, token.pos), words.hypernyms(token.lemma, token.pos)):
                yield from (({token: word}, Label.ENTAILED) for word in kin[:1])
        if token.pos == "ADJ" and (opposites := words.antonyms(token.lemma, "ADJ")):
            yield {token: opposites[0]}, Label.CONTRADICTED
        sort = _sort(token)
        if (
            sort in ("number", "name.noun.time", "name.noun.location")
            and (value := self._pick(sort)) != token.text
        ):
            yield from [({token: value}, Label.CONTRADICTED)] * 2
        elif token.pos in ("NOUN", "VERB", "ADJ") and (word := self._pick(token.tag)) != token.text:
            yield {token: word}, Label.UNKNOWN
        if token.pos == "NOUN" and token.child("det", "poss") and not token.child("amod", "compound"):
            yield {token: f"{self._pick('JJ')} {token.text}"}, Label.UNKNOWN

    def _pick(self, sort: str) -> str:
        return self._random.choice(self._stock[sort] or [""])


def _sort(token: Token) -> str:
    if token.text.isdigit():
        return "number"
    return f"{'name.' * (token.pos == 'PROPN')}{lexicon().supersense(token.lemma, token.pos)}"


def _is_plain(sentence: Sentence) -> bool:
    root = sentence.root
    subject = root and root.child("nsubj", "nsubjpass")
    return bool(subject and subject.pos != "PRON" and len(sentence) <= _LONGEST)


def _subject(sentence: Sentence) -> Token:
    return next(t for t in sentence if t.dep in ("nsubj", "nsubjpass") and t.head is sentence.root)


def _negation(sentence: Sentence) -> Edits:
    """The edit that turns the main verb's polarity, if there is a simple one."""
    root = _subject(sentence).head
    assert root
    if negation := root.child("neg"):
        return {negation: " "}
    if helper := root.child("aux", "auxpass") or (root if root.lemma == "be" else None):
        return {helper: f"{helper.text} not"}
    return {root: f"{_DO[root.tag]} not {root.lemma}"} if root.tag in _DO else {}
