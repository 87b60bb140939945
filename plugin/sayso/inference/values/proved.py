"""Values that follow by proof from the claims that stand in a dialogue."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice, product
from math import prod

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from sayso.discourse.dialogue import Dialogue
from sayso.discourse.state import Move
from sayso.english.numbers import digits_in
from sayso.inference.hypothesis import Hypothesis
from sayso.inference.reasoners.patterns import Patterns
from sayso.inference.reasoners.patterns.expression import Expression, goals_in, stem
from sayso.inference.reasoners.patterns.pattern import without_article
from sayso.inference.reasoners.patterns.proof import Chain
from sayso.inference.reasoners.patterns.solutions import LIKELY, Solutions
from sayso.inference.values.variables import DATA, suits
from sayso.language.clauses import VARIABLE
from sayso.language.segment import Segment

_MOST_COMBINATIONS = 200
_ASIDE = re.compile(r",? (?:who|which|where)\b.*")
_ALIKE = 80  # Out of 100: a value, and the misspelling that it was corrected from.


@dataclass(frozen=True, slots=True)
class Proved:
    values: dict[str, str]  # With aliases.
    probability: float
    move: Move


class ProvedValues:
    """One pattern in one dialogue. Asked again, it works only on what was said since."""

    def __init__(self, pattern: Hypothesis, dialogue: Dialogue, patterns: Patterns) -> None:
        self._pattern, self._dialogue = pattern, dialogue
        self._variables = list(dict.fromkeys(match[0] for match in VARIABLE.finditer(pattern.text)))
        self._solutions = [
            Solutions(goal, patterns, _suits, _has_one_value(goal)) for goal in goals_in(pattern)
        ]

    def proved(self) -> list[Proved]:
        """Best first, and spelt as the speaker spelt them."""
        unique: dict[tuple[str, ...], Proved] = {}
        for found in sorted(self._all(), key=lambda one: (-round(one.probability, 2), -one.move.index)):
            unique.setdefault(tuple(without_article(text).lower() for text in found.values.values()), found)
        return list(unique.values())

    def _all(self) -> Iterator[Proved]:
        by_goal = [solutions.standing(self._dialogue) for solutions in self._solutions]
        for supports in islice(product(*by_goal), _MOST_COMBINATIONS):
            proof = reduce(Chain.then, (support.proof for support in supports), Chain())
            probability = prod(support.probability for support in supports)
            values = dict(proof.bindings)
            if proof.probability and probability > LIKELY and values.keys() == set(self._variables):
                move = self._dialogue.moves[max(support.claim.move for support in supports)]
                phrases = {
                    name[1:]: _as_spelt(_phrase(values[name], name, self._pattern), move.segment)
                    for name in self._variables
                }
                yield Proved(phrases, probability, move)


def _suits(variable: str, value: Expression) -> bool:
    is_pronoun = value.pos == "PRON" or (value.word in ("there", "here", "one") and value.pos != "NUM")
    return not is_pronoun and suits(variable, value.phrase)


def _has_one_value(goal: Expression) -> bool:
    subject = goal.argument("subj")
    words = {form for part in goal.parts() for form in (part.word, stem(part.word))}
    return not words.isdisjoint(DATA["one_at_a_time"]) and not (subject and subject.is_variable)


def _phrase(value: Expression, variable: str, pattern: Hypothesis) -> str:
    """Less what the pattern has before the variable: "a ?pet" gives "dog", and "to ?action" gives "go"."""
    phrase = _ASIDE.sub("", value.phrase).removeprefix("to ")
    before = pattern.text[: pattern.text.index(variable)].lower()
    return without_article(phrase) if before.endswith((" a ", " an ", " the ")) else phrase


def _as_spelt(value: str, segment: Segment) -> str:
    """The words of the utterance that the value was made from, or the value if it came from elsewhere."""
    said = segment.turn.cast.with_aliases(segment.text)
    spoken = value.replace(f"{segment.speaker}'s", "my").replace(segment.speaker, "me")
    if value in said:
        return value
    words, length = said.split(), len(spoken.split())
    runs = [" ".join(words[at : at + length]).strip(".,;:!?") for at in range(len(words) - length + 1)]
    possible = [run for run in runs if digits_in(run) == digits_in(value)]
    nearest = extractOne(spoken, possible, scorer=ratio, processor=str.lower, score_cutoff=_ALIKE)
    return nearest[0] if nearest else value
