"""The word order of questions."""

from __future__ import annotations

from sayso.english.phrases import leading_phrase
from sayso.english.statement import Statement
from sayso.english.words import LISTS, NOT, Word, Words, at, inside, says, skip_adverbs, trimmed
from sayso.models.lexicon import lexicon

_VERB_TAGS = ("VB", "VBP", "VBN", "VBD")


def uninverted(words: Words) -> Statement | None:
    """ "does Jordan smoke" as "Jordan smokes"."""
    if at(words, 0).said not in LISTS["auxiliaries"]:
        return None
    negated = at(words, 1).said == "not"
    helper, rest = inside(words)[0], words[1 + negated :]
    end = _subject_length(helper, rest)
    if not end:
        return None
    predicate = rest[end:]
    main = helper.token.head if helper.token and helper.dep == "aux" else None
    place = 0 if predicate and predicate[0].token is main else skip_adverbs(predicate, 0)
    verb = at(predicate, place)
    if helper.lemma not in ("be", "have") and verb.text and verb.tag != "VB":
        if not verb.is_verb and not lexicon().knows(verb.said, "VERB"):
            return None
        predicate = (*predicate[:place], verb.reworded(verb.text, "VB"), *predicate[place + 1 :])
    tag = helper.tag if helper.is_finite else "MD" if helper.lemma not in ("do", "have") else "VBP"
    clause = (*inside(rest[:end]), helper._replace(tag=tag), *((NOT,) if negated else ()), *predicate)
    return Statement(clause, 0, end).without_do()


def _subject_length(helper: Word, words: Words) -> int:
    first = at(words, 0)
    if first.said in LISTS["subject_pronouns"]:
        second = at(words, 1).said
        is_group = first.said in ("you", "we", "they") and second in ("all", "both", "two")
        return leading_phrase(words) if second in ("and", "or") else 1 + is_group
    if first.said in ("this", "that", "these", "those") and not (first.dep == "det" and len(words) > 2):
        return 1
    simple = leading_phrase(words)
    if helper.lemma == "be":
        return _subject_of_be(words, simple + (at(words, simple).said == "else"))
    main = helper.token.head if helper.token and helper.dep == "aux" else None
    verb = next((i for i, w in enumerate(words) if i > 1 and w.token is main and not w.is_noun), 0)
    verb = verb or next(
        (i for i, w in enumerate(words) if i > (first.tag in ("DT", "PRP$")) and w.tag in _VERB_TAGS), 0
    )
    is_mistagged = simple and lexicon().knows(at(words, simple).said, "VERB")  # "Does the shop close?"
    verb = verb or (simple if is_mistagged else max(simple - 1, 0))
    while verb > 1 and (words[verb - 1].is_adverb or words[verb - 1].said in ("be", "been", "have")):
        verb -= 1
    return verb


def _subject_of_be(words: Words, simple: int) -> int:
    """In "is the road to the depot open", "open" shows that "to the depot" is in the subject."""
    if simple and at(words, simple).is_preposition:
        longer = simple + 1 + leading_phrase(words[simple + 1 :])
        if longer > simple + 1 and at(words, skip_adverbs(words, longer)).tag in ("JJ", "JJR", "VBG", "VBN"):
            return longer
    subject = next((index for index, w in enumerate(words[:simple]) if w.dep in ("nsubj", "nsubjpass")), None)
    cut = subject is not None and subject + 1 < simple and words[subject + 1].said not in ("of", "and", "or")
    return subject + 1 if subject is not None and cut else simple


def opens_question(words: Words, index: int = 0) -> bool:
    """Whether the word order from `index` on is a question's, so that no question mark is needed."""
    first = at(words, index)
    if first.is_preposition and at(words, index + 1).said in LISTS["question_words"]:
        return opens_question(words, index + 1)
    if first.said in LISTS["question_words"]:
        verb = next((i for i in range(index + 1, min(index + 8, len(words))) if words[i].is_verb), None)
        if verb is None:
            return first.said != "how" or at(words, index + 1).said in LISTS["after_how"] | {""}
        if any(w.said in LISTS["subject_pronouns"] or w.tag == "PRP$" for w in words[index + 1 : verb]):
            is_clipped = index == 0 and words[verb - 1].said == "you" and sum(w.is_finite for w in words) == 1
            is_clipped = is_clipped and words[1].said not in ("a", "an") and words[-1].said != "!"
            return first.said != "when" and (is_clipped or not words[verb].is_finite)
        return first.said != "when" or verb == index + 1
    if first.said not in LISTS["auxiliaries"]:
        return index == 0 and _lacks_auxiliary(words)
    subject = at(words, index + 1 + (at(words, index + 1).said == "not"))
    if subject.said in LISTS["subject_pronouns"]:
        return not (first.said in ("do", "have", "had", "did") and subject.said == "it")
    is_nominal = (
        subject.tag in ("DT", "PRP$", "NNP")
        or subject.dep == "nsubj"
        or subject.said in ("anyone", "anything", "anybody")
    )
    if first.lemma == "be":
        return is_nominal and first.said != "am" and subject.said not in ("a", "an")
    if first.lemma == "have" or first.said in ("do", "did"):
        tag = next((w.tag for w in words[index + 2 : index + 7] if w.is_verb), "")
        is_helped = (first.said, tag) in (("did", "VB"), ("did", "VBP"), ("has", "VBN"))
        is_helped = is_helped and not says(words[:7], "to", "and", "i")
        return is_nominal and bool(tag) and (is_helped or words[-1].said == "?")
    return is_nominal


def is_tag(words: Words) -> bool:
    said = [w.said for w in trimmed(words) if w.said != "not"]
    return len(said) == 2 and said[0] in LISTS["auxiliaries"] and said[1] in LISTS["subject_pronouns"]


def _lacks_auxiliary(words: Words) -> bool:
    """Chat's "you coming", "you seen it" and "you ok"."""
    if at(words, 0).said != "you":
        return False
    predicate = at(words, 1 + (at(words, 1).said in ("still", "ever")))
    return predicate.tag == "VBG" or predicate.said in LISTS["states"] | {"seen", "been", "done"}
