"""Where one part of an utterance ends and the next begins."""

from __future__ import annotations

from collections.abc import Iterator

from sayso.discourse.parts.cues import cue_at
from sayso.english.inversion import is_tag, opens_question
from sayso.english.statement import find_statement
from sayso.english.words import LISTS, Words, at, before_comma, has_any, has_verb, says, skip_adverbs, wording

_SEPARATORS = frozenset((",", ";", ".", "!", "?", "-", "—", "–", ":", "...", "and", "but", "so"))
_NEW_PART = ("repair", "withdraw", "check", "approval", "back_to_you", "second_thought")
_MAIN = ("ROOT", "conj", "parataxis", "ccomp")
_LONGEST = 120  # Words. Longer parts are left whole, which keeps the cost of splitting linear.


def pieces_of(words: Words) -> Iterator[tuple[Words, bool]]:
    """Each piece, and whether it shares the subject of the one before."""
    start, shares_subject = 0, False
    body = _after_cues(words, 0)
    for index in range(1, len(words)):
        if index <= body:
            begins = "reply" if _between_replies(words, index) else None
        else:
            begins = _boundary(words, body, index) if index - start < _LONGEST else None
        if begins:
            yield words[start:index], shares_subject
            start, shares_subject = index, begins == "predicate"
            body = _after_cues(words, index + (words[index].said in _SEPARATORS))
    yield words[start:], shares_subject


def _between_replies(words: Words, index: int) -> bool:
    """ "No and yes" or "yes, no" may answer two questions."""
    if words[index].said not in ("and", ",", "."):
        return False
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
    separator, before = words[index], words[body:index]
    if separator.said not in _SEPARATORS:
        return "repair" if _interrupts(words, index) else None
    if (separator.glued and separator.said == "-") or sum(w.text in '"“”' for w in before) % 2:
        return None
    following = index + 1
    while at(words, following).said in _SEPARATORS and following < index + _LONGEST:
        following += 1
    if (found := cue_at(words, following)) and found[0].kind in _NEW_PART:
        return "repair" if found[1] < len(words) - 1 or found[0].kind != "second_thought" else None
    rest = words[following : following + _LONGEST]
    rest = rest[_after_cues(rest, 0) :]
    is_lead = before[0].said in LISTS["subordinators"] and not find_statement(_after_comma(before))
    if not rest or is_lead or is_tag(before_comma(rest[:5])):
        return None
    if separator.said == "," and _ends_elliptically(before):
        return "clause"
    if opens_question(rest):
        return None if _is_relative(rest, before, separator.said) else "question"
    if opens_question(before):
        goes_on = separator.said == "," and rest[0].said in ("i", "we") and at(rest, 1).is_verb
        return "clause" if goes_on and rest[1].lemma not in LISTS["reporting"] else None
    if has_any(before, "conditional") or _reports(before):
        return None
    joint = wording(words[index:following])
    return _clause_in(rest[:16], before, joint) or _predicate_in(rest, before, joint)


def _interrupts(words: Words, index: int) -> bool:
    """ "at 7 no wait 8" needs no comma."""
    found = cue_at(words, index)
    if not found or words[index - 1].is_verb:
        return False
    return found[0].kind in ("repair", "withdraw") and found[0].said[0] in ("no", "wait", "scratch")


def _is_relative(rest: Words, before: Words, separator: str) -> bool:
    if separator == "," and rest[0].said in ("which", "who"):
        return True
    if rest[0].tag[:1] != "W" or rest[0].dep == "ROOT" or (separator == "and" and opens_question(before)):
        return False
    return _role(rest) not in _MAIN


def _ends_elliptically(words: Words) -> bool:
    """ "It does," is complete, whatever follows."""
    last = words[-2] if words[-1].said == "not" and len(words) > 1 else words[-1]
    return (
        len(words) <= 4
        and words[0].said in LISTS["subject_pronouns"]
        and last.said in LISTS["auxiliaries"]
        and last.lemma != "be"
    )


def _after_comma(words: Words) -> Words:
    return next((words[index + 1 :] for index, w in enumerate(words) if w.said == ","), ())


def _role(words: Words) -> str:
    """The part that the opening clause plays in its sentence."""
    verb = next((w.token for w in words[:10] if w.is_verb), None)
    if verb and verb.dep in ("aux", "auxpass"):
        verb = verb.head
    return verb.dep if verb else ""


def _reports(words: Words) -> bool:
    """What follows "she said that ... and" may still be her words."""
    return any(w.lemma in LISTS["reporting"] and w.token and w.token.child("ccomp") for w in words)


def _clause_in(rest: Words, before: Words, joint: str) -> str | None:
    statement = find_statement(rest)
    if statement is None or not all(w.is_adverb for w in rest[: statement.start]):
        return None
    if joint == "," and statement.verb.lemma in LISTS["reporting"]:
        return None
    is_pronoun = statement.subject[0].said in LISTS["subject_pronouns"]
    if has_verb(before):
        return "clause" if is_pronoun or (find_statement(before) and _role(rest) in _MAIN) else None
    # After a bare phrase: "Gatwick, I fly on Monday", but not "On Monday, I fly" or "John, I like him".
    is_topic = says(rest, "he", "she", "him", "her", "it", "they", "them")
    is_lead = before[0].is_preposition or before[0].is_adverb or before[-1].dep in ("npadvmod", "advmod")
    is_joined = joint.isalpha() or (joint == "," and (is_topic or is_lead))
    is_own = is_pronoun or (joint == "," and statement.subject[0].said in ("my", "our"))
    return "clause" if is_own and not is_joined else None


def _predicate_in(rest: Words, before: Words, joint: str) -> str | None:
    """A verb with no subject of its own either shares the last one or gives an order."""
    verb = at(rest, skip_adverbs(rest, 0))
    if not verb.token or not has_verb(before):
        return None
    head = (verb.dep in ("aux", "auxpass") and verb.token.head) or verb.token
    is_joined = head.dep == "conj" and head.head is not None and head.head.dep in ("ROOT", "conj")
    is_joined = is_joined or head.tag == "NN"  # It was retagged as a verb.
    is_linked = joint.endswith(("and", "but")) or (
        joint == "," and verb.tag == "VBD" and before[0].said == "i"
    )
    if is_joined and is_linked and verb.is_finite and not head.child("nsubj", "nsubjpass"):
        return "predicate" if find_statement(before) else None
    return "request" if verb.tag == "VB" and verb.lemma in LISTS["services"] and joint != "and" else None
