"""An utterance as a row of parts that each do one thing: "no" | "I live in York" | "do you deliver there"."""

from __future__ import annotations

from dataclasses import dataclass, field

from sayso.discourse.parts.boundaries import pieces_of
from sayso.discourse.parts.cues import MARKS, Cue, closing_cue, cue_at
from sayso.english.aliases import is_alias
from sayso.english.inversion import is_tag
from sayso.english.phrases import leading_phrase
from sayso.english.statement import find_statement
from sayso.english.values import kind_of
from sayso.english.words import LISTS, Words, at, has_any, has_verb, says, trimmed, wording

_MOST_CLOSERS = 6
_RANKS = {
    "hedge": 3,
    "unsure": 3,
    "withdraw": 3,
    "no": 2,
    "decline": 2,
    "yes": 2,
    "okay": 0,
    "backchannel": 0,
}


@dataclass(slots=True)
class Part:
    """Either a `reply` such as "yes", or `words` that the cues round them have been taken from."""

    words: Words = ()
    reply: Cue | None = None
    hedge: Cue | None = None
    marks: set[str] = field(default_factory=set)
    subject: Words = ()  # Whom a reply speaks for, if not the speaker.
    conjunction: str = ""
    asked: bool = False
    shares_subject: bool = False  # "and work in York".


def parts_of(words: Words) -> list[Part]:
    parts: list[Part] = []
    pending: set[str] = set()
    for piece, shares_subject in pieces_of(words):
        for part in _peeled(piece):
            part.shares_subject = shares_subject
            part.marks |= pending
            pending = set() if part.words or part.reply else part.marks
            if part.words or part.reply:
                parts.append(part)
    if parts and pending:
        parts[-1].marks |= pending - {"repair"}
    return [*parts, Part(marks=pending)] if "repair" in pending or not parts else parts


def _peeled(words: Words) -> list[Part]:
    """The reply that the words open or close with, and what is left of them."""
    part = Part(asked=any("?" in w.text for w in words[-3:] if w.is_mark))
    rest, opening = _without_opening(words, part)
    part.words, closing = _without_closing(rest, part)
    cues = [*opening, *closing]
    part.marks = {cue.kind for cue in cues if cue.kind in MARKS}
    if any("make" in cue.said or "change" in cue.said for cue in cues):
        part.marks.add("change")
    is_outburst = any(cue.kind == "no" for cue in closing) and "repair" not in part.marks
    if at(part.words, 0).lemma in ("thank", "thanks") or (is_outburst and not find_statement(part.words)):
        part.words = ()  # "Goodness, no" corrects nothing.
    reply = _chief_reply(cues, bool(part.words))
    part.hedge = next((cue for cue in cues if cue.kind == "hedge" and cue is not reply), None)
    if reply and reply.opens and reply.kind in ("same", "same_negative"):  # "So does my sister."
        names_subject = part.words and leading_phrase(part.words) == len(part.words) and not part.asked
        return [Part(reply=reply, subject=part.words) if names_subject else Part(words, asked=part.asked)]
    if reply and part.words:
        return _reply_and_rest(reply, part, opens=reply in opening)
    part.reply = reply
    return [part]


def _reply_and_rest(reply: Cue, part: Part, opens: bool) -> list[Part]:
    if reply.kind == "check" and opens:  # "Please confirm: you want two."
        part.asked = part.asked or find_statement(part.words) is not None
        return [part]
    if reply.kind != "no" and has_any(part.words[:3], "conditional"):  # "Yes if it is free" is no yes.
        return [part]
    if reply.kind == "withdraw":
        part.marks.add("repair")
    return [Part(reply=reply, marks=set(part.marks)), part]


def _without_opening(words: Words, part: Part) -> tuple[Words, list[Cue]]:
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
        elif (not current.is_mark or current.text in LISTS["brackets"]) and not _is_address(words, index):
            break
        index += 1
    return words[index:], cues


def _is_address(words: Words, index: int) -> bool:
    return is_alias(words[index].said.title()) and (index + 1 == len(words) or words[index + 1].is_mark)


def _ends_in_address(words: Words) -> bool:
    is_name = words[-1].tag == "NNP" and words[-3].tag != "NNP" and not kind_of(words[-1:])
    return _is_address(words, len(words) - 1) or (is_name and says(words[:3], "you", "your"))


def _without_closing(words: Words, part: Part) -> tuple[Words, list[Cue]]:
    cues: list[Cue] = []
    for _ in range(_MOST_CLOSERS):
        if at(words, len(words) - 1).said != "*":
            words = trimmed(words)
        if tag := _question_tag(words, part.asked):
            part.asked = part.asked or words[-tag].lemma != "will"
            words = words[:-tag]
        elif _ends_idly(words, part.asked, after_cue=bool(cues)):
            words = words[:-1]
        elif cue := closing_cue(words):
            cues.append(cue)
            words = words[: -len(cue.said)]
        else:
            break
    return trimmed(words), cues


def _question_tag(words: Words, asked: bool) -> int:
    """The length of the "isn't it" or "right" that turns a statement into a question."""
    for length in (3, 2):
        is_set_off = asked or at(words, len(words) - length - 1).said == ","
        if (
            len(words) > length + 1
            and is_set_off
            and is_tag(words[-length:])
            and find_statement(words[:-length])
        ):
            return length
    if asked and wording(words[-3:]) == ", all right":
        return 2
    if len(words) < 3 or words[-1].said not in LISTS["tags"]:
        return 0
    if asked and words[-2].is_mark:
        return 1
    follows_phrase = not words[-2].is_verb if asked else words[-1].said == "right" and words[-2].is_noun
    return int(
        follows_phrase and find_statement(words[:-1]) is not None and (asked or words[-1].dep != "acomp")
    )


def _ends_idly(words: Words, asked: bool, after_cue: bool) -> bool:
    """Whether the last word is only a name that calls someone, a "then", or the "so" of "so yeah"."""
    if len(words) < 2:
        return False
    if words[-1].said == "then":
        return asked or not has_verb(words)
    if words[-1].said in ("so", "and", "but"):
        return after_cue and not words[-2].is_verb
    return len(words) > 2 and words[-2].said == "," and _ends_in_address(words)


def _chief_reply(cues: list[Cue], has_words: bool) -> Cue | None:
    """A hedge outweighs a "yeah", any reply an "okay", and otherwise the last word counts: "yeah, no"."""
    replies = [cue for cue in cues if cue.kind not in MARKS]
    if has_words:  # "Probably Friday" hedges the words; "I doubt it, it is late" is a reply.
        replies = [cue for cue in replies if cue.kind != "hedge" or not (cue.opens or cue.closes)]
    for cue in cues:
        if cue.kind == "repair" and "no" in cue.said and "wait" not in cue.said and not replies:
            return Cue("no", cue.said, False, False)
        if cue.kind == "please" and not replies and not has_words:
            return Cue("consent", cue.said, False, False)
    plain = [cue for cue in replies if cue.said != ("that", "is", "it")]  # Which can be a yes, too.
    return max(reversed(plain or replies), key=lambda cue: _RANKS.get(cue.kind, 1), default=None)
