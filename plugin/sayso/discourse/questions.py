"""Questions, kept as the statements that their answers complete."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from sayso.discourse.forms import with_subject, you
from sayso.discourse.options import Options, options_in
from sayso.discourse.parts import opens_question
from sayso.discourse.persons import Persons
from sayso.discourse.phrases import head_of, is_phrase, leading_phrase
from sayso.discourse.statement import Statement, as_wish, find_statement, wanting, wanting_done
from sayso.discourse.words import (
    GAP,
    IS,
    LISTS,
    NOT,
    THE,
    TO,
    Word,
    Words,
    at,
    has_any,
    inside,
    skip_adverbs,
    text_of,
    trimmed,
    word,
)

_VERB_TAGS = ("VB", "VBP", "VBN", "VBD")
_CHOOSES = word("chooses", "VBZ", "choose")


@dataclass(slots=True, eq=False)
class Question:
    """A wh-question's statement has a gap. An `open` question is one whose form was not understood."""

    kind: str  # polar, choice, wh or open.
    words: Words
    statement: Statement | None = None
    report: str = ""  # What follows "asks": "whether Jordan smokes".
    wh: Words = ()
    options: Options | None = None
    offer: bool = False  # "Okay" is enough to answer it.
    leading: bool = False  # It has a statement's word order, and so expects agreement.
    request: Statement | None = None  # What the asker wants, in "Could you send it?".
    asker: str = ""
    move: int = 0
    turn: int = 0
    answered_by: set[str] = field(default_factory=set)


def question_in(words: Words, persons: Persons) -> Question:
    words = _unnumbered(words)
    starts = [index for index in range(min(len(words), 60)) if _opens(words, index)]
    start = starts[-1] if starts and starts[0] else 0
    lead, rest = trimmed(words[:start]), words[start:]
    if at(rest, int(rest[0].is_preposition)).said in LISTS["question_words"]:
        question = _wh_question(rest, persons)
    else:
        question = _polar_question(rest, persons)
    if question and question.statement and lead and has_any(lead, "conditional"):
        question = Question("open", words, report=f"{question.report} {text_of(inside(lead))}")
    return question or Question("open", words)


def about(statement: Statement, offer: bool = False, leading: bool = False) -> Question:
    """The question whether the statement holds, or which of its alternatives does."""
    report = f"whether {text_of(inside(statement.words))}"
    options = None if has_any(statement.words, "any") else options_in(statement.words, statement.end)
    joint = next((index for index, w in enumerate(statement.words) if w.said == "or"), len(statement.words))
    joins_clauses = any(w.is_finite for w in statement.words[joint : joint + 4])
    kind = "choice" if options else "open" if joins_clauses else "polar"
    return Question(kind, statement.words, statement, report, options=options, offer=offer, leading=leading)


def field_question(phrase: Words) -> Question | None:
    """ "your postcode" as the question what it is."""
    if not phrase or leading_phrase(phrase) != len(phrase) or any(w.said in ("and", "or") for w in phrase):
        return None
    if phrase[0].said != "your" and head_of(phrase).lemma not in LISTS["fields"]:
        return None
    subject = phrase if phrase[0].tag in ("DT", "PRP$") else (THE, *inside(phrase))
    statement = Statement.of(subject, (IS, GAP))
    return Question("wh", phrase, statement, f"what {text_of(statement.words[:-1])}", (word("what", "WP"),))


def field_requested(action: Words) -> Question | None:
    """ "tell me your postcode" asks what it is."""
    if at(action, 0).lemma not in LISTS["telling"]:
        return None
    phrase = action[1 + (at(action, 1).said in ("me", "us", "for")) :]
    return field_question(phrase[: leading_phrase(phrase)]) if at(phrase, 0).said in ("your", "the") else None


def _unnumbered(words: Words) -> Words:
    """Without the "1)" and "2)" of a list of options."""
    labels = {i for i, w in enumerate(words) if w.said == ")" and words[i - 1].said.isdigit()}
    kept = tuple(w for i, w in enumerate(words) if i not in labels and i + 1 not in labels)
    return kept if len(labels) > 1 and kept and not any(w.said == "(" for w in words) else words


def _opens(words: Words, index: int) -> bool:
    """A question may follow a lead-in: "For the form, are you married?"."""
    if index and words[index - 1].said not in (",", ":", "-"):
        return False
    first = at(words, index + words[index].is_preposition)
    if index and first.said in ("which", "who"):
        return not any(w.is_finite for w in words[:index])
    return first.said in LISTS["question_words"] or words[index].said in LISTS["auxiliaries"]


