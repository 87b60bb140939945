"""How common each word is, in English and in other languages that use its alphabet."""

from dataclasses import dataclass

from sayso.models.loading import load_once
from sayso.models.shipped import open_arrays, weight_file

FILE = "frequencies.npz"
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Frequencies:
    """Zipf values by lower-case word: 3 is once in a million words, 6 once in a thousand."""

    english: dict[str, float]
    foreign: dict[str, dict[str, float]]


@load_once
def frequencies() -> Frequencies:
    tenths = [value / 10 for value in range(256)]  # Shared, where a float for each word would cost megabytes.
    with open_arrays(weight_file(FILE), FORMAT) as arrays:
        tables = {
            language: {
                word: tenths[value]
                for word, value in zip(
                    arrays[f"{language}_words"].tobytes().decode().split("\n"),
                    arrays[f"{language}_zipf"].tolist(),
                    strict=True,
                )
            }
            for language in arrays["languages"].tolist()
        }
    return Frequencies(tables.pop("en"), tables)
