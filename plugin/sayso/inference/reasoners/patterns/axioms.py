"""What one word entails by itself: the axioms that the lexicon gives."""

from functools import lru_cache

from sayso.english.aliases import is_alias
from sayso.english.word_relations import are_derived, relate
from sayso.inference.memo import shared
from sayso.inference.reasoners.patterns.expression import WORDS, Expression
from sayso.inference.reasoners.patterns.pattern import NAME, NUMBER, PARTICIPANT
from sayso.models.lexicon import LIKELY, lexicon

_RELATED, _DERIVED = 0.95, 0.88
_TYPES = {"PROPN": NAME, "NUM": NUMBER}

_relate = shared(relate)


def word_entails(text: Expression, hypothesis: Expression) -> float:
    """Rare senses count for less, but only by their square root, as a sentence picks the sense that fits."""
    first, second = text.word, hypothesis.word
    if text.is_event != hypothesis.is_event:
        return _DERIVED * are_derived(first, text.pos, second)
    related = _relate(first, second, text.pos)
    return float(_RELATED * max(related.same, related.narrower) ** 0.5)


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
    if value.word in kinds or _TYPES.get(value.pos) in kinds:
        return True
    if value.pos == "PROPN" and not value.phrase.lower().startswith(("a ", "an ")):
        return False  # Ann Smith is no smith.
    return _is_a_kind(value.word, kinds)


@shared
def _is_a_kind(word: str, kinds: tuple[str, ...]) -> bool:
    nouns = (kind for kind in kinds if kind not in (NAME, NUMBER, PARTICIPANT))
    return any(lexicon().is_a(word, kind, "NOUN") >= LIKELY for kind in nouns)
