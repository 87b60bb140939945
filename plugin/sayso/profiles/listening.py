"""What a turn tells about its speaker. It depends on that turn and the few before it alone."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from sayso.discourse.state import Move
from sayso.inference.engine import Engine
from sayso.labels import Span
from sayso.language.taxonomy import Act
from sayso.language.text.characters import plain
from sayso.language.text.voices import Voice
from sayso.limits import HYPOTHESIS_CHARACTERS
from sayso.profiles.forgetting import request_in
from sayso.profiles.lapsing import placed_in_time
from sayso.profiles.lines import OTHER, SUBJECT, Line
from sayso.profiles.remarks import Remark, Told
from sayso.profiles.secrets import masked, secrets_in
from sayso.profiles.subject import analysed, is_past, named, unnamed
from sayso.profiles.words import stems
from sayso.profiles.writing import confirmed_lines
from sayso.results import Quote

_STRETCH_CHARACTERS = 280  # What the writer reads at a time.
_STRETCH = re.compile(rf"\S.{{0,{_STRETCH_CHARACTERS - 1}}}(?!\S)|\S{{{_STRETCH_CHARACTERS}}}", re.DOTALL)
_COURTESIES = frozenset([
    Act.CONVENTIONAL_OPENING, Act.CONVENTIONAL_CLOSING, Act.THANKING, Act.APOLOGY, Act.APPRECIATION,
    Act.BACKCHANNEL, Act.BACKCHANNEL_QUESTION, Act.RESPONSE_ACKNOWLEDGEMENT, Act.HOLD, Act.NON_VERBAL,
    Act.DOWNPLAYER, Act.SIGNAL_NON_UNDERSTANDING,
])  # fmt: skip
_COURTESY_WORDS = 6


class OwnWords(NamedTuple):
    """A speaker's own words, with any secret masked."""

    move: Move
    text: str

    @property
    def turn(self) -> int:
        return self.move.segment.turn.index


class Proposal(NamedTuple):
    line: Line
    probability: float
    source: OwnWords


def told_by(turns: Sequence[Sequence[Move]], said_at: datetime | None, engine: Engine) -> Told:
    """Of the last of the turns."""
    if all(map(_says_nothing, turns[-1])):
        return Told([], [])
    first = turns[-1][0].segment
    *context, own = _sentences(
        [t for t in turns if t and t[0].segment.turn.index >= first.thread_start], engine
    )
    requests = {sentence: wish for sentence in own if (wish := request_in(sentence.text))}
    proposals = list(_written(context, own, engine) if engine.has_reader else _committed(own))
    to_forget = [proposal.line.text for proposal in proposals if not proposal.line.span]
    remarks = [
        _remark(proposal, proposal.line.span, context, own, said_at)
        for proposal in proposals
        if proposal.line.span
        and proposal.source not in requests
        and len(proposal.line.text) <= HYPOTHESIS_CHARACTERS
    ]
    return Told(remarks, list(dict.fromkeys([*to_forget, *requests.values()])))


def _says_nothing(move: Move) -> bool:
    """The first look, which takes no model call."""
    segment = move.segment
    is_short = len(segment.text.split()) <= _COURTESY_WORDS
    is_courtesy = segment.act in _COURTESIES and is_short and not move.commitments
    return is_courtesy or not _is_own(move)


def _is_own(move: Move) -> bool:
    return move.segment.english and move.segment.voice is Voice.OWN


def _sentences(turns: Sequence[Sequence[Move]], engine: Engine) -> list[list[OwnWords]]:
    """Of each turn. A secret is masked in all of them, wherever it was found."""
    texts = [plain(moves[0].segment.turn.text) for moves in turns]
    found = {
        s
        for text, previous in zip(texts, ["", *texts], strict=False)
        for s in secrets_in(text, previous, engine)
    }
    # A secret may have been split between utterances.
    secrets = found | {
        part for secret in found for part in re.split(r"(?<=[.!?,;:])\s*|\n", secret) if len(part) > 2
    }
    return [
        [
            OwnWords(move, stretch)
            for move in filter(_is_own, moves)
            for stretch in _STRETCH.findall(masked(plain(move.segment.text), secrets))
        ]
        for moves in turns
    ]


def _written(context: list[list[OwnWords]], own: list[OwnWords], engine: Engine) -> Iterator[Proposal]:
    segment = own[0].move.segment
    exchange = [
        (SUBJECT if turn[0].move.segment.speaker == segment.speaker else OTHER, _joined(turn))
        for turn in context
        if turn
    ]
    for stretch in _stretches(own):
        exchange.append((SUBJECT, _joined(stretch)))
        for line, probability in confirmed_lines(exchange, engine).items():
            words = stems(line.text)
            source = max(stretch, key=lambda one: (len(words & stems(one.text)), bool(one.move.commitments)))
            text = named(line.text, segment.turn.speaker) if line.span else line.text
            yield Proposal(line._replace(text=text), probability, source)


def _stretches(sentences: list[OwnWords]) -> list[list[OwnWords]]:
    stretches: list[list[OwnWords]] = [[]]
    for sentence in sentences:
        if len(_joined([*stretches[-1], sentence])) > _STRETCH_CHARACTERS:
            stretches.append([])
        stretches[-1].append(sentence)
    return stretches


def _committed(own: list[OwnWords]) -> Iterator[Proposal]:
    """With no models, the claims are the commitments of the utterances that hold no secret."""
    for sentence in own:
        segment = sentence.move.segment
        for claim in sentence.move.commitments if sentence.text == plain(segment.text) else ():
            if claim.probability > 0.5:
                yield Proposal(
                    Line(segment.turn.cast.with_names(claim.proposition.text), Span.LASTING),
                    claim.probability,
                    sentence,
                )


def _remark(
    proposal: Proposal,
    span: Span,
    context: list[list[OwnWords]],
    own: list[OwnWords],
    said_at: datetime | None,
) -> Remark:
    (text, _, topic), probability, source = proposal
    turn = source.move.segment.turn
    hypothesis = analysed(unnamed(text, turn.speaker))
    dated, lapses_at = placed_in_time(text, span, said_at, past=is_past(hypothesis))
    borrowed = stems(text) - stems(_joined(own))
    leans_on = tuple(earlier[0].turn for earlier in context if borrowed & stems(_joined(earlier)))
    hedge = max((max(c.probability, 1 - c.probability) for c in source.move.commitments), default=1.0)
    quote = Quote(turn.index, turn.speaker, source.text, None, None, said_at)
    return Remark(dated, topic, span, hypothesis.kind, min(probability, hedge), quote, lapses_at, leans_on)


def _joined(sentences: Sequence[OwnWords]) -> str:
    return " ".join(sentence.text for sentence in sentences)
