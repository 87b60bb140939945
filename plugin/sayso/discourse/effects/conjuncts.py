"""Fragments that are joined to a phrase of what was said."""

from __future__ import annotations

from sayso.discourse.context.outcome import Outcome
from sayso.discourse.context.situation import Situation
from sayso.discourse.parallel import ALIKE, best_swap
from sayso.english.aliases import is_alias
from sayso.english.inflection import inflect
from sayso.english.phrases import head_of, noun_phrases
from sayso.english.statement import Statement
from sayso.english.values import TIMES, kind_of
from sayso.english.words import LISTS, Span, Words, at, has_any, inside, trimmed, word, wording
from sayso.models.lexicon import lexicon

_JOINTS = {"but": "but", "or": "or", "nor": "or"}


def conjoin(situation: Situation) -> Outcome | None:
    """ "And eggs" after "We need milk", and "or fly" after "We could drive"."""
    statement, target, is_claimed = _added_to(situation)
    added = _without_additive(inside(situation.words))
    excluded = at(added, 0).said == "not"
    phrase = added[excluded:]
    if not statement or not phrase or phrase[0].said in ("its", "you") or has_any(phrase[1:], "auxiliaries"):
        return None
    joint = word(_JOINTS.get(situation.part.conjunction, "and"), "CC")
    is_known, is_phrase = situation.nsu == "conjunct", situation.shape == "phrase"
    span = _like_action(statement, phrase) if is_known or situation.heard else None
    span = span or (_conjunct(statement, phrase, joint.said == "but") if is_phrase else None)
    if span is None and not (is_known and situation.shape in ("phrase", "other")):
        return None
    if excluded or span is None:
        both = statement.extended((word(",", ","), joint, *added)[not excluded :])
    else:
        both = statement.spliced(
            span.start, span.end, (*statement.words[span.start : span.end], joint, *added)
        )
    outcome = Outcome([situation.reading_of_addition(both)], responds_to=target)
    outcome.restates = target == situation.move
    if span and is_claimed and (joint.said != "or" or not statement.positive):
        alone, hedge = statement.spliced(span.start, span.end, phrase), situation.part.hedge
        outcome.claims = [
            (alone.with_polarity(False) if excluded else alone, hedge.probability if hedge else 1.0)
        ]
    return outcome


def _without_additive(words: Words) -> Words:
    closing = 2 if wording(words[-2:]) == "as well" else words[-1].said in ("too", "also")
    return trimmed(words[words[0].said == "also" : len(words) - closing])


def _like_action(statement: Statement, phrase: Words) -> Span | None:
    """The verb phrase that the new one is joined to, which has a verb in the same form."""
    first, after = phrase[0], at(phrase, 1)
    for index in reversed(range(statement.main, len(statement.words))):
        verb = statement.words[index]
        is_bare = not any(w.is_noun for w in statement.words[index + 1 :]) and not after.text
        takes_more = after.tag in ("DT", "PRP$", "PRP", "RP") or (first.is_verb and bool(after.text))
        if verb.is_verb and verb.tag != "MD" and (is_bare or takes_more or first.tag == "VBD"):
            same_form = inflect(word(first.lemma, "VB"), verb.tag).text == first.said
            if same_form and lexicon().knows(first.lemma, "VERB"):
                return Span(index, len(statement.words))
    return None


def _added_to(situation: Situation) -> tuple[Statement | None, int | None, bool]:
    """A customer's "and chips" adds to their own order, whatever was said in between."""
    question = situation.open_question
    if question and question.leading:
        return situation.as_asked(question), question.move, True
    own = next((said for said in reversed(situation.board.said) if said.speaker == situation.speaker), None)
    is_order = situation.persons.is_served and own is not None and situation.turn - own.turn <= 2
    latest = own if is_order else situation.latest
    if latest and latest is situation.heard and (wish := situation.offered):
        return wish, latest.move, True
    return (latest.statement, latest.move, latest.commitment is not None) if latest else (None, None, False)


def _conjunct(statement: Statement, phrase: Words, contrasts: bool) -> Span | None:
    """The phrase that the new one is joined to: the likest, or else the verb's object or its subject."""
    words, head = statement.words, head_of(phrase)
    spans = noun_phrases(words)
    has_tail = any(w.is_preposition and w.said != "of" for w in phrase[1:])
    if not has_tail and (swap := best_swap(statement, phrase, ALIKE + 0.1)):
        whole = next((span for span in spans if span.start <= swap.start and swap.end <= span.end), None)
        if whole and (whole.end == swap.end or head.is_noun):
            takes_all = phrase[0].tag in ("DT", "PRP$", "CD") or words[whole.start].said in ("a", "an")
            return whole if takes_all else Span(swap.start, whole.end)
        return Span(swap.start, swap.end)
    if phrase[0].is_preposition or phrase[0].is_adverb or kind_of(phrase) in TIMES:
        return None
    things = [
        s
        for s in spans
        if s.start > statement.main and not s.kind and words[s.start].said not in LISTS["pronouns"]
    ]
    first = head_of(words[things[0].start : things[0].end]) if things else None
    is_someone, theirs = head.is_person or head.tag == "NNP", head_of(statement.subject)
    is_like_subject = is_someone and theirs.is_person and not is_alias(theirs.text)
    is_object = first and (first.is_person or first.tag == "NNP" or not is_like_subject)
    if first and is_object and (first.is_noun or phrase[0].said != "the"):
        return Span(things[0].start, len(words) if has_tail else things[0].end)
    is_subject = is_someone or (head.is_noun and theirs.said not in LISTS["pronouns"])
    return Span(statement.start, statement.end) if is_subject and not contrasts else None
