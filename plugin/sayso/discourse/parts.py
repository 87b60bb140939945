"""An utterance as a row of parts that each do one thing: "no" | "I live in York" | "do you deliver there"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from sayso.discourse.cues import MARKS, Cue, closing_cue, cue_at
from sayso.discourse.phrases import kind_of, leading_phrase
from sayso.discourse.statement import find_statement
from sayso.discourse.words import LISTS, Words, at, has_any, skip_adverbs, trimmed
from sayso.language.cast import is_alias

_SEPARATORS = frozenset((",", ";", ".", "!", "?", "-", "—", "–", ":", "...", "and", "but", "so"))
_MAIN = ("ROOT", "conj", "parataxis", "ccomp")
_LONGEST = 120  # Words. Longer parts are left whole, which keeps the cost of splitting linear.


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
    for piece, shares_subject in _pieces(words):
        for part in _peeled(piece):
            part.shares_subject = shares_subject
            part.marks |= pending
            pending = set() if part.words or part.reply else part.marks
            if part.words or part.reply:
                parts.append(part)
    if parts and pending:
        parts[-1].marks |= pending - {"repair"}
    return [*parts, Part(marks=pending)] if "repair" in pending or not parts else parts


def opens_question(words: Words, index: int = 0) -> bool:
    """Whether the word order from `index` on is a question's, so that no question mark is needed."""
    first = at(words, index)
    if first.is_preposition and at(words, index + 1).said in LISTS["question_words"]:
        return opens_question(words, index + 1)
    if first.said in LISTS["question_words"]:
        verb = next((i for i in range(index + 1, min(index + 8, len(words))) if words[i].is_verb), None)
        if verb is None:
            return first.said != "how" or at(words, index + 1).said in LISTS["after_how"] | {""}
        if any(w.said in LISTS["subject_pronouns"] or w.tag == "PRP$" for w in words[index + 1 : verb]):
            return first.said != "when" and not words[verb].is_finite
        return first.said != "when" or verb == index + 1
    if first.said not in LISTS["auxiliaries"]:
        return index == 0 and first.said == "you" and at(words, skip_adverbs(words, 1)).tag == "VBG"
    subject = at(words, index + 1 + (at(words, index + 1).said == "not"))
    if subject.said in LISTS["subject_pronouns"]:
        return not (first.said in ("do", "have", "had", "did") and subject.said == "it")
    is_nominal = (
        subject.tag in ("DT", "PRP$", "NNP")
        or subject.dep == "nsubj"
        or subject.said in ("anyone", "anything", "anybody")
    )
    if first.lemma == "be":
        return is_nominal and first.said != "am" and subject.said not in ("a", "an")
    if first.lemma == "have" or first.said in ("do", "did"):
        return is_nominal and words[-1].said == "?" and any(w.is_verb for w in words[index + 2 : index + 7])
    return is_nominal


def _pieces(words: Words) -> Iterator[tuple[Words, bool]]:
    start, shares_subject = 0, False
    body = _after_cues(words, 0)
    index = 1
    while index < len(words):
        begins = None
        if index > body and index - start < _LONGEST:
            begins = _boundary(words, body, index)
        elif index <= body and words[index].said in ("and", ",", ".") and _between_replies(words, index):
            begins = "reply"
        if begins:
            yield words[start:index], shares_subject
            start, shares_subject = index, begins == "predicate"
            body = _after_cues(words, index + (words[index].said in _SEPARATORS))
        index += 1
    yield words[start:], shares_subject


def _between_replies(words: Words, index: int) -> bool:
    """ "No and yes" or "yes, no" may answer two questions."""
    before, after = cue_at(words, index - 1), cue_at(words, index + 1)
    if not after or not before:
        return False
    return words[index].said == "and" or {before[0].kind, after[0].kind} == {"yes", "no"}


def _after_cues(words: Words, index: int) -> int:
    while index < len(words):
        if found := cue_at(words, index):
            index = found[1]
        elif words[index].is_mark and words[index].text not in LISTS["brackets"]:
            index += 1
        else:
            break
    return index