def _uninverted(words: Words) -> Statement | None:
    """ "does Jordan smoke" as "Jordan smokes"."""
    if at(words, 0).said not in LISTS["auxiliaries"]:
        return None
    negated = at(words, 1).said == "not"
    helper, rest = inside(words)[0], words[1 + negated :]
    end = _subject_length(helper, rest)
    if not end:
        return None
    predicate = rest[end:]
    place = skip_adverbs(predicate, 0)
    if helper.lemma not in ("be", "have") and place < len(predicate) and predicate[place].tag != "VB":
        verb = predicate[place]
        predicate = (*predicate[:place], verb.reworded(verb.text, "VB"), *predicate[place + 1 :])
    tag = helper.tag if helper.is_finite else "MD" if helper.lemma not in ("do", "have") else "VBP"
    clause = (*inside(rest[:end]), helper._replace(tag=tag), *((NOT,) if negated else ()), *predicate)
    return Statement(clause, 0, end).without_do()


def _subject_length(helper: Word, words: Words) -> int:
    first = at(words, 0)
    if first.said in LISTS["subject_pronouns"]:
        return leading_phrase(words) if at(words, 1).said in ("and", "or") else 1
    if first.said in ("this", "that", "these", "those") and not (first.dep == "det" and len(words) > 2):
        return 1
    simple = leading_phrase(words)
    if helper.lemma == "be":
        return _subject_of_be(words, simple + (at(words, simple).said == "else"))
    main = helper.token.head if helper.token and helper.dep == "aux" else None
    verb = next((i for i, w in enumerate(words) if i > 1 and w.token is main and w.is_verb), 0)
    verb = verb or next(
        (i for i, w in enumerate(words) if i > (first.tag in ("DT", "PRP$")) and w.tag in _VERB_TAGS), 0
    )
    verb = verb or (simple - 1 if simple > 1 else 0)
    while verb > 1 and (words[verb - 1].is_adverb or words[verb - 1].said in ("be", "been", "have")):
        verb -= 1
    return verb


def _subject_of_be(words: Words, simple: int) -> int:
    """In "is the road to the depot open", a predicate after "to the depot" shows that it is in the subject."""
    if simple and at(words, simple).is_preposition:
        longer = simple + 1 + leading_phrase(words[simple + 1 :])
        if longer > simple + 1 and at(words, skip_adverbs(words, longer)).tag in ("JJ", "JJR", "VBG", "VBN"):
            return longer
    subject = next((index for index, w in enumerate(words[:simple]) if w.dep in ("nsubj", "nsubjpass")), None)
    cut = subject is not None and subject + 1 < simple and words[subject + 1].said not in ("of", "and", "or")
    return subject + 1 if subject is not None and cut else simple


def _polar_question(words: Words, persons: Persons) -> Question | None:
    if [w.said for w in words[-2:]] == ["or", "not"]:
        words = trimmed(words[:-2])
    statement = _uninverted(words)
    if statement is None:
        return _uninverted_question(words, persons)
    verb, *rest = statement.predicate
    lacks_complement = verb.lemma == "be" and (not rest or rest[0].said in ("when", "if"))
    if lacks_complement and statement.end > 2 and statement.subject[-2].is_noun:  # "Is the oven gas?"
        statement = Statement.of(statement.subject[:-1], (verb, statement.subject[-1], *rest))
    helper, subject = words[0].said, statement.subject[0].said
    action = tuple(w for w in statement.verb_phrase() if w.said != "please")
    if helper in ("can", "could", "may", "would", "will") and (asked := field_requested(action)):
        if persons.serves or asked.words[0].said == "your":
            return asked
    if [w.said for w in statement.predicate[:2]] == [
        "are",
        "sure",
    ]:  # It is about what follows, or came before.
        inner = find_statement(statement.predicate[2 + (at(statement.predicate, 2).said == "that") :])
        return about(inner, offer=True) if inner and inner.positive else Question("open", words)
    if offered := _offered(statement, persons):
        return about(offered, offer=True)
    if at(words, 1).said == "not":
        statement = statement.with_polarity(True)
    question = about(as_wish(statement))
    wishes = question.statement is not None and question.statement.verb.lemma in ("want", "mind", "need")
    question.offer = wishes or helper in ("can", "could", "would", "will", "shall", "should")
    if helper in ("can", "could", "would", "will", "may") and action and not wishes:
        question.request = _requested(subject, action, words, persons)
    return question


