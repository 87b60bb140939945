"""What one word entails by itself: the axioms that the lexicon gives."""

from functools import lru_cache

from sayso.english.aliases import is_alias
from sayso.inference.memo import shared
from sayso.inference.reasoners.patterns.expression import WORDS, Expression
from sayso.inference.reasoners.patterns.pattern import NAME, NUMBER, PARTICIPANT
from sayso.models.lexicon import LIKELY, lexicon

_SYNONYM, _HYPERNYM, _PART, _INVOLVES, _RESEMBLES, _DERIVED = 0.96, 0.95, 0.88, 0.8, 0.7, 0.88


def word_entails(text: Expression, hypothesis: Expression) -> float:
    """Rare senses count for less, but only by their square root, as a sentence picks the sense that fits."""
    words, first, second = lexicon(), text.word, hypothesis.word
    if text.is_event and hypothesis.is_event and second in WORDS["light"]:
        return 0.0  # Nearly every verb is a way to be, have, make or go.
    if is_alias(first) or is_alias(second) or "NUM" in (text.pos, hypothesis.pos):
        return 0.0
    if text.is_event != hypothesis.is_event:
        return _DERIVED * (second in words.derived(first, text.pos))
    pos = "VERB" if text.is_event else "ADJ" if text.pos == hypothesis.pos == "ADJ" else "NOUN"
    scores = [(_SYNONYM, words.synonymy(first, second, pos)), (_HYPERNYM, words.is_a(first, second, pos))]
    if pos == "VERB":
        scores.append((_INVOLVES, words.entails(first, second)))
    elif pos == "ADJ":
        scores.append((_RESEMBLES, words.resemblance(first, second)))
    elif text.pos == "PROPN":
        scores.append((_PART, words.part_of(first, second)))
    return float(max(trust * likelihood**0.5 for trust, likelihood in scores))


def entailing_words(word: str) -> list[str]:
    """The nearest words that may entail this one."""
    if word in WORDS["light"]:
        return []
    relations = (lexicon().synonyms, lexicon().hyponyms, lexicon().derived)
    return [
        related
        for relation in relations
        for pos in ("VERB", "NOUN", "ADJ")
        for related in relation(word, pos)
    ]


@lru_cache(maxsize=1024)
def entailed_words(word: str) -> list[str]:
    """The nearest words that this one may entail. It is cached, so give it only the words of patterns."""
    relations = (lexicon().synonyms, lexicon().hypernyms, lexicon().derived)
    return [related for relation in relations for pos in ("VERB", "NOUN") for related in relation(word, pos)]


def is_a(value: Expression, kinds: tuple[str, ...]) -> bool:
    """Whether a variable's value is one of the words, or a kind of one."""
    if is_alias(value.word):
        return PARTICIPANT in kinds
    if (
        value.word in kinds
        or (NAME in kinds and value.pos == "PROPN")
        or (NUMBER in kinds and value.pos == "NUM")
    ):
        return True
    if value.pos == "PROPN" and not value.phrase.lower().startswith(("a ", "an ")):
        return False  # Ann Smith is no smith.
    return _is_a_kind(value.word, kinds)


@shared
def _is_a_kind(word: str, kinds: tuple[str, ...]) -> bool:
    nouns = (kind for kind in kinds if kind not in (NAME, NUMBER, PARTICIPANT))
    return lexicon().knows(word, "NOUN") and any(
        lexicon().is_a(word, kind, "NOUN") >= LIKELY for kind in nouns
    )
