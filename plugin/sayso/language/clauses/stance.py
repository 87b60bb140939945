"""Whether an event is affirmed, when it happens, and whether the sentence asserts it."""

from __future__ import annotations

from typing import NamedTuple

from sayso.english.lists import LISTS
from sayso.english.stance import (
    COMPLEMENTS,
    CONDITIONS,
    HEARSAY_ADVERBS,
    HEDGING_ADVERBS,
    LASTING,
    MODALS,
    NEGATIVE_ADVERBS,
    NEGATIVE_QUANTIFIERS,
    RAISING,
)
from sayso.english.syntax import Sentence, Token
from sayso.english.syntax.tree import SUBJECTS, children, is_event, top_down, verb_name
from sayso.english.words import FINITE
from sayso.language.graph import Mood, Tense

_EFFECTS = {
    (word, form): effect
    for effect, forms in COMPLEMENTS.items()
    for form, words in forms.items()
    for word in words
}
# Whether the clause holds, by the effect of its governor and whether that is affirmed.
_IMPLIED = {
    ("follows", True): True,
    ("follows", False): False,
    ("opposes", True): False,
    ("opposes", False): True,
    ("ensures", True): True,
    ("prevents", True): False,
}
_MOODS = {"wished": Mood.WISHED, "shunned": Mood.WISHED, "asked": Mood.ASKED}
_NEGATIONS = frozenset((*NEGATIVE_ADVERBS, "no", "neither", "nowhere", "almost", "nearly"))
_NOBODY = frozenset(NEGATIVE_QUANTIFIERS) - {"no"}
_COMPLEMENTS = ("xcomp", "ccomp", "pcomp", "dobj")


class Stance(NamedTuple):
    positive: bool = True
    tense: Tense = Tense.PRESENT
    mood: Mood = Mood.ASSERTED


def stances(sentence: Sentence, root: Token) -> dict[Token, Stance]:
    """The stance of each event. Any other token has that of the event above it."""
    found: dict[Token, Stance] = {}
    outermost = Stance(mood=Mood.ASKED if sentence.text.rstrip("!").endswith("?") else Mood.ASSERTED)
    outer: dict[Token, Stance] = {}
    for token in top_down(root):
        head = token.governor
        outer[token] = found.get(head, outermost)
        if not is_event(token):
            found[token] = outer[token]
        elif token.dep == "conj" and is_event(head):
            outer[token] = outer[head]
            found[token] = _coordinated(token, head, found[head], outer[head])
        else:
            found[token] = _stance(token, token, outer[token])
    return found


def _coordinated(event: Token, first: Token, beside: Stance, outer: Stance) -> Stance:
    joiner = first.child("cc")
    word = joiner.lower if joiner else ""
    if word != "but" and not event.child(*SUBJECTS, "aux", "auxpass") and event.tag not in ("VBZ", "VBD"):
        # "Does not smoke or drink": the auxiliary, and with it the negation, covers both.
        return beside._replace(positive=beside.positive and not _negated(event))
    place = first
    while place.dep == "conj":
        place = place.governor
    stance = _stance(event, place, outer)
    if word == "nor":
        return stance._replace(positive=False)
    return stance._replace(mood=Mood.SUPPOSED) if word == "or" and stance.mood is Mood.ASSERTED else stance


def _stance(event: Token, place: Token, outer: Stance) -> Stance:
    """`place` is the event itself, or the first of its conjuncts, whose place in the tree it shares."""
    own = Stance(not _negated(event), _tense(event) or outer.tense, _own_mood(event))
    if place.dep in _COMPLEMENTS:
        stance = _complement(place, own, outer)
    elif place.dep in ("advcl", "acl", "relcl", "csubj"):
        stance = _modifier(place, own, outer)
    else:
        stance = Stance(own.positive, own.tense, outer.mood)
    return Stance(stance.positive, stance.tense, own.mood) if stance.mood is Mood.ASSERTED else stance


def _complement(clause: Token, own: Stance, outer: Stance) -> Stance:
    governor, form = _governor(clause), _form(clause)
    effect = _EFFECTS.get((governor, form), "")
    if clause.governor.lower == "without":
        return Stance(own.positive != outer.positive, own.tense, outer.mood)
    if _is_question(clause):
        return own._replace(mood=Mood.ASKED)
    if not effect and clause.governor.lower in ("by", "after", "since"):
        effect = "ensures"
    if governor in LASTING and outer.tense is Tense.PAST:
        own = own._replace(tense=Tense.PRESENT)
    if effect == "presupposes":
        return own._replace(mood=Mood.ASSERTED if outer.mood is Mood.ASKED else outer.mood)
    if (effect, outer.positive) in _IMPLIED:
        return Stance(own.positive == _IMPLIED[effect, outer.positive], own.tense, outer.mood)
    return _attitude(governor, form, own, outer)


def _attitude(governor: str, form: str, own: Stance, outer: Stance) -> Stance:
    """The stance of a clause whose governor leaves its truth open."""
    effect = _EFFECTS.get((governor, form), "")
    if not outer.positive and governor not in RAISING:
        return own._replace(mood=Mood.SUPPOSED)
    mood = _MOODS.get(effect, Mood.QUOTED if form == "that" else Mood.SUPPOSED)
    mood = mood if outer.mood in (Mood.ASSERTED, Mood.WISHED) else outer.mood
    return Stance((own.positive == outer.positive) != (effect in ("shunned", "doubted")), own.tense, mood)


