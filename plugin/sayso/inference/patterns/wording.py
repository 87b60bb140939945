"""Put an entailed template into words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from sayso.discourse.statement import find_statement, wanting_done
from sayso.discourse.verbs import agree, inflect
from sayso.discourse.words import Word, text_of, word, words_of
from sayso.inference.patterns.expression import Expression
from sayso.inference.patterns.pattern import Template
from sayso.language.graph import Tense
from sayso.language.syntax import parse

_OPENER = re.compile(r"(?:an?|the|some|this|that|these|those)\b", re.IGNORECASE)
_UNSPOKEN = ("mod", "count", "measure", "is", "poss")


def worded(
    template: Template,
    values: Mapping[str, Expression],
    tense: Tense | None,
    more: Sequence[tuple[str, Expression]],
) -> str:
    words = list(words_of(template.sentence))
    finite = next((place for place, current in enumerate(words) if current.is_finite), None)
    if finite is not None and template.expression.tense is None:
        subject = template.expression.argument("subj")
        plural = (
            _is_plural(values[subject.word])
            if subject and subject.is_variable
            else words[finite].tag == "VBP"
        )
        words[finite : finite + 1] = _conjugated(words[finite], tense, plural)
    said: list[Word] = []
    for current in words:
        if current.text in values:
            phrase = _inside(values[current.text].phrase)
            if said and (
                (said[-1].tag == "DT" and _OPENER.match(phrase))
                or (said[-1].said, phrase[:3]) == ("to", "to ")
            ):
                said.pop()
            current = current._replace(text=phrase)
        said.append(current)
    text = text_of(said)
    extras = (
        (name, _inside(part.phrase)) for name, part in more if name not in _UNSPOKEN and not part.is_event
    )
    return text + "".join(
        f" {name} {phrase}".removeprefix(" adv") for name, phrase in extras if phrase not in text
    )


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:].removesuffix(".") + "."


def as_wish(wisher: Expression, event: Expression) -> str | None:
    """ "Ann cancels the plan" as "Ann wants to cancel the plan"."""
    statement = find_statement(words_of(parse(event.phrase)))
    if statement is None or not statement.positive:
        return None
    doer = () if text_of(statement.subject) == wisher.phrase else statement.subject
    return wanting_done(wisher.phrase, doer, statement.verb_phrase()).text


def with_phrase(text: str, old: re.Match[str], new: str) -> str:
    """The text with `new` in place of the match, and "a" or "an" before it to suit."""
    before = text[: old.start()]
    article = "n " if re.match(r"[aeio]|u(?!s[eu]|ni)", new, re.IGNORECASE) else " "
    return re.sub(r"(?<=\b[Aa])n? $", article, before) + new + text[old.end() :]


def _conjugated(verb: Word, tense: Tense | None, plural: bool) -> list[Word]:
    if tense is Tense.FUTURE and verb.tag != "MD":
        return [
            word("will", "MD"),
            *([] if verb.dep == "aux" and verb.lemma == "do" else [inflect(verb, "VB")]),
        ]
    return [agree(verb if tense is Tense.PRESENT else inflect(verb, "VBD"), plural)]


def _is_plural(noun: Expression) -> bool:
    if noun.word in ("they", "people", "we"):
        return True
    return noun.pos == "NOUN" and noun.word not in noun.phrase.lower().split()


def _inside(phrase: str) -> str:
    return phrase[0].lower() + phrase[1:] if _OPENER.match(phrase) else phrase
