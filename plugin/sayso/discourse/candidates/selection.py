"""Phrases that pick one of several things that were just listed: "the latter", "the cheaper one"."""

from __future__ import annotations

from sayso.discourse.options import Options, options_in
from sayso.discourse.situation import Situation
from sayso.discourse.words import TABLES, Words, at, has_any, text_of

_TURNS_BACK = 2
_RELATIVE = (*TABLES["ordinals"], "other", "middle", "later", "earlier")


def selecting(words: Words, index: int) -> int:
    """The length of such a phrase, if one starts at `index`."""
    place = index + (words[index].said == "the")
    adjective, after = at(words, place), at(words, place + 1)
    is_relative = adjective.tag in ("JJR", "JJS", "RBR", "RBS") or adjective.said in _RELATIVE
    if after.said in ("one", "option") and (is_relative or (place > index and adjective.text)):
        return place + 2 - index
    is_bare = (
        not after.text or after.is_mark or after.is_finite or (after.is_preposition and after.said != "of")
    )
    is_whole = place > index or len(words) == 1
    is_date = adjective.said[:1].isdigit() and at(words, index - 1).is_preposition
    return place + 1 - index if is_relative and is_bare and is_whole and not is_date else 0


def selected(phrase: Words, situation: Situation) -> list[Words]:
    """The listed things that the phrase may mean. Counting can settle it, and otherwise a verdict must."""
    options = _listed(situation)
    return (options.picked(phrase) or list(options.phrases)) if options else []


def _listed(situation: Situation) -> Options | None:
    question = situation.open_question
    if question and question.options:
        return question.options
    recent = [said for said in situation.board.said if situation.turn - said.turn <= _TURNS_BACK]
    for said in reversed(recent):
        if options := options_in(said.statement.words, said.statement.end, ("or", "and")):
            return options
    # "Standard takes five days, and express takes two."
    described = (
        said for said in reversed(recent) if said.move != situation.move and said.turn == recent[-1].turn
    )
    subjects = {
        text_of(said.statement.subject): said for said in sorted(described, key=lambda said: said.move)
    }
    things = tuple(
        s.statement.subject for s in subjects.values() if not has_any(s.statement.subject, "pronouns")
    )
    return Options(things, 0, 0) if len(things) > 1 else None
