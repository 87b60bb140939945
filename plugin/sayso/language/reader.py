"""The language stage: turns in, analysed utterances out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sayso.language.acts import guess_act
from sayso.language.addressee import addressee_of
from sayso.language.antecedents import antecedent_of
from sayso.language.completeness import interrupted_part, makes_claims, worth_parsing
from sayso.language.disfluency import Tagged, tag
from sayso.language.foreign import FOREIGN, foreignness
from sayso.language.fragments import classify, may_be_fragment
from sayso.language.segment import RawTurn, Segment
from sayso.language.segmentation import Piece, split
from sayso.language.syntax import Sentence, parse_all
from sayso.language.words import original, tokens_of, words_of

RECENT = 10  # Utterances. Nothing further back bears on the next one, except through the act tagger's state.


def read(
    turns: Sequence[RawTurn], history: Sequence[Segment], models: Path | None = None
) -> list[list[Segment]]:
    """The utterances of each turn. They depend on earlier turns only, however the turns are batched."""
    tail = list(history[-RECENT:])
    recent = list(tail)
    for turn in turns:
        for piece, english in _pieces(turn, models):
            recent.append(_unparsed(turn, piece, english, recent[-RECENT:], models))
    drafts = recent[len(tail) :]
    found: dict[int, list[Segment]] = {turn.index: [] for turn in turns}
    for draft, sentence in zip(drafts, parse_all([draft.sentence.text for draft in drafts]), strict=True):
        tail.append(_classified(replace(draft, sentence=sentence), tail[-RECENT:], models))
        found[draft.turn.index].append(tail[-1])
    return list(found.values())


def _pieces(turn: RawTurn, models: Path | None) -> Iterator[tuple[Piece, bool]]:
    """The words of each utterance, and whether they are English."""
    words = words_of(turn.text, turn.cast)
    if not words:
        return
    tagged = tag(words, models)
    mostly_foreign = foreignness(words) >= FOREIGN
    pieces = split(turn.text, tagged) if turn.segment else [tagged]
    for piece in pieces:
        if len(pieces) == 1:
            english = not mostly_foreign
        else:  # In a foreign turn, a piece such as "No," needs good evidence to count as English.
            english = foreignness([tagged.word for tagged in piece]) < (
                -FOREIGN if mostly_foreign else FOREIGN
            )
        yield piece if english else [_untouched(tagged) for tagged in piece], english


def _untouched(tagged: Tagged) -> Tagged:
    return tagged._replace(word=tagged.word._replace(standard=tagged.word.disguised), tag="O")


def _unparsed(
    turn: RawTurn, piece: Piece, english: bool, recent: Sequence[Segment], models: Path | None
) -> Segment:
    """All that needs no parse, so that the parses can be done in one batch."""
    speaker = turn.cast.alias(turn.speaker)
    tokens, _ = tokens_of(tagged.word.standard for tagged in piece)
    guess = guess_act(tokens, speaker, recent[-1].heard if recent else None, models)
    begun = interrupted_part(piece, turn, guess, recent) if english else None
    return Segment(
        index=recent[-1].index + 1 if recent else 0,
        turn=turn,
        speaker=speaker,
        addressee=addressee_of(tokens, turn, recent),
        text=turn.text[piece[0].word.start : piece[-1].word.end],
        fluent=original(turn.text, [tagged.word for tagged in piece if tagged.is_fluent]),
        sentence=Sentence(worth_parsing(piece, begun), ()),
        act=guess.act,
        act_scores=guess.scores,
        nsu=None,
        antecedent=None,
        continues=begun.index if begun else None,
        english=english,
        claims=english and makes_claims(piece, guess),
        heard=guess.heard,
    )


def _classified(utterance: Segment, recent: Sequence[Segment], models: Path | None) -> Segment:
    if not may_be_fragment(utterance) or (antecedent := antecedent_of(utterance, recent)) is None:
        return utterance
    nsu = classify(utterance, antecedent, models)
    return replace(utterance, nsu=nsu, antecedent=antecedent.index) if nsu else utterance