def _boundary(words: Words, body: int, index: int) -> str | None:
    """What begins at `index`, if a new part does."""
    current = words[index]
    if current.said not in _SEPARATORS:
        found = cue_at(words, index)
        interrupts = (
            found
            and found[0].kind in ("repair", "withdraw")
            and found[0].said[0] in ("no", "wait", "scratch")
        )
        return "repair" if interrupts and not at(words, index - 1).is_verb else None
    before = words[body:index]
    if (current.glued and current.said == "-") or sum(w.text in '"“”' for w in before) % 2:
        return None
    following = index + 1
    while at(words, following).said in _SEPARATORS:
        following += 1
    found = cue_at(words, following)
    if found and found[0].kind in (
        "repair",
        "withdraw",
        "check",
        "approval",
        "back_to_you",
        "second_thought",
    ):
        return "repair" if found[1] < len(words) - 1 or found[0].kind != "second_thought" else None
    following = _after_cues(words, following)
    if before[0].said in LISTS["subordinators"] and not find_statement(_after_comma(before)):
        return None
    if following == len(words) or _is_tag(_before_comma(words[following : following + 5])):
        return None
    if current.said == "," and len(before) <= 4 and _ends_elliptically(before):
        return "clause"
    if opens_question(words, following):
        is_relative = at(words, following).tag[:1] == "W" and at(words, following).dep != "ROOT"
        is_relative = is_relative and _verb_after(words, following) not in ("ROOT", "conj", "ccomp")
        is_relative = is_relative and not (current.said == "and" and opens_question(before))
        return (
            None
            if is_relative or (at(words, following).said in ("which", "who") and current.said == ",")
            else "question"
        )
    if opens_question(before) and current.said == "," and at(words, following).said in ("i", "we"):
        return (
            "clause"
            if at(words, following + 1).is_verb and at(words, following + 1).lemma not in LISTS["reporting"]
            else None
        )
    if opens_question(before) or has_any(before, "conditional") or _reports(before):
        return None
    return _clause_at(words, following, before, current.said)


def _ends_elliptically(words: Words) -> bool:
    """ "It does," is complete, whatever follows."""
    last = words[-2] if words[-1].said == "not" and len(words) > 1 else words[-1]
    return (
        words[0].said in LISTS["subject_pronouns"]
        and last.said in LISTS["auxiliaries"]
        and last.lemma != "be"
    )


def _before_comma(words: Words) -> Words:
    return tuple(takewhile(lambda current: current.said != ",", words))


def _after_comma(words: Words) -> Words:
    return next((words[index + 1 :] for index, w in enumerate(words) if w.said == ","), ())


def _verb_after(words: Words, index: int) -> str:
    """The role of the clause that starts at `index`."""
    verb = next((w.token for w in words[index : index + 10] if w.is_verb), None)
    if verb and verb.dep in ("aux", "auxpass"):
        verb = verb.head
    return verb.dep if verb else ""


def _reports(words: Words) -> bool:
    """What follows "she said that ... and" may still be her words."""
    return any(w.lemma in LISTS["reporting"] and w.token and w.token.child("ccomp") for w in words)


def _clause_at(words: Words, index: int, before: Words, separator: str) -> str | None:
    has_verb = any(w.is_verb for w in before)
    rest = words[index : index + 16]
    statement = find_statement(rest)
    if statement and all(w.is_adverb for w in rest[: statement.start]):
        is_pronoun = rest[statement.start].said in LISTS["subject_pronouns"]
        if statement.verb.lemma in LISTS["reporting"] and separator == ",":
            return None
        if has_verb and (is_pronoun or (find_statement(before) and _verb_after(words, index) in _MAIN)):
            return "clause"
        is_topic = separator == "," and any(
            w.said in ("he", "she", "him", "her", "it", "they", "them") for w in rest
        )
        is_lead = before[0].is_preposition or before[0].is_adverb or before[-1].dep in ("npadvmod", "advmod")
        return (
            "clause"
            if is_pronoun and not has_verb and not is_topic and not is_lead and separator != "and"
            else None
        )
    verb = at(words, skip_adverbs(words, index))
    if not has_verb or not verb.token:
        return None
    head = verb.token.head if verb.dep in ("aux", "auxpass") else verb.token
    joined = head and head.dep == "conj" and head.head and head.head.dep in ("ROOT", "conj")
    if (
        joined
        and verb.is_finite
        and separator in ("and", "but")
        and not head.child("nsubj", "nsubjpass")
        and find_statement(before)
    ):
        return "predicate"
    orders = verb.tag == "VB" and verb.lemma in LISTS["services"] and separator in (",", "so", ".", "but")
    return "request" if orders or (verb.tag == "VB" and at(words, index - 1).said == "please") else None


def _is_tag(words: Words) -> bool:
    said = [w.said for w in trimmed(words) if w.said != "not"]
    return len(said) == 2 and said[0] in LISTS["auxiliaries"] and said[1] in LISTS["subject_pronouns"]