def _offered(statement: Statement, persons: Persons) -> Statement | None:
    """ "Shall I book it?" asks what the listener wants."""
    helper = statement.words[statement.finite].said
    for_listener = persons.serves or any(w.said in ("you", "your") for w in statement.words)
    offers = helper in ("shall", "should") or (helper in ("can", "could", "may") and persons.serves)
    if statement.verb.lemma in ("ask", "have", "take") and helper != "shall":
        return None
    if len(statement.subject[0].text.split()) > 1:  # "Shall we" proposes, and offers nothing.
        return None
    if (
        not offers
        or statement.subject[0].said not in ("i", "we")
        or (helper == "should" and not for_listener)
    ):
        return None
    wish = wanting_done(persons.addressee, statement.subject, statement.verb_phrase())
    return wish.with_subject((you(persons.addressee),))


def _requested(subject: str, action: Words, words: Words, persons: Persons) -> Statement | None:
    verb = action[0].lemma
    polite = any(w.said == "please" for w in words)
    if subject == "you" and not persons.serves and (polite or verb in LISTS["services"]):
        return wanting_done(persons.speaker, (you(persons.addressee),), action)
    if subject in ("i", "we") and persons.is_served and words[0].said in ("can", "could", "may"):
        if verb in ("get", "have") and at(action, 1).tag in ("DT", "CD", "PRP$", "NN", "NNS"):
            return wanting(persons.speaker, action[1:])
        if verb in LISTS["services"] - {"bring", "keep", "leave", "get", "put"} or verb in ("speak", "talk"):
            return wanting(persons.speaker, (TO, *action))
    return None


def _uninverted_question(words: Words, persons: Persons) -> Question | None:
    """ "You teach?", "Want a coffee?", "Any pets?", "Tea or coffee?" and "Postcode?"."""
    listener = you(persons.addressee)
    first = at(words, skip_adverbs(words, 0))
    statement = find_statement(words)
    if statement and not first.is_verb:
        return about(statement, offer=statement.verb.lemma == "want", leading=True)
    if first.said == "you" and len(words) > 1:
        return about(with_subject(listener, words[1:]))
    if words[0].said in ("want", "need", "fancy", "mind") and len(words) > 1 and words[1].tag != "VBG":
        verb = word("want" if first.said == "fancy" else first.said, "VBP")
        return about(with_subject(listener, (verb, *words[1:])), offer=True)
    if first.said in LISTS["states"] or (first.said in LISTS["personal"] and first.is_verb):
        return about(with_subject(listener, words))
    if (
        first.tag in ("VBG", "VBD", "VBN")
        and first.lemma not in LISTS["impersonal"] - {"come"}
        and len(words) > 1
    ):
        return about(with_subject(listener, words))
    if first.said == "any" and len(words) > 1 and not opens_question(words, 1):
        return about(Statement.of((listener,), (word("has", "VBZ", "have"), *inside(words))))
    if [w.said for w in words[:2]] == ["anything", "else"]:
        return about(wanting(persons.addressee, words[:2]))
    if options_in(words, 0) and is_phrase(words) and head_of(words).is_noun and not first.is_preposition:
        question = about(Statement.of((listener,), (_CHOOSES, *inside(words))))
        return question if question.options else None
    return field_question(words)


def _wh_question(words: Words, persons: Persons) -> Question | None:
    if at(words, 1).said == "about":
        return _suggestion(words[2:], persons)
    words, options = _without_options(words)
    verb = next(
        (i for i, w in enumerate(words) if i and (w.is_finite or w.said in LISTS["auxiliaries"])), None
    )
    if verb is None:
        return _verbless(words, options, persons)
    wh, rest = inside(words[:verb]), words[verb:]
    if any(w.said in LISTS["subject_pronouns"] for w in wh[1:]):
        return None
    clause = None if _asks_for_subject(wh, rest) else _uninverted(rest)
    if clause is None:
        if wh[0].said in ("when", "where", "why") or wh[0].is_preposition:
            return None
        statement = Statement((GAP, *rest), 0, 1)
        return Question("wh", words, statement, text_of(inside(words)), wh, options)
    clause = _offered(clause, persons) or as_wish(clause)
    rest = clause.words[clause.main + 1 :]
    if wh[0].said in ("what", "who") and clause.verb.lemma == "be" and not clause.main > clause.finite:
        if (
            len(rest) > 1
            and rest[0].is_preposition
            and not rest[-1].is_preposition
            and clause.subject[0].tag == "DT"
        ):
            clause = Statement.of((*clause.subject, *rest), (clause.verb,))
    gap = _gap(wh, clause)
    statement = clause.spliced(gap, gap, (GAP,))
    return Question("wh", words, statement, text_of((*wh, *clause.words)), wh, options)


