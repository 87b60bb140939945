"""Put an entailed template into words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sayso.english.inflection import agree, article_for, inflect
from sayso.english.sentences.statement import find_statement, wanting_done
from sayso.english.syntax import parse
from sayso.english.tagging import words_of
from sayso.english.words import Word, text_of, word
from sayso.inference.reasoners.patterns.expression import Expression
from sayso.inference.reasoners.patterns.pattern import Template
from sayso.language.graph import Tense

_OPENER = re.compile(r"(?:an?|the|some|this|that|these|those)\b", re.IGNORECASE)
_UNSPOKEN = ("mod", "count", "measure", "is", "poss")


class FilledTemplate(NamedTuple):
    """An entailed template with its values. Few are ever read, so they are put into words only then."""

    template: Template
    values: Mapping[str, Expression]
    tense: Tense | None
    more: Sequence[tuple[str, Expression]]  # Further arguments, to go at the end.

    def __str__(self) -> str:
        said = [word("", "")]
        for current in self._conjugated():
            if current.text in self.values:
                phrase = _mid_sentence(self.values[current.text].phrase)
                said = said[:-1] if _repeats(said[-1], phrase) else said
                current = current._replace(text=phrase)
            said.append(current)
        text = text_of(said)
        for relation, part in self.more:
            if relation not in _UNSPOKEN and not part.is_event and part.phrase not in text:
                text += f" {relation} {_mid_sentence(part.phrase)}".removeprefix(" adv")
        return text

    def _conjugated(self) -> list[Word]:
        words = list(words_of(self.template.sentence))
        finite = next((place for place, current in enumerate(words) if current.is_finite), None)
        if finite is not None and self.template.expression.tense is None:
            subjects = [self.values[name] for name in self.template.expression.subjects & self.values.keys()]
            plural = words[finite].tag == "VBP" or any(map(_is_plural, subjects))
            words[finite : finite + 1] = _in_tense(words[finite], self.tense, plural)
        return words


def _repeats(last: Word, phrase: str) -> bool:
    """The value brings its own article or "to"."""
    return bool(_OPENER.match(phrase)) if last.tag == "DT" else last.said == "to" and phrase.startswith("to ")


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:].removesuffix(".") + "."


def as_wish(wisher: Expression, event: str) -> str | None:
    """The sentence that the wisher wants the event. None if the event is no affirmative statement."""
    statement = find_statement(words_of(parse(event)))
    if statement is None or not statement.positive:
        return None
    doer = () if text_of(statement.subject) == wisher.phrase else statement.subject
    return wanting_done(wisher.phrase, doer, statement.verb_phrase()).text


def with_phrase(text: str, old: re.Match[str], new: str) -> str:
    """The text with `new` in place of the match, and "a" or "an" before it to suit."""
    before = text[: old.start()]
    article = article_for(new.lower()).text
    return re.sub(r"(?<=\b[Aa])n? $", f"{article[1:]} ", before) + new + text[old.end() :]


def _in_tense(verb: Word, tense: Tense | None, plural: bool) -> list[Word]:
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


def _mid_sentence(phrase: str) -> str:
    return phrase[0].lower() + phrase[1:] if _OPENER.match(phrase) else phrase
