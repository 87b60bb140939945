"""The language stage: turns in, analysed utterances out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sayso.english.syntax import Sentence, parse_all
from sayso.language.segment import RawTurn, Segment
from sayso.language.text.characters import visible
from sayso.language.text.foreign import FOREIGN, foreignness, has_english_clause
from sayso.language.text.menus import chosen_option, offered_options
from sayso.language.text.spelling import key_of
from sayso.language.text.voices import Voice, stretches_of
from sayso.language.text.words import TypedWord, original, tokens_of, typed_words
from sayso.language.utterances.acts import guess_act
from sayso.language.utterances.addressee import addressee_of
from sayso.language.utterances.completeness import interrupted_part, makes_claims, text_to_parse
from sayso.language.utterances.disfluency import Tagged, tag
from sayso.language.utterances.segmentation import TaggedWords, split

RECENT = 10  # Utterances. Nothing further back bears on the next one, except through the act tagger's state.
LONGEST_WHOLE = 2_000  # Characters. Rules on one tree can take the square of its size.


class _Spoken(NamedTuple):
    """The words of one utterance."""

    piece: TaggedWords
    english: bool
    voice: Voice

    @property
    def is_read(self) -> bool:
        return self.english and self.voice is Voice.OWN

    @property
    def is_readable(self) -> bool:
        return self.is_read and any(map(str.isalnum, "".join(tagged.key for tagged in self.piece)))


def read(
    turns: Sequence[RawTurn], history: Sequence[Segment], models: Path | None = None
) -> list[list[Segment]]:
    """The utterances of each turn. They depend on earlier turns only, however the turns are batched."""
    recent = list(history[-RECENT:])
    known = len(recent)
    for turn in turns:
        utterances = list(_utterances(turn, recent[-RECENT:], models))
        thread_start = _thread_start(turn, utterances, recent)
        options = offered_options(turn)
        for spoken in utterances:
            draft = _unparsed(turn, spoken, thread_start, recent[-RECENT:], models)
            recent.append(replace(draft, claims=False) if spoken.piece[0].word.start in options else draft)
    drafts = recent[known:]
    found: dict[int, list[Segment]] = {turn.index: [] for turn in turns}
    for draft, sentence in zip(drafts, parse_all([draft.sentence.text for draft in drafts]), strict=True):
        found[draft.turn.index].append(replace(draft, sentence=sentence))
    return list(found.values())


def _utterances(turn: RawTurn, recent: Sequence[Segment], models: Path | None) -> Iterator[_Spoken]:
    if choice := chosen_option(turn, recent):
        yield _Spoken([Tagged(choice, key_of(choice.standard), "O", 1.0)], True, Voice.OWN)
        return
    text, starts, ends = visible(turn.text)
    for start, end, voice in stretches_of(text, turn.speaker, turn.cast):
        words = [
            word._replace(start=starts[start + word.start], end=ends[start + word.end - 1])
            for word in typed_words(text[start:end], turn.cast)
        ]
        if words:
            yield from (_Spoken(piece, english, voice) for piece, english in _pieces(turn, words, models))


def _thread_start(turn: RawTurn, utterances: Sequence[_Spoken], recent: Sequence[Segment]) -> int:
    """A turn that cannot be read may have asked or answered anything. A blank one shows only as a gap."""
    if not any(spoken.is_readable for spoken in utterances):
        return turn.index + 1
    return recent[-1].thread_start if recent and recent[-1].turn.index == turn.index - 1 else turn.index


def in_thread(recent: Sequence[Segment], thread_start: int) -> list[Segment]:
    """The utterances that a later one can answer or finish."""
    return [u for u in recent if u.turn.index >= thread_start and u.is_read]


def _pieces(
    turn: RawTurn, words: Sequence[TypedWord], models: Path | None
) -> Iterator[tuple[TaggedWords, bool]]:
    """The words of each utterance, and whether they are English."""
    tagged = tag(words, models)
    stays_whole = not turn.segment and words[-1].end - words[0].start <= LONGEST_WHOLE
    pieces = [tagged] if stays_whole else split(turn.text, tagged)
    # In a foreign turn, a piece such as "No," needs good evidence to count as English.
    limit = -FOREIGN if foreignness(words) >= FOREIGN else FOREIGN
    for piece in pieces:
        said = [tagged.word for tagged in piece]
        english = foreignness(said) < limit or has_english_clause(said)
        yield piece if english else [_untouched(tagged) for tagged in piece], english


def _untouched(tagged: Tagged) -> Tagged:
    return tagged._replace(word=tagged.word._replace(standard=tagged.word.aliased), tag="O")


def _unparsed(
    turn: RawTurn, spoken: _Spoken, thread_start: int, recent: Sequence[Segment], models: Path | None
) -> Segment:
    """All that needs no parse, so that the parses can be done in one batch."""
    piece, english, voice = spoken
    speaker = turn.cast.alias(turn.speaker)
    tokens, _ = tokens_of(tagged.word.standard for tagged in piece)
    index, heard = (recent[-1].index + 1, recent[-1].heard) if recent else (0, None)
    guess = guess_act(tokens, speaker, heard, models)
    begun = interrupted_part(piece, turn, guess, in_thread(recent, thread_start)) if spoken.is_read else None
    return Segment(
        index=index,
        turn=turn,
        speaker=speaker,
        addressee=addressee_of(tokens, turn, recent),
        text=turn.text[piece[0].word.start : piece[-1].word.end],
        fluent=original(turn.text, [tagged.word for tagged in piece if tagged.is_fluent]),
        sentence=Sentence(text_to_parse(piece, begun), ()),
        act=guess.act,
        act_scores=guess.scores,
        nsu=None,
        antecedent=None,
        continues=begun.index if begun else None,
        english=english,
        is_read=spoken.is_read,
        claims=spoken.is_read and makes_claims(piece, guess),
        voice=voice,
        thread_start=thread_start,
        heard=guess.heard,
    )
