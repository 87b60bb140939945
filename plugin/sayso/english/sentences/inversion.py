"""The word order of questions."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from sayso.english.lists import LISTS
from sayso.english.sentences.phrases import leading_phrase
from sayso.english.sentences.statement import Statement
from sayso.english.words import NOT, Word, Words, at, has_any, skip_adverbs, spaced
from sayso.models.lexicon import lexicon

_VERB_TAGS = ("VB", "VBP", "VBN", "VBD")
_WITHOUT_AUXILIARY = LISTS["states"] | {"seen", "been", "done"}  # Chat's "you ok" and "you seen it".


def uninverted(words: Words) -> Statement | None:
    """The statement behind a yes/no question: "does Jordan smoke" as "Jordan smokes"."""
    helper, negated = at(spaced(words), 0), at(words, 1).said == "not"
    rest = words[1 + negated :]
    if helper.said not in LISTS["auxiliaries"] or not (end := _subject_length(helper, rest)):
        return None
    predicate = rest[end:]
    place = 0 if at(predicate, 0).token is helper.token.main_verb else skip_adverbs(predicate, 0)
    verb = at(predicate, place)
    if helper.lemma not in ("be", "have") and lexicon().knows(verb.said, "VERB"):
        predicate = (*predicate[:place], verb.reworded(verb.text, "VB"), *predicate[place + 1 :])
    return Statement((*spaced(rest[:end]), helper, *(NOT,) * negated, *predicate), 0, end).without_do()


def _subject_length(helper: Word, words: Words) -> int:
    first, simple = at(words, 0), leading_phrase(words)
    if first.said in LISTS["subjects"]:
        return simple if at(words, 1).said in ("and", "or") else 1 + (at(words, 1).said in ("both", "all"))
    if first.said in ("this", "that", "these", "those") and not (first.dep == "det" and len(words) > 2):
        return 1
    if helper.lemma == "be":
        return _subject_of_be(words, simple + (at(words, simple).said == "else"))
    return _before_verb(helper, words, simple)


def _before_verb(helper: Word, words: Words, simple: int) -> int:
    """The verb is found by the parse, else by its tag, else as a word that could be one."""
    parsed = (i for i, w in enumerate(words) if i > 1 and w.token is helper.token.main_verb)
    tagged = (i for i, w in enumerate(words) if i > (words[0].tag in ("DT", "PRP$")) and w.tag in _VERB_TAGS)
    guessed = simple - (not lexicon().knows(at(words, simple).said, "VERB"))
    verb = next(chain(parsed, tagged), max(guessed, 0))
    while verb > 1 and (words[verb - 1].is_adverb or words[verb - 1].said in ("be", "been", "have")):
        verb -= 1
    return verb


def _subject_of_be(words: Words, simple: int) -> int:
    """The noun phrase may run on into the complement, as in "is the room free"."""
    end = next((i + 1 for i, w in enumerate(words[:simple]) if w.dep in ("nsubj", "nsubjpass")), simple)
    return simple if at(words, end).said in ("of", "and", "or") else end


def opens_question(words: Words) -> bool:
    """Whether the word order is a question's, so that no question mark is needed."""
    asking = words[at(words, 0).is_preposition :]
    if at(asking, 0).said in LISTS["wh_words"]:
        return _is_wh_question(asking)
    if at(words, 0).said in LISTS["auxiliaries"]:
        return _is_inverted(words)
    predicate = at(words, 1 + (at(words, 1).said in ("still", "ever")))
    return at(words, 0).said == "you" and (predicate.tag == "VBG" or predicate.said in _WITHOUT_AUXILIARY)


def _is_wh_question(words: Words) -> bool:
    """It is not an exclamation ("how nice") or a clause of a statement ("what I want is")."""
    verb = next((index for index, current in enumerate(words[:8]) if current.is_verb), 0)
    if not verb:
        return words[0].said != "how" or at(words, 1).said in LISTS["after_how"] | {""}
    if words[0].said == "when":
        return verb == 1
    is_clipped = words[verb - 1].said == "you" and sum(w.is_finite for w in words) == 1  # "what you want"
    return is_clipped or not has_any(words[1:verb], "subjects")


def _is_inverted(words: Words) -> bool:
    """ "Do" and "have" also open orders, and statements that have lost their subject."""
    helper, subject = words[0], at(words, 1 + (at(words, 1).said == "not"))
    if subject.said in LISTS["subjects"]:
        return not (helper.said in ("do", "have", "had", "did") and subject.said == "it")
    is_nominal = subject.tag in ("DT", "PRP$", "NNP") or subject.dep == "nsubj"
    if helper.lemma == "have" or helper.said in ("do", "did"):
        tag = next((w.tag for w in words[2:7] if w.is_verb), "")
        return is_nominal and (helper.said, tag) in (("did", "VB"), ("did", "VBP"), ("has", "VBN"))
    return is_nominal and (helper.lemma, subject.lemma) not in (("be", "a"), ("be", "an"))


def is_tag(said: Sequence[str]) -> bool:
    """Whether the words, in lower case, are a tag such as "isn't it"."""
    pair = [each for each in said if each != "not"]
    return len(pair) == 2 and pair[0] in LISTS["auxiliaries"] and pair[1] in LISTS["subjects"]
