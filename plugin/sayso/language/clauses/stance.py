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
from sayso.english.syntax.tree import (
    SUBJECTS,
    children,
    conjuncts,
    first_conjunct,
    is_event,
    top_down,
    verb_name,
)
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
_EFFECTS_OF_PREPOSITIONS = {"without": "opposes", "by": "ensures", "after": "ensures", "since": "ensures"}
# The form of a clause, by the tag of its first verb. Any other is an infinitive.
_FORMS = {"VBG": "ing", **dict.fromkeys(FINITE, "that")}
# The words that give their own event a mood. Of several, the first here counts.
_MOOD_WORDS = {
    **dict.fromkeys((*HEARSAY_ADVERBS, "according"), Mood.QUOTED),
    **dict.fromkeys((*HEDGING_ADVERBS, "if", "unless", "or"), Mood.SUPPOSED),
    **{modal: Mood(mood) for modal, mood in MODALS.items()},
}
_MOODS = {"wished": Mood.WISHED, "shunned": Mood.WISHED, "asked": Mood.ASKED}
_NEGATIONS = frozenset((*NEGATIVE_ADVERBS, "no", "neither", "nowhere"))
_NOBODY = frozenset(NEGATIVE_QUANTIFIERS) - {"no"}
_LONGEST_LIST = 8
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
            found[token] = _coordinated(token, found[head], outer[head])
        else:
            found[token] = _stance(token, outer[token])
    return found


def _coordinated(event: Token, beside: Stance, outer: Stance) -> Stance:
    if event.child(*SUBJECTS, "aux", "auxpass") or event.tag in ("VBZ", "VBD") or "but" in joiners(event):
        return _stance(event, outer)
    # "Does not smoke or drink": the auxiliary, and with it the negation, covers both.
    return beside._replace(positive=beside.positive and not _negated(event))


def _stance(event: Token, outer: Stance) -> Stance:
    place = first_conjunct(event)
    own = Stance(not _negated(event), _tense(event) or outer.tense, _own_mood(event))
    if place.dep in _COMPLEMENTS:
        stance = _complement(place, own, outer)
    elif place.dep in ("advcl", "acl", "relcl", "csubj"):
        stance = _modifier(place, own, outer)
    else:
        stance = Stance(own.positive, own.tense, outer.mood)
    return Stance(stance.positive, stance.tense, own.mood) if stance.mood is Mood.ASSERTED else stance


def _complement(clause: Token, own: Stance, outer: Stance) -> Stance:
    governor, form = _governor(clause), _FORMS.get(_first_verb(clause).tag, "to")
    effect = _EFFECTS_OF_PREPOSITIONS.get(clause.governor.lower, _EFFECTS.get((governor, form), ""))
    if _is_question(clause):
        return own._replace(mood=Mood.ASKED)
    if governor in LASTING and outer.tense is Tense.PAST:
        own = own._replace(tense=Tense.PRESENT)
    if effect == "presupposes":
        return own._replace(mood=outer.mood)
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
    return verb_name(head.child("acomp") or head)


def _first_verb(clause: Token) -> Token:
    """Its first auxiliary, which may be "to", or else its verb."""
    return clause.child("aux", "auxpass") or clause


def _is_question(clause: Token) -> bool:
    if any(mark.lower in ("whether", "if") for mark in children(clause, "mark")):
        return True
    opener = clause
    while opener.children and opener.children[0].i < opener.i:
        opener = opener.children[0]
    return opener.tag in ("WP", "WRB", "WDT", "WP$") and opener.lower != "that"


def _modifier(clause: Token, own: Stance, outer: Stance) -> Stance:
    if _is_condition(clause, outer) or _first_verb(clause).tag == "TO":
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
    marks = [mark for clause in children(event, "advcl") for mark in children(clause, "mark")]
    words = {word.lower for word in (*children(event, "advmod", "aux", "prep", "mark"), *marks)}
    words |= joiners(event)
    if _negated(event):  # "Could not" and "not this or that" leave nothing open.
        words -= {"could", "or"}
    is_bare = event.head is None and event.tag == "VB" and not event.child(*SUBJECTS, "expl")
    usual = Mood.WISHED if is_bare and event.lemma not in LISTS["stative"] else Mood.ASSERTED
    return next((mood for word, mood in _MOOD_WORDS.items() if word in words), usual)


def joiners(token: Token) -> set[str]:
    """The words such as "and" and "or" in the list that the token is a member of."""
    members = conjuncts(first_conjunct(token))[:_LONGEST_LIST]
    return {word.lower for member in members for word in children(member, "cc")}


def _tense(event: Token) -> Tense | None:
    helpers = children(event, "aux", "auxpass")
    lemmas = {helper.lemma for helper in helpers}
    if lemmas & {"will", "shall", "'ll", "wo"}:
        return Tense.FUTURE
    if "used to" in lemmas or _first_verb(event).tag == "VBD":
        return Tense.PAST
    if lemmas & {"have", "'ve"} and event.tag != "VBG":
        lasts = event.lemma in (*LISTS["stative"], "be") and any(
            word.lower in ("for", "since", "always") for word in event.children
        )
        return Tense.PRESENT if lasts else Tense.PAST
    if event.tag == "VBN" and event.child("nsubj"):
        return Tense.PAST
    return Tense.PRESENT if any(word.tag in FINITE for word in (*helpers, event)) else None


def _negated(event: Token) -> bool:
    """Two negations do not cancel: in speech, "doesn't want nothing" is one."""
    near = [event, *children(event, "acomp", "advmod", "aux")]
    if "nor" in joiners(event) or any(is_negation(child) for token in near for child in token.children):
        return True
    objects = [
        noun for prep in children(event, "prep") if prep.lower != "with" for noun in children(prep, "pobj")
    ]
    arguments = [*children(event, *SUBJECTS, "dobj", "attr", "acomp", "dative"), *objects]
    return any(map(is_none, arguments))


def is_negation(token: Token) -> bool:
    head = token.governor
    if token.dep not in ("neg", "advmod", "preconj"):
        return False
    if token.lower in ("almost", "nearly"):
        return head.tag == "VBD"
    only = any(
        word.i == token.i + 1 and word.lower in ("only", "just")
        for word in (head, *head.children, *token.children)
    )
    return (token.dep == "neg" or token.lower in _NEGATIONS) and not only


def is_none(noun: Token) -> bool:
    """ "Nobody", "no car", "not a penny"."""
    if noun.lower in _NOBODY:
        return True
    words = [word for word in children(noun, "det", "preconj", "nummod", "neg") if word.i < noun.i]
    return any(word.lower in ("no", "neither", "zero") or is_negation(word) for word in words)
