"""How the meanings of two words relate. A short list of everyday words comes first, and then WordNet."""

from itertools import combinations, permutations
from typing import NamedTuple

from sayso.english.stance import BELIEVING, INTENDING, WANTING
from sayso.models.lexicon import lexicon
from sayso.package_data import read_data

_DATA = read_data("sayso.english", "word_relations.yml")
VAGUE_VERBS = frozenset(_DATA["vague_verbs"])
_KINDS: dict[str, list[str]] = _DATA["kinds"]
_PHRASES = {phrase: verb for verb, phrases in _DATA["phrases"].items() for phrase in phrases}
# These links are less sure than "is a kind of".
_PART, _INVOLVES, _RESEMBLES = 0.85, 0.7, 0.55


class WordRelation(NamedTuple):
    """Each runs from 0, no such relation, to 1, it holds between the words' likeliest senses."""

    same: float = 0.0
    narrower: float = 0.0  # The first word implies the second: poodle and dog, Leeds and England.
    broader: float = 0.0
    opposite: float = 0.0
    incompatible: float = 0.0  # Not both, though maybe neither: red and blue.


def _pairs(groups: list[list[str]], relation: WordRelation) -> dict[tuple[str, str], WordRelation]:
    return {pair: relation for group in groups for pair in permutations(group, 2)}


_LISTED = (
    _pairs(_DATA["incompatible"], WordRelation(incompatible=0.8))
    | _pairs(_DATA["scales"], WordRelation(broader=1))
    | {pair: WordRelation(narrower=1) for scale in _DATA["scales"] for pair in combinations(scale, 2)}
    | _pairs([*_DATA["alike"], WANTING, INTENDING, BELIEVING], WordRelation(same=0.84))
)


def relate(first: str, second: str, pos: str) -> WordRelation:
    """Of two lemmas with spaCy's part of speech `pos`."""
    return listed_relation(first, second) or WordRelation(
        lexicon().synonymy(first, second, pos),
        _implies(first, second, pos),
        _implies(second, first, pos),
        lexicon().antonymy(first, second, pos),
    )


def listed_relation(first: str, second: str) -> WordRelation | None:
    """It holds whatever the words' parts of speech."""
    return _LISTED.get((first, second))


def are_derived(first: str, pos: str, second: str) -> bool:
    """Whether the second word is of the first one's family: "cancel" and "cancellation"."""
    return second in lexicon().derived(first, pos)


def plain_verb(verb: str, uses: list[str]) -> str:
    """The verb that it stands for with one of these prepositions or tenses: "want" for "look" with "for"."""
    return next(filter(None, (_PHRASES.get(f"{verb} {use}") for use in uses)), verb)


def _implies(specific: str, general: str, pos: str) -> float:
    words = lexicon()
    match pos:
        case "ADJ":
            return _RESEMBLES * words.resemblance(specific, general)
        case "VERB" if general in VAGUE_VERBS:
            return 0.0
        case "VERB":
            return max(words.is_a(specific, general, pos), _INVOLVES * words.entails(specific, general))
    kinds = _KINDS.get(general, [])
    part = _PART * words.part_of(specific, general) * (pos == "PROPN")  # A finger is no hand.
    return max(part, specific in kinds, *[words.is_a(specific, kind, pos) for kind in (general, *kinds)])
