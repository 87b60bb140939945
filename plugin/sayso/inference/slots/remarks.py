"""What one participant lately said or agreed to, each with its errand and the question before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from sayso.discourse.state import Commitment, Move, Proposition
from sayso.inference.slots.mentions import Mention, mentions_in
from sayso.inference.slots.vocabulary import DATA, has_any, is_someone_else, topics_in, words_in
from sayso.language.clauses import clauses_of
from sayso.language.graph import Graph, Mood, Tense, Term
from sayso.language.syntax import Sentence

_RECENT = 120  # Utterances. An errand is short, and the cost of a query must not grow with the dialogue.


@dataclass(frozen=True)
class Remark:
    claim: Commitment
    topics: frozenset[str]
    said: Sentence | None = None  # The utterance, where that is read in place of the claim.
    question: str = ""
    withdrawn: str = ""  # The utterance's claims that no longer stand, in lower case.
    agreed: bool = False  # The other party's words, which the participant accepted.
    is_alternative: bool = False  # Offered in place of what the participant asked for.

    @property
    def sentence(self) -> Sentence:
        return self.said or self.claim.proposition.sentence

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.sentence)

    @cached_property
    def _graph(self) -> Graph:
        return clauses_of(self.said) if self.said else self.claim.proposition.graph

    def stands_by(self, mention: Mention) -> bool:
        """Not if it is withdrawn, denied, supposed, over and done, or about someone else."""
        before = [token.lower for token in self.sentence.tokens[: mention.start]]
        text = mention.text.lower()
        if text in self.withdrawn or has_any(before[-3:], "excluding"):
            return False
        if text == "today" and has_any(before, "closing"):
            return False
        around = [event for event in self._graph.events if event.span[0] <= mention.start < event.span[1]]
        return all(map(self._is_meant, around))

    def _is_meant(self, event: Term) -> bool:
        graph = self._graph
        condition, subject = graph.argument(event, "if"), graph.argument(event, "subj")
        doer = condition and graph.argument(condition, "subj")
        is_supposed = doer and doer.name not in ("you", "it", "that", "there")  # Those are only polite.
        is_denied = not event.positive and event.name != "mind"
        is_settled = event.name in DATA["settled"] and event.mood is Mood.ASSERTED
        is_over = event.tense is Tense.PAST and event.name not in (*DATA["polite"], "be")
        is_theirs = subject and is_someone_else(subject)
        return not (
            is_supposed or is_denied or is_settled or (event in graph.roots and (is_over or is_theirs))
        )


def remarks_of(speaker: str, claims: Sequence[Commitment], moves: Sequence[Move]) -> list[Remark]:
    """In spoken order. Without the moves, only the claims can be read."""
    if moves:
        return list(_from_moves(speaker, set(claims), moves[-_RECENT:]))
    remarks: list[Remark] = []
    topics: frozenset[str] = frozenset()
    for claim in claims[-_RECENT:]:
        topics = topics_in(claim.proposition.text) or topics
        remarks += [Remark(claim, topics)] if claim.owner == speaker and claim.probability > 0.5 else []
    return remarks


def _from_moves(speaker: str, standing: set[Commitment], moves: Sequence[Move]) -> Iterator[Remark]:
    topics: frozenset[str] = frozenset()
    prompt: list[Move] = []
    english = (move for move in moves if move.segment.english)
    for _, grouped in groupby(english, key=lambda move: move.segment.turn.index):
        turn = list(grouped)
        spoken_of = topics_in(_text_of(turn))
        if turn[0].segment.speaker != speaker:
            # The other party changes the errand only by asking: a name such as "Park Hotel" does not.
            asked_of = topics_in(_text_of([move for move in turn if _asks(move)]))
            prompt, topics = turn, topics if topics & spoken_of else asked_of or topics or spoken_of
            continue
        yield from _accepted(prompt, turn, topics)
        topics = spoken_of or topics
        question = _text_of([move for move in prompt if _asks(move)])
        for move in turn:
            yield from _said(move, standing, topics, question)
        prompt = []


def _said(move: Move, standing: set[Commitment], topics: frozenset[str], question: str) -> Iterator[Remark]:
    kept = [claim for claim in move.commitments if claim in standing and claim.probability > 0.5]
    withdrawn = " ".join(claim.proposition.text.lower() for claim in move.commitments if claim not in kept)
    if move.segment.nsu or move.ends:
        yield from (Remark(claim, topics) for claim in kept)
    claim = kept[0] if len(kept) == 1 else _claim_of(move, move)
    yield Remark(claim, topics, move.segment.sentence, question, withdrawn)


def _accepted(prompt: list[Move], reply: list[Move], topics: frozenset[str]) -> Iterator[Remark]:
    offer, answer = words_in(_text_of(prompt)), words_in(_text_of(reply))
    is_offer = has_any(offer, "offering") or any(move.segment.text.endswith("?") for move in prompt)
    first = words_in(reply[0].segment.text)
    if is_offer and has_any(first[:6], "accepting") and not has_any(answer[:8], "refusing"):
        for move in prompt:
            claim, failed = _claim_of(move, reply[0]), has_any(offer, "failing")
            yield Remark(claim, topics, move.segment.sentence, agreed=True, is_alternative=failed)


def _text_of(moves: list[Move]) -> str:
    return " ".join(move.segment.sentence.text for move in moves)


def _asks(move: Move) -> bool:
    text = move.segment.text
    return move.segment.act.is_question or text.endswith("?") or has_any(words_in(text), "asking")


def _claim_of(said: Move, by: Move) -> Commitment:
    text = said.readings[0].text if said.readings else said.segment.sentence.text
    return Commitment(by.segment.speaker, Proposition(text), 1.0, by.index)
