"""WebVTT and SRT, with speakers as `<v Name>` spans (Teams) or as "Name:" before the words (Zoom)."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TextIO

import webvtt

from sayso.transcripts.text.caption_turns import UNKNOWN, Caption, turns_of
from sayso.transcripts.text.speaker_lines import is_heading, is_name, parse_line
from sayso.transcripts.transcript import Source, Transcript, as_typed, is_open

_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s+([^<>]+)>")
_TAG = re.compile(
    r"</?(?:[cibuv]|ruby|rt|lang|font)(?:[.\s][^<>]*)?>|<\d[\d:.]+>|\{\\[^{}]*\}", re.IGNORECASE
)
_NOT_A_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)\b")
_SRT_TIMES = re.compile(r"(?m)^([\d:]+),(\d+\s*-->\s*[\d:]+),")
_NEW_VOICE = re.compile(r"(?m)^(?:- ?(?=\D)|>> ?|&gt;&gt; ?)")
_LABEL = re.compile(r"(?:\[([^\[\]]{1,100})\]|([^:：]{1,100}?))\s?(?::(?:\s|$)|：)")
_SOUND = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|[♪\s]+")
_MOST = 0.75


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    blocks = list(_blocks(stream, source))
    has_voices = any(_VOICE.search(block.text) for block in blocks)
    split = _by_voice if has_voices else _by_label
    cues = [cue for block in blocks for cue in (split(block) if block.text else [block])]  # Blank if damaged.
    spoken = [cue for cue in cues if not _SOUND.fullmatch(cue.text)]
    turns = turns_of(_with_speakers(spoken, source, are_names_sure=has_voices), source)
    if blocks and not turns:
        raise source.error(
            blocks[0].place, 'no cue names its speaker. Export with speakers, as "<v Maria>" or "Maria:".'
        )
    yield source.transcript(turns)


def _blocks(stream: TextIO, source: Source) -> Iterator[Caption]:
    """Parsed one at a time, because the library passes over a damaged one in silence."""
    lines = enumerate(map(as_typed, stream), 1)
    for is_blank, numbered in groupby(lines, key=lambda pair: not pair[1].strip()):
        if is_blank:
            continue
        numbers, texts = zip(*numbered, strict=True)
        place, block = f"line {numbers[0]}", "\n".join(line.strip() for line in texts)
        block = _SRT_TIMES.sub(r"\1.\2.", block)  # Otherwise SRT is WebVTT.
        cues = webvtt.from_string(f"WEBVTT\n\n{block}").captions
        if len(cues) == block.count("-->") and (cues or _NOT_A_CUE.match(block)):
            yield from (Caption(place, cue.start, None, cue.raw_text) for cue in cues if cue.raw_text)
        else:
            source.fail(
                place,
                'this is not a WebVTT cue, nor an SRT one. Start it with times such as "00:00:01.000 --> '
                '00:00:04.000", and keep blank lines and "-->" out of its text.',
            )
            yield Caption(place, None, None, "")


def _by_voice(block: Caption) -> list[Caption]:
    before, *rest = map(_plain, _VOICE.split(block.text))
    spans = zip([None, *rest[::2]], [before, *rest[1::2]], strict=True)
    return [block._replace(speaker=name, text=text) for name, text in spans if text]


def _by_label(block: Caption) -> list[Caption]:
    """A cue's later lines are wrapped text, unless a dash or ">>" marks a change of speaker."""
    cues = []
    for position, text in enumerate(map(_plain, _NEW_VOICE.split(block.text))):
        if label := _LABEL.match(text):
            cues.append(block._replace(speaker=label[1] or label[2], text=text[label.end() :].strip()))
        elif (line := parse_line("", text)).has_name:  # With no space after the colon.
            cues.append(block._replace(speaker=line.label, text=line.text))
        elif text:
            cues.append(block._replace(speaker=UNKNOWN if position else None, text=text))
    return cues


def _with_speakers(cues: list[Caption], source: Source, *, are_names_sure: bool) -> Iterator[Caption]:
    """People call themselves anything, so a label is a speaker unless it carries on a sentence.

    Giving words to the wrong person does more harm than making up one speaker too many.
    """
    counts = Counter(cue.speaker for cue in cues if cue.speaker not in (None, UNKNOWN))
    names_every_cue = counts.total() > 2 and counts.total() >= _MOST * len(cues)
    goes_on = False
    for cue in cues:
        label = cue.speaker
        if label is None:
            cue = cue._replace(speaker=UNKNOWN if names_every_cue and cue.text and not goes_on else None)
        elif not (are_names_sure or names_every_cue or label == UNKNOWN or is_name(label)):
            if is_heading(label) or (counts[label] == 1 and goes_on and cue.text[:1].islower()):
                cue = cue._replace(speaker=None, text=f"{label}: {cue.text}")
            elif counts[label] == 1:
                source.note(cue.place, "the words before a colon were read as a new speaker's name.")
        goes_on = is_open(cue.text)
        yield cue


def _plain(marked_up: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", marked_up)).split())