def _peeled(words: Words) -> list[Part]:
    """The reply that the words open or close with, and what is left of them."""
    part = Part(asked=any("?" in w.text for w in words[-3:] if w.is_mark))
    cues = []
    index = 0
    while index < len(words):
        if found := cue_at(words, index):
            cues.append(found[0])
            index = found[1]
        elif words[index].said in LISTS["conjunctions"]:
            part.conjunction = words[index].said
            index += 1
        elif (words[index].is_mark and words[index].text not in LISTS["brackets"]) or _is_address(
            words, index
        ):
            index += 1
        else:
            break
    opening = len(cues)
    part.words = _without_closing(words[index:], part, cues)
    ends_in_no = any(cue.kind == "no" for cue in cues[opening:]) and not any(
        cue.kind == "repair" for cue in cues
    )
    if at(part.words, 0).lemma in ("thank", "thanks") or (ends_in_no and not find_statement(part.words)):
        part.words = ()  # "Goodness, no" corrects nothing.
    part.marks = {cue.kind for cue in cues if cue.kind in MARKS}
    part.marks |= {"change"} if any(not {"make", "change"}.isdisjoint(cue.said) for cue in cues) else set()
    part.hedge = next((cue for cue in cues if cue.kind == "hedge"), None)
    reply = _chief_reply(cues, bool(part.words))
    if reply is None:
        return [part]
    if not part.words:
        part.reply = None if reply.opens and reply.kind.startswith("same") else reply
        return [part]
    if reply.kind in ("same", "same_negative") and reply.opens:  # "So does my sister."
        return (
            [Part(reply=reply, subject=part.words)]
            if leading_phrase(part.words) == len(part.words) and not part.asked
            else [Part(words, asked=part.asked)]
        )
    if reply.kind == "check" and cues[0] is reply:  # "Please confirm: you want two."
        part.asked = part.asked or find_statement(part.words) is not None
        return [part]
    if reply.kind == "hedge":
        part.hedge = None
    part.marks |= {"repair"} if reply.kind == "withdraw" else set()
    supposed = part.words[0].said in LISTS["conditional"] or has_any(part.words[:3], "conditional")
    return [part] if supposed and reply.kind != "no" else [Part(reply=reply, marks=set(part.marks)), part]


def _is_address(words: Words, index: int) -> bool:
    return is_alias(words[index].said.title()) and (index + 1 == len(words) or words[index + 1].is_mark)


def _ends_in_address(words: Words) -> bool:
    is_name = words[-1].tag == "NNP" and words[-3].tag != "NNP" and not kind_of(words[-1:])
    return _is_address(words, len(words) - 1) or (
        is_name and any(w.said in ("you", "your") for w in words[:3])
    )


def _without_closing(words: Words, part: Part, cues: list[Cue]) -> Words:
    while True:
        if at(words, len(words) - 1).said == "*":
            cues.extend(cue for cue in [closing_cue(words)] if cue)
        words = trimmed(words)
        tag = next((n for n in (3, 2) if len(words) > n + 1 and _is_tag(words[-n:])), 0)
        if tag and (words[-tag - 1].said == "," or part.asked) and find_statement(words[:-tag]):
            part.asked = part.asked or words[-tag].lemma != "will"
            words = words[:-tag]
        elif part.asked and [w.said for w in words[-3:]] == [",", "all", "right"]:
            words = words[:-3]
        elif (
            part.asked
            and len(words) > 2
            and words[-1].said in ("right", "correct", "yeah", "yes", "ok", "okay")
        ):
            if not (words[-2].is_mark or (find_statement(words[:-1]) and not words[-2].is_verb)):
                return words
            words = words[:-1]
        elif (
            (len(words) > 2 and words[-2].said == "," and _ends_in_address(words))
            or (cues and len(words) > 1 and words[-1].said in ("so", "and", "but") and not words[-2].is_verb)
            or (
                len(words) > 1
                and words[-1].said == "then"
                and (part.asked or not any(w.is_verb for w in words))
            )
        ):
            words = words[:-1]
        elif cue := closing_cue(words):
            cues.append(cue)
            words = words[: -len(cue.said)]
        else:
            return words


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
    ranks = {
        "hedge": 3,
        "unsure": 3,
        "withdraw": 3,
        "no": 2,
        "decline": 2,
        "yes": 2,
        "okay": 0,
        "backchannel": 0,
    }
    return max(reversed(replies), key=lambda cue: ranks.get(cue.kind, 1), default=None)
