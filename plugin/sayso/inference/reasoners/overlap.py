"""The shallow baselines of Pinkal's lecture: how much of the hypothesis the premise's words cover."""

from collections.abc import Iterable
from math import exp

from sayso.english.syntax import Token
from sayso.english.syntax.tree import CONTENT
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.interface import Judgement, Premise
from sayso.inference.reasoners.vectors import vectors
from sayso.models.lexicon import lexicon

SCORES = ("words", "lemmas", "wordnet", "vectors")
THRESHOLD = 0.65  # Of the WordNet score, as `sayso measure overlap` finds it on rte3's train split.
_STEEPNESS = 6.0
_MOST_WORDS = 120  # Of the premise, latest first, for the scores that compare every pair of words.


class Overlap:
    """Blind to order and negation, so it never says `contradicted`."""

    name = "overlap"

    def judge(self, premise: Premise, hypothesis: Hypothesis) -> Judgement:
        said = [token for move in premise.moves for token in move.segment.sentence]
        said += [token for claim in premise.standing for token in claim.proposition.sentence]
        scores = overlap_scores(said, hypothesis.sentence)
        entailed = 1 / (1 + exp(_STEEPNESS * (THRESHOLD - scores["wordnet"])))
        step = f"The premise covers {scores['wordnet']:.0%} of the hypothesis's words."
        moves = tuple(move.index for move in reversed(premise.moves))
        return Judgement(entailed, 0.0, (step,), moves, scores)


def overlap_scores(premise: Iterable[Token], hypothesis: Iterable[Token]) -> dict[str, float]:
    """Each is a mean over the hypothesis's words of their best match in the premise."""
    said = list(premise)
    words = [token for token in hypothesis if token.pos != "PUNCT"]
    content = [token for token in words if token.pos in CONTENT] or words
    spellings, lemmas = {token.lower for token in said}, {token.lemma for token in said}
    missing = [token for token in content if token.lemma not in lemmas and token.lower not in spellings]
    found, count = len(content) - len(missing), max(len(content), 1)
    offered = list(dict.fromkeys((t.lemma, t.pos) for t in reversed(said) if t.pos in CONTENT))[:_MOST_WORDS]
    nearest = [_nearest(token, offered) for token in missing[:_MOST_WORDS]]
    products = vectors([t.lemma for t in missing[:_MOST_WORDS]]) @ vectors([lemma for lemma, _ in offered]).T
    cosines = products.max(axis=1, initial=0).clip(max=1).tolist()
    return {
        "words": sum(token.lower in spellings for token in words) / max(len(words), 1),
        "lemmas": found / count,
        "wordnet": (found + sum(nearest)) / count,
        "vectors": (found + sum(cosines)) / count,
        "weakest_wordnet": min(nearest, default=1.0),
        "weakest_vector": min(cosines, default=1.0),
    }


def _nearest(word: Token, offered: list[tuple[str, str]]) -> float:
    """The lecture's measure: 1 over the number of synsets on the path between two words."""
    return lexicon().nearness(word.lemma, [lemma for lemma, pos in offered if pos == word.pos], word.pos)
