"""Put spoken slips into fluent requests, since Switchboard's speakers never book a table."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from sayso.english.lists import LISTS
from sayso.language.text.spelling import key_of
from sayso.training.dialogues import Spoken

_LEADS = LISTS["opening_a_modifier"] | {"a", "the", "my"}
_FILLERS = ("uh,", "um,", "er,", "erm,", "uh,")


class Restarts:
    def __init__(self, fluent: Iterable[Spoken], random: Random) -> None:
        self._random = random
        self._followers: dict[tuple[str, str], list[str]] = defaultdict(list)
        for spoken in fluent:
            words = [token for token, _ in spoken.tokens]
            for i in range(1, len(words)):
                self._followers[self._slot(words, i)].append(words[i].rstrip(".,?!"))

    def added_to(self, spoken: Spoken) -> Spoken:
        words = [token for token, _ in spoken.tokens]
        if len(words) < 3:
            return spoken
        leads = [i for i in range(len(words) - 1) if words[i].lower() in _LEADS]
        if leads and self._random.random() < 0.45:
            at = self._random.choice(leads)
            slip = self._wrong_word(words, at)
        else:
            at = self._random.choice([0, self._random.randrange(len(words) - 1)])
            slip = self._hesitation(words, at)
        return replace(spoken, tokens=(*spoken.tokens[:at], *slip, *spoken.tokens[at:]))

    def _wrong_word(self, words: list[str], at: int) -> list[tuple[str, str]]:
        """As in "to Leeds on, uh, to York on Friday"."""
        wrong = self._random.choice(self._followers[self._slot(words, at + 1)])
        said = [words[at], wrong, *words[at + 2 : at + self._random.choice([2, 2, 3])]]
        editing = self._random.choice([self._filler(), [("I", "E"), ("mean,", "E")], self._filler()])
        return [*self._abandoned(said), *editing]

    def _hesitation(self, words: list[str], at: int) -> list[tuple[str, str]]:
        said = words[at : at + self._random.choice([0, 1, 2, 2, 3])]
        if len(said) == 1 and key_of(said[0]) not in _LEADS | LISTS["subjects"]:
            said = []  # A content word or a "no" is doubled for emphasis, and a digit because it is meant.
        return [*self._abandoned(said), *(self._filler() if not said or self._random.random() < 0.4 else [])]

    def _filler(self) -> list[tuple[str, str]]:
        return [(self._random.choice(_FILLERS), "F")]

    @staticmethod
    def _abandoned(said: list[str]) -> list[tuple[str, str]]:
        return [
            (word.rstrip(".,?!") + ("," if i == len(said) - 1 else ""), "R") for i, word in enumerate(said)
        ]

    @staticmethod
    def _slot(words: list[str], i: int) -> tuple[str, str]:
        """Words can stand in for each other after the same word, if both are names, numbers or neither."""
        first = words[i][:1]
        return words[i - 1].lower(), "name" if first.isupper() else "number" if first.isdigit() else "word"
