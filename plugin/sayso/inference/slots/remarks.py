"""What one participant lately said or agreed to, each with its errand and the question before it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Commitment, Move, Proposition
from sayso.inference.slots.mentions import Mention, mentions_in
from sayso.inference.slots.vocabulary import DATA, has_any, is_someone_else, topics_in, words_in
from sayso.language.clauses import clauses_of
from sayso.language.graph import Graph, Mood, Tense, Term
from sayso.language.syntax import Sentence

_RECENT = 120  # Utterances. An errand is short, and the cost of a query must not grow with the dialogue.

Turn = tuple[Move, ...]
Topics = frozenset[str]


@dataclass(frozen=True, eq=False)
class Remark:
    claim: Commitment
    topics: Topics
    said: Sentence | None = None  # The utterance, where that is read in place of the claim.
    question: str = ""
    withdrawn: str = ""  # The utterance's claims that no longer stand, in lower case.
    agreed: bool = False  # The other party's words, which the participant accepted.
    is_alternative: bool = False  # Offered in place of what the participant asked for.

    @property
    def sentence(self) -> Sentence:
        return self.said or self.claim.proposition.sentence

    @property
    def text(self) -> str:
        return (self.said or self.claim.proposition).text

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.sentence)

    @cached_property
    def _unmeant(self) -> list[range]:
        graph = clauses_of(self.said) if self.said else self.claim.proposition.graph
        return [range(*event.span) for event in graph.events if not _is_meant(event, graph)]

    def stands_by(self, mention: Mention) -> bool:
        """Not if it is withdrawn, denied, supposed, over and done, or about someone else."""
        before = [token.lower for token in self.sentence.tokens[: mention.start]]
        text = mention.text.lower()
        if text in self.withdrawn or has_any(before[-3:], "excluding"):
            return False
        if text == "today" and has_any(before, "closing"):
            return False
        return not any(mention.start in tokens for tokens in self._unmeant)


def _is_meant(event: Term, graph: Graph) -> bool:
    condition, subject = graph.argument(event, "if"), graph.argument(event, "subj")
    doer = condition and graph.argument(condition, "subj")
    is_supposed = doer and doer.name not in ("you", "it", "that", "there")  # Those are only polite.
    is_denied = not event.positive and event.name != "mind"
    is_settled = event.name in DATA["settled"] and event.mood is Mood.ASSERTED
    is_over = event.tense is Tense.PAST and event.name not in (*DATA["polite"], "be")
    is_theirs = subject and is_someone_else(subject)
    return not (is_supposed or is_denied or is_settled or (event in graph.roots and (is_over or is_theirs)))


class Remarks:
    """Those of one dialogue. A turn is read again only if its errand or its standing claims have changed."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._topics_of = lru_cache(2 * _RECENT)(_topics_of)
        self._exchange = lru_cache(2 * _RECENT)(_exchange)
        self._latest: tuple[tuple[str, int], list[Remark]] | None = None

    def of(self, speaker: str) -> list[Remark]:
        """In spoken order."""
        asked = speaker, len(self._dialogue.moves)
        if self._latest is None or self._latest[0] != asked:
            self._latest = asked, list(self._read(speaker))
        return self._latest[1]

    def _read(self, speaker: str) -> Iterator[Remark]:
        topics: Topics = frozenset()
        prompt: Turn = ()
        ended_by = self._dialogue.ended_by
        english = [move for move in self._dialogue.moves[-_RECENT:] if move.segment.english]
        for _, grouped in groupby(english, attrgetter("segment.turn.index")):
            turn = tuple(grouped)
            spoken_of, asked_of = self._topics_of(turn)
            if turn[0].segment.speaker == speaker:
                ended = tuple([claim for move in turn for claim in move.commitments if claim in ended_by])
                yield from self._exchange(prompt, turn, ended, topics, spoken_of or topics)
                prompt, topics = (), spoken_of or topics
            else:  # The other party changes the errand only by asking: a name such as "Park Hotel" does not.
                prompt, topics = turn, topics if topics & spoken_of else asked_of or topics or spoken_of


def _topics_of(turn: Turn) -> tuple[Topics, Topics]:
    """All of them, and those of its questions."""
    return topics_in(_text_of(turn)), topics_in(_question_in(turn))


def _exchange(
    prompt: Turn, reply: Turn, ended: tuple[Commitment, ...], before: Topics, after: Topics
) -> list[Remark]:
    question = _question_in(prompt)
    said = (remark for move in reply for remark in _said(move, ended, after, question))
    return [*_accepted(prompt, reply, before), *said]


def _said(move: Move, ended: tuple[Commitment, ...], topics: Topics, question: str) -> Iterator[Remark]:
    kept = [claim for claim in move.commitments if claim not in ended and claim.probability > 0.5]
    withdrawn = " ".join(claim.proposition.text.lower() for claim in move.commitments if claim not in kept)
    if move.segment.nsu or move.ends:
        yield from (Remark(claim, topics) for claim in kept)
    claim = kept[0] if len(kept) == 1 else _claim_of(move, move)
    yield Remark(claim, topics, move.segment.sentence, question, withdrawn)


def _accepted(prompt: Turn, reply: Turn, topics: Topics) -> Iterator[Remark]:
    offer, answer = words_in(_text_of(prompt)), words_in(_text_of(reply))
    is_offer = has_any(offer, "offering") or any(move.segment.text.endswith("?") for move in prompt)
    first = words_in(reply[0].segment.text)
    if is_offer and has_any(first[:6], "accepting") and not has_any(answer[:8], "refusing"):
        for move in prompt:
            claim, failed = _claim_of(move, reply[0]), has_any(offer, "failing")
            yield Remark(claim, topics, move.segment.sentence, agreed=True, is_alternative=failed)


def _text_of(moves: Iterable[Move]) -> str:
    return " ".join(move.segment.sentence.text for move in moves)


def _question_in(turn: Turn) -> str:
    return _text_of(filter(_asks, turn))


def _asks(move: Move) -> bool:
    text = move.segment.text
    return move.segment.act.is_question or text.endswith("?") or has_any(words_in(text), "asking")


def _claim_of(said: Move, by: Move) -> Commitment:
    text = said.readings[0].text if said.readings else said.segment.sentence.text
    return Commitment(by.segment.speaker, Proposition(text), 1.0, by.index)
