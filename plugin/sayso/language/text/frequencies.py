"""How common each word is, in English and in other languages that use its alphabet."""

from collections.abc import Mapping
from dataclasses import dataclass

from sayso.models.loading import load_once
from sayso.models.packed import PackedWords
from sayso.models.shipped import open_arrays, weight_file

FILE = "frequencies.npz"
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Frequencies:
    """Zipf values by lower-case word: 3 is once in a million words, 6 once in a thousand."""

    english: Mapping[str, float]
    foreign: dict[str, Mapping[str, float]]


@load_once
def frequencies() -> Frequencies:
    with open_arrays(weight_file(FILE), FORMAT) as arrays:
        tables: dict[str, Mapping[str, float]] = {
            language: PackedWords(
                arrays[f"{language}_words"].tobytes().decode().split("\n"),
                (arrays[f"{language}_zipf"] / 10).data,
            )
            for language in arrays["languages"].tolist()
        }
    return Frequencies(tables.pop("en"), tables)
