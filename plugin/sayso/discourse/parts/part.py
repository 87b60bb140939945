"""An utterance as a row of parts that each do one thing: "no" | "I live in York" | "do you deliver there"."""

from __future__ import annotations

from dataclasses import dataclass, field

from sayso.discourse.parts.boundaries import pieces_of
from sayso.discourse.parts.cues import MARKS, Cue, closing_cue, cue_at
from sayso.english.aliases import is_alias
from sayso.english.lists import LISTS
from sayso.english.sentences.inversion import is_tag
from sayso.english.sentences.phrases import leading_phrase
from sayso.english.sentences.statement import find_statement
from sayso.english.words import Words, at, has_any, has_verb, says, trimmed

_MOST_CLOSERS = 6
_RANKS = {
    "hedge": 3,
    "unsure": 3,
    "withdraw": 3,
    "no": 2,
    "decline": 1.5,
    "yes": 2,
    "okay": 0,
    "backchannel": 0,
}


@dataclass(slots=True)
class UtterancePart:
    """Either a `reply` such as "yes", or `words` that the cues round them have been taken from."""

    words: Words = ()
    reply: Cue | None = None
    hedge: Cue | None = None
    marks: set[str] = field(default_factory=set)
    subject: Words = ()  # Whom a reply speaks for, if not the speaker.
    conjunction: str = ""
    asked: bool = False


def parts_of(words: Words) -> list[UtterancePart]:
    parts: list[UtterancePart] = []
    pending: set[str] = set()
    for piece in pieces_of(words):
        for part in _split_off_cues(piece):
            part.marks |= pending
            pending = part.marks
            if part.words or part.reply:
                parts.append(part)
                pending = set()
    if parts:
        parts[-1].marks |= pending - {"repair"}
    return [*parts, UtterancePart(marks=pending)] if "repair" in pending or not parts else parts


def _split_off_cues(words: Words) -> list[UtterancePart]:
    """The reply that the words open or close with, and what is left of them."""
    part = UtterancePart(asked=says(words[-3:], "?"))
    rest, opening = _without_opening(words, part)
    part.words, closing = _without_closing(rest, part)
    cues = [*opening, *closing]
    part.marks = {cue.kind for cue in cues} & MARKS
    if at(part.words, 0).lemma in ("thank", "thanks"):
        part.words = ()
    reply = _chief_reply(cues, bool(part.words))
    part.hedge = next((cue for cue in cues if cue.kind == "hedge"), None)
    if reply and part.words:
        return _reply_and_rest(reply, part, words)
    part.reply = reply
    return [part]


def _reply_and_rest(reply: Cue, part: UtterancePart, whole: Words) -> list[UtterancePart]:
    if reply.kind in ("same", "same_negative") and reply.opens:  # "So does my sister."
        if part.asked or leading_phrase(part.words) < len(part.words):
            return [UtterancePart(whole, asked=part.asked)]
        return [UtterancePart(reply=reply, subject=part.words)]
    if reply.kind == "check":  # "Please confirm: you want two."
        part.asked |= find_statement(part.words) is not None
        return [part]
    if reply.kind != "no" and has_any(part.words[:3], "conditional"):  # "Yes if it is free" is no yes.
        return [part]
    return [UtterancePart(reply=reply, marks=set(part.marks)), part]


def _without_opening(words: Words, part: UtterancePart) -> tuple[Words, list[Cue]]:
    cues = []
    index = 0
    while index < len(words):
        current = words[index]
        if found := cue_at(words, index):
            cue, index = found
            cues.append(cue)
            continue
        if current.said in LISTS["conjunctions"]:
            part.conjunction = current.said
        elif not current.is_loose_mark and not _is_address(words, index):
            break
        index += 1
    return words[index:], cues


def _is_address(words: Words, index: int) -> bool:
    return is_alias(words[index].said.title()) and at(words, index + 1).is_mark


def _without_closing(words: Words, part: UtterancePart) -> tuple[Words, list[Cue]]:
    cues: list[Cue] = []
    for _ in range(_MOST_CLOSERS):
        if at(words, len(words) - 1).said != "*":
            words = trimmed(words)
        if part.asked and (tag := _question_tag(words)):
            words = words[:-tag]
        elif _ends_in_padding(words, part.asked):
            words = words[:-1]
        elif cue := closing_cue(words):
            cues.append(cue)
            words = words[: -len(cue.said)]
        else:
            break
    return trimmed(words), cues


def _question_tag(words: Words) -> int:
    """The length of the "isn't it" or "right" that turns a statement into a question."""
    for length in (3, 2):
        if is_tag([w.said for w in words[-length:]]) and find_statement(words[:-length]):
            return length
    return int(at(words, len(words) - 1).said in LISTS["tags"] and at(words, len(words) - 2).is_mark)


def _ends_in_padding(words: Words, asked: bool) -> bool:
    """Whether the last word is only a "then", or a name that calls someone."""
    last, before = at(words, len(words) - 1), at(words, len(words) - 2)
    if last.said == "then":
        return asked or not has_verb(words)
    is_called = last.tag == "NNP" and says(words[:3], "you", "your")
    return before.said == "," and (is_called or _is_address(words, len(words) - 1))


def _chief_reply(cues: list[Cue], has_words: bool) -> Cue | None:
    """A hedge outweighs a "yeah", any reply an "okay", and otherwise the last word counts: "yeah, no"."""
    replies = [cue for cue in cues if cue.kind not in MARKS]
    if has_words:  # "Probably Friday" hedges the words; "I doubt it, it is late" is a reply.
        replies = [cue for cue in replies if cue.kind != "hedge" or not cue.closes]
    if replies:
        return max(reversed(replies), key=lambda cue: _RANKS.get(cue.kind, 1))
    if [cue.kind for cue in cues] == ["please"] and not has_words:  # But not "one moment please".
        return Cue("consent", cues[0].said, False, False)
    for cue in cues:  # Only marks are left, and the "no" of "no sorry" is a reply as well.
        if "no" in cue.said and "wait" not in cue.said:
            return Cue("no", cue.said, False, False)
    return None
