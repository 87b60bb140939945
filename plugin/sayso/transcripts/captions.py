"""WebVTT, with speakers as `<v Name>` spans (Teams) or as "Name:" before the words (Zoom)."""

import html
import re
from collections.abc import Iterator
from itertools import groupby
from typing import TextIO

import webvtt

from sayso.transcripts.speaker_lines import is_name, parse_line
from sayso.transcripts.transcript import Message, Source, Transcript, with_one_spelling

_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s+([^<>]+)>")
_TAG = re.compile(r"</?(?:[cibuv]|ruby|rt|lang)(?:[.\s][^<>]*)?>|<\d[\d:.]+>")
_NOT_A_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)\b")
_LONGEST_JOINED_TURN = 1_000


def read(stream: TextIO, source: Source) -> Iterator[Transcript]:
    cues = list(_cues(stream, source))
    has_voices = any(_VOICE.search(cue.raw_text) for _, cue in cues)
    turns: list[Message] = []
    for place, cue in cues:
        for speaker, text in _by_voice(cue.raw_text) if has_voices else _by_label(cue.raw_text):
            if speaker:
                _add(turns, source.checked(place, Message(speaker, text, time=cue.start)))
            elif turns:
                source.note(place, "this cue names no speaker, and was given to the one before it.")
                _add(turns, source.checked(place, Message(turns[-1].speaker, text, time=cue.start)))
            else:
                source.leave_out(place, "a cue before anyone is named")
    if cues and not turns:
        raise source.error(
            cues[0][0], 'no cue names its speaker. Export with speakers, as "<v Maria>" or "Maria:".'
        )
    yield Transcript(source.default_id, with_one_spelling(turns))


def _cues(stream: TextIO, source: Source) -> Iterator[tuple[str, webvtt.Caption]]:
    """Parsed a block at a time, because the library passes over a damaged one in silence."""
    for is_blank, numbered in groupby(enumerate(stream, 1), key=lambda pair: not pair[1].strip()):
        if is_blank:
            continue
        numbers, lines = zip(*numbered, strict=True)
        place, block = f"line {numbers[0]}", "\n".join(line.strip() for line in lines)
        cues = webvtt.from_string(f"WEBVTT\n\n{block}").captions
        if len(cues) != block.count("-->") or not (cues or _NOT_A_CUE.match(block)):
            raise source.error(
                place,
                'this is not a WebVTT cue. Start it with times such as "00:00:01.000 --> 00:00:04.000", '
                'and keep blank lines and "-->" out of its text.',
            )
        yield from ((place, cue) for cue in cues)


def _by_voice(payload: str) -> list[tuple[str | None, str]]:
    before, *rest = map(_plain, _VOICE.split(payload))
    spans = zip([None, *rest[::2]], [before, *rest[1::2]], strict=True)
    return [(speaker, text) for speaker, text in spans if text]


def _by_label(payload: str) -> list[tuple[str | None, str]]:
    """A cue's later lines are wrapped text, unless a dash or ">>" marks a change of speaker."""
    spans: list[tuple[str | None, str]] = []
    for text in filter(None, map(_plain, re.split(r"(?m)^(?:-|>>|&gt;&gt;) ", payload))):
        line = parse_line("", text)
        spans.append((line.label, line.text) if line.label and is_name(line.label) else (None, text))
    return spans


def _plain(marked_up: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", marked_up)).split())


def _add(turns: list[Message], turn: Message) -> None:
    """Cues are cut to fit a screen, so a sentence that one leaves open goes on in the next."""
    last = turns[-1] if turns else None
    is_open = last and not last.text.endswith((".", "!", "?")) and len(last.text) < _LONGEST_JOINED_TURN
    if last and is_open and last.speaker == turn.speaker:
        turns[-1] = last._replace(text=f"{last.text} {turn.text}".strip())
    else:
        turns.append(turn)