def _suggestion(phrase: Words, persons: Persons) -> Question | None:
    """ "How about a taxi?", from someone who serves, is an offer."""
    if not persons.serves or not phrase or not is_phrase(phrase) or phrase[0].is_preposition:
        return None
    return about(wanting(persons.addressee, phrase).with_subject((you(persons.addressee),)), offer=True)


def _without_options(words: Words) -> tuple[Words, Options | None]:
    """ "Which do you want, tea or coffee?" """
    for index, current in enumerate(words):
        if current.said in (",", ":", "-") and (options := options_in(words[index + 1 :], 0)):
            return words[:index], options
    return words, None


def _verbless(words: Words, options: Options | None, persons: Persons) -> Question | None:
    """ "How many nights?", "Which one?", "What time?"."""
    wh = inside(words[int(words[0].is_preposition) :])
    said = [w.said for w in wh]
    statement = None
    if "you" in said[1:]:
        place = said.index("you")
        if place + 1 < len(wh):
            clause = with_subject(wh[place], wh[place + 1 :])
            gap = _gap(wh[:place], clause)
            report = text_of((*wh[:place], *clause.words))
            return Question("wh", words, clause.spliced(gap, gap, (GAP,)), report, wh[:place], options)
    elif said[:2] == ["how", "many"] and at(wh, 2).is_noun:
        statement = Statement.of((THE, word("number", "NN"), word("of", "IN"), *wh[2:]), (IS, GAP))
        return Question("wh", words, statement, f"for the number of {text_of(wh[2:])}", wh[:2], options)
    elif said[0] == "which" or (said[0] == "what" and at(wh, 1).is_noun):
        if (asked := field_question(wh[1:])) and not words[0].is_preposition:
            return replace(asked, options=options, wh=wh)
        if words[0].is_preposition or not is_phrase(wh[1:] or wh[:0]):
            return Question("open", words, wh=wh, options=options)
        statement = Statement.of((you(persons.addressee),), (word("means", "VBZ", "mean"), GAP))
        return Question("wh", words, statement, text_of((*wh, *statement.words[:-1])), wh, options)
    return Question("open", words, wh=wh, options=options)


def _asks_for_subject(wh: Words, rest: Words) -> bool:
    after = at(rest, 1 + (at(rest, 1).said == "not"))
    if rest[0].said not in LISTS["auxiliaries"]:
        return True
    if after.said in LISTS["subject_pronouns"]:
        return False
    if rest[0].lemma == "have":
        return not any(w.tag == "VBN" for w in rest[2:]) or after.is_verb
    is_nominal = after.tag in ("DT", "PRP$", "CD") or after.is_noun
    return not is_nominal and not (after.tag == "JJ" and at(rest, 2).is_noun)


def is_adverbial(wh: Words) -> bool:
    """Whether the question asks when, where, why or how, and not for a thing."""
    if wh[0].is_preposition or wh[0].said in ("when", "where", "why"):
        return True
    if wh[0].said == "how":
        return at(wh, 1).said not in ("many", "much")
    return at(wh, 1).lemma in LISTS["time_nouns"]


def _gap(wh: Words, clause: Statement) -> int:
    words = clause.words
    for index in range(clause.main + 1, len(words)):
        after = at(words, index + 1)
        stranded = not after.text or after.is_preposition or after.said in ("today", "tomorrow", ",")
        if words[index].is_preposition and stranded and words[index].dep != "prt":
            return index + 1
    if is_adverbial(wh):
        return len(words)
    place = clause.main + 1
    while True:  # Down a chain of verbs: "wants Morgan to book _".
        ahead = place + (at(words, place).said in LISTS["participants"])
        if (
            at(words, ahead).said == "to"
            and at(words, ahead + 1).is_verb
            and not _has_object(words, ahead + 2)
        ):
            place = ahead + 2
        else:
            return ahead + (at(words, ahead).tag == "RP")


def _has_object(words: Words, index: int) -> bool:
    return at(words, index).tag in ("DT", "PRP$") and not any(w.is_preposition for w in words[-1:])