def _governor(clause: Token) -> str:
    head = clause.governor
    head = head.governor if head.pos in ("ADP", "SCONJ") else head
    head = head.child("acomp") or head
    return head.lower if head.pos == "ADJ" else verb_name(head)


def _form(clause: Token) -> str:
    helpers = children(clause, "aux", "auxpass")
    if any(word.tag in FINITE for word in (clause, *helpers)) or clause.child("mark"):
        return "to" if any(helper.tag == "TO" for helper in helpers) else "that"
    return "ing" if (helpers[0] if helpers else clause).tag == "VBG" else "to"


def _is_question(clause: Token) -> bool:
    if any(mark.lower in ("whether", "if") for mark in children(clause, "mark")):
        return True
    opener = clause
    while opener.children and opener.children[0].i < opener.i:
        opener = opener.children[0]
    return opener.tag in ("WP", "WRB", "WDT", "WP$") and opener.lower != "that"


def _modifier(clause: Token, own: Stance, outer: Stance) -> Stance:
    if _is_condition(clause, outer) or (_form(clause) == "to" and clause.child("aux")):
        return own._replace(mood=Mood.WISHED if outer.mood is Mood.WISHED else Mood.SUPPOSED)
    noun = clause.governor
    if clause.dep == "acl" and clause.child("mark"):
        return own._replace(mood=Mood.QUOTED)
    if clause.dep in ("relcl", "acl"):
        is_definite = any(
            word.dep == "poss" or word.lower in ("the", "this", "that") for word in noun.children
        )
        if noun.pos == "PROPN" or is_definite:
            return own
        if not outer.positive:  # "Has no car that works" asserts no working.
            return own._replace(mood=Mood.SUPPOSED)
    return own._replace(mood=outer.mood)


def _is_condition(clause: Token, outer: Stance) -> bool:
    openers = {child.lower for child in children(clause, "mark", "advmod")}
    return not openers.isdisjoint(CONDITIONS) or (outer.tense is Tense.FUTURE and "when" in openers)


def _own_mood(event: Token) -> Mood:
    adverbs = {child.lower for child in children(event, "advmod")}
    if not adverbs.isdisjoint(HEARSAY_ADVERBS) or any(c.lower == "according" for c in event.children):
        return Mood.QUOTED
    if _is_conditional_or_either(event) or not adverbs.isdisjoint(HEDGING_ADVERBS):
        return Mood.SUPPOSED
    for helper in children(event, "aux"):
        if helper.lower in MODALS and not (helper.lower == "could" and _negated(event)):
            return Mood(MODALS[helper.lower])
    bare = event.head is None and event.tag == "VB" and not event.child(*SUBJECTS, "expl")
    return Mood.WISHED if bare and event.lemma not in LISTS["stative"] else Mood.ASSERTED


def _is_conditional_or_either(event: Token) -> bool:
    marks = (mark.lower for clause in (event, *children(event, "advcl")) for mark in children(clause, "mark"))
    is_either = [joiner.lower for joiner in children(event, "cc")][:1] == ["or"]
    return (is_either and not _negated(event)) or not {"if", "unless"}.isdisjoint(marks)


def _tense(event: Token) -> Tense | None:
    helpers = children(event, "aux", "auxpass")
    lemmas = {helper.lemma for helper in helpers}
    if lemmas & {"will", "shall", "'ll", "wo"}:
        return Tense.FUTURE
    if "used to" in lemmas or any(word.tag == "VBD" for word in (*helpers, event)[:1]):
        return Tense.PAST
    if lemmas & {"have", "'ve"} and event.tag != "VBG":
        lasts = event.lemma in (*LISTS["stative"], "be") and any(
            word.lower in ("for", "since", "always") for word in event.children
        )
        return Tense.PRESENT if lasts else Tense.PAST
    if event.tag == "VBN" and not helpers and event.child("nsubj"):
        return Tense.PAST
    return Tense.PRESENT if any(word.tag in FINITE for word in (*helpers, event)) else None


def _negated(event: Token) -> bool:
    """Two negations do not cancel: in speech, "doesn't want nothing" is one."""
    near = [event, *children(event, "acomp", "advmod", "aux")]
    if any(is_negation(child) for token in near for child in token.children):
        return True
    objects = [
        noun for prep in children(event, "prep") if prep.lower != "with" for noun in children(prep, "pobj")
    ]
    arguments = [*children(event, *SUBJECTS, "dobj", "attr", "acomp", "dative"), *objects]
    return any(map(is_none, arguments))


def is_negation(token: Token) -> bool:
    head = token.governor
    if token.dep not in ("neg", "advmod"):
        return token.dep == "preconj" and token.lower == "neither"
    if token.lower in ("almost", "nearly"):
        return head.tag == "VBD"
    only = any(word.i == token.i + 1 and word.lower in ("only", "just") for word in (head, *head.children))
    return (token.dep == "neg" or token.lower in _NEGATIONS) and not only


def is_none(noun: Token) -> bool:
    """ "Nobody", "no car", "not a penny"."""
    if noun.lower in _NOBODY:
        return True
    words = [word for word in children(noun, "det", "preconj", "nummod", "neg") if word.i < noun.i]
    return any(word.lower in ("no", "neither", "zero") or is_negation(word) for word in words)
