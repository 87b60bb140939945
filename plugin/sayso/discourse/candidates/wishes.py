"""What a customer wants, where it is shown and not said."""

from __future__ import annotations

from sayso.discourse.candidates.selection import selected, selecting
from sayso.discourse.persons import me
from sayso.discourse.phrases import TIMES, head_of, kind_of, leading_phrase, with_article
from sayso.discourse.questions import Question
from sayso.discourse.situation import Situation
from sayso.discourse.statement import Statement, wanting, wanting_done
from sayso.discourse.words import GAP, LISTS, at, before_comma, has_any, inside, word, wording


def wish_behind(question: Question, speaker: str) -> list[Statement]:
    """ "How do I cancel?" and "Do you sell stamps?" are asked for a reason."""
    asked = question.statement
    action = tuple(w for w in asked.verb_phrase() if w != GAP) if asked else ()
    if asked is None or question.kind == "choice" or not action:
        return []
    subject, is_modal = asked.subject[0].said, asked.finite_verb.said in ("can", "could", "may")
    asks_way = wording(question.wh) in ("how", "where", "when") and not asked.is_past
    if subject in ("i", "we") and (asks_way or (is_modal and not question.wh)):
        return [wanting_done(speaker, (), action)]
    if subject == "you" and is_modal and (asks_way or not question.wh):
        return [wanting_done(speaker, asked.subject, action)]
    asks_stock = subject == "there" or (subject == "you" and asked.verb.lemma in LISTS["stocking"])
    thing = asked.with_polarity(True).complement
    is_thing = leading_phrase(thing) and head_of(thing).is_noun and not at(thing, 1).is_preposition
    return [wanting(speaker, thing)] if asks_stock and is_thing and not question.wh else []


def wish_in(said: Statement, speaker: str) -> list[Statement]:
    """ "I'll have the soup" and "Friday is fine" make a choice."""
    rest, is_own = said.complement, said.subject[0].said in ("i", "we")
    if not said.positive or said.is_past:
        return []
    if is_own and said.finite_verb.said == "will":
        thing = rest[at(rest, 0).said in ("with", "for") :]
        takes = said.verb.lemma in ("have", "take") or (said.verb.lemma == "go" and len(thing) < len(rest))
        return [wanting(speaker, thing)] if takes and leading_phrase(thing) else []
    suits = said.verb.lemma in ("work", "suit") and at(rest, 0).said in ("", "me", "for", "best", "better")
    suits = suits or (said.finite_verb.tag == "MD" and wording(said.words[said.main :]) == "do")
    suits = suits or (said.verb.lemma == "be" and has_any(rest[:1], "acceptable"))
    is_offered = (
        not has_any(said.subject, "pronouns")
        and said.subject[0].tag != "PRP$"
        and not head_of(said.subject).is_person
    )
    return [wanting(speaker, said.subject)] if suits and is_offered else []


def named_wish(situation: Situation) -> list[Statement]:
    """What is only named, such as "twin beds" or "the second", is wanted. "A bad back" is had."""
    positive = situation.words[0].said != "no"
    words, speaker = inside(before_comma(situation.words[not positive :])), situation.speaker
    if not situation.persons.is_served or not words or any(w.is_finite for w in words):
        return []
    if selecting(words, 0) and (options := selected(words, situation)):
        return [wanting(speaker, option) for option in options]
    question, end = situation.open_question, leading_phrase(words)
    invites = question is None or question.offer or has_any(question.words, "inviting")
    if not end or not invites or situation.repair != "none" or situation.after == "yes":
        return []
    if kind_of(words) in TIMES:
        return [Statement.of((me(speaker),), (word("choose", "VBP"), *words)).with_polarity(positive)]
    if not words[end - 1].is_noun or has_any(words, "durations") or has_any(words, "pronouns"):
        return []
    thing = with_article(words)
    having = Statement.of((me(speaker),), (word("have", "VBP"), *thing))
    may_have = not positive or thing[0].said in ("a", "an") or thing[0].tag == "CD"
    return [each.with_polarity(positive) for each in (wanting(speaker, thing), having)[: 1 + may_have]]
