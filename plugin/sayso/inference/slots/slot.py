"""What each variable of a query about a plan stands for."""

from __future__ import annotations

from dataclasses import dataclass

from sayso.inference.hypothesis import Hypothesis
from sayso.inference.patterns.expression import stem
from sayso.inference.slots.values import kind_in
from sayso.inference.slots.vocabulary import (
    DATA,
    ENDS,
    ROLES,
    TYPES,
    has_any,
    is_someone_else,
    last_role,
    roles_in,
    topics_in,
    unit_of,
    words_in,
)
from sayso.language.cast import is_alias
from sayso.language.clauses import VARIABLE
from sayso.language.graph import Sort, Tense
from sayso.language.syntax import Token
from sayso.models.lexicon import lexicon

_TYPE_AFTER = {"on": "day", "until": "day", "from": "place", "to": "place", "in": "place"}


@dataclass(frozen=True, slots=True)
class Slot:
    variable: str  # Without its "?".
    type: str  # day, time, money, number, place, name or kind.
    role: str  # As for a mention. For a kind, the noun that it is a kind of.


def slots_of(query: Hypothesis) -> list[Slot]:
    """Empty unless the query affirms a participant's plan, and every variable is a detail of it."""
    tokens = query.sentence.tokens
    variables = [token for token in tokens if VARIABLE.fullmatch(token.text)]
    starts = [0, *(variable.i + 1 for variable in variables)]
    slots = []
    for start, variable in zip(starts, variables, strict=False):
        before = [token.lower for token in tokens[start : variable.i]]
        if slot := _slot(variable, before, tokens[variable.i + 1 :]):
            slots.append(slot)
    return slots if len(slots) == len(variables) and _is_a_plan(query) else []


def _type_of(variable: str) -> str:
    """What the name of a variable says that it is, if anything: "departure_date" is a day."""
    return next((TYPES[word] for word in reversed(words_in(variable)) if word in TYPES), "")


def is_of_type(variable: str, phrase: str, head: str, pos: str) -> bool:
    """A pronoun is no answer, and a variable called ?city or ?date takes only such a thing."""
    wanted, written = _type_of(variable), kind_in(phrase)
    is_period = pos == "NOUN" and lexicon().supersense(head, pos) == "noun.time"
    is_when = is_period or written in ("day", "time")
    if pos == "PRON" or (head in ("there", "here", "one") and pos != "NUM"):
        return False
    if wanted in ("day", "time"):
        return is_when or pos in ("NUM", "PROPN")
    if wanted in ("number", "money"):
        return bool(written) or any(letter.isdigit() for letter in phrase)
    if has_any(words_in(variable), "town_variables") and pos != "PROPN":
        return not is_when and not phrase.startswith(("a ", "an "))
    return wanted != "place" or not is_when


def _is_a_plan(query: Hypothesis) -> bool:
    graph = query.graph
    subjects = [term for root in graph.roots for name, term in graph.arguments(root) if name == "subj"]
    is_over = any(root.tense is Tense.PAST and root.name not in DATA["polite"] for root in graph.roots)
    is_denied = not all(event.positive for event in graph.events)
    is_settled = any(root.name in DATA["settled"] for root in graph.roots)
    is_theirs = any(is_someone_else(term) or term.sort is Sort.VARIABLE for term in subjects)
    if is_over or is_denied or is_settled or is_theirs:
        return False
    lemmas = [token.lemma for token in query.sentence]
    is_underway = any(
        root.tense is Tense.FUTURE or query.sentence.tokens[root.index].tag == "VBG" for root in graph.roots
    )
    is_about_the_errand = not any(is_alias(term.name) for term in subjects)
    has_topic = bool(topics_in(VARIABLE.sub("", query.text))) or any(map(unit_of, lemmas))
    return has_any(lemmas, "planning") or (has_topic and (is_about_the_errand or is_underway))


def _slot(token: Token, before: list[str], after: tuple[Token, ...]) -> Slot | None:
    variable, named = token.text[1:], words_in(token.text)
    described = before[-5:] if before[-1:] == ["is"] else []  # "The departure date is ?x".
    type_ = _type_of(variable) or _type_of(" ".join(described))
    noun = after[0].lemma if after and after[0].pos in ("NOUN", "PROPN") else ""
    units = [
        unit for word in (*(word.lower for word in after[:2] if noun), *named) if (unit := unit_of(word))
    ]
    if type_ == "number" or (units and (noun or not type_)):
        units += [
            *filter(None, map(unit_of, described)),
            stem(noun) or ("people" if before[-1:] == ["for"] else ""),
        ]
        return Slot(variable, "number", units[0])
    if noun and type_ != "money":
        return Slot(variable, "kind", noun)
    type_ = type_ or _TYPE_AFTER.get("".join(before[-1:]), "")
    if type_ in ("day", "time", "money"):
        return Slot(variable, type_, last_role([*before, *named], of_name=False))
    if not type_ or token.dep == "xcomp":
        return None
    roles = roles_in([*(described or before[-2:]), *(w for w in named if ROLES.get(w) in ENDS)], of_name=True)
    roles = [role for role in roles if role != "within" or not described]
    return Slot(variable, type_, roles[-1] if roles else "within" if type_ == "place" else "at")
