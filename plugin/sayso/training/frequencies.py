"""Build the table of word frequencies behind spelling correction and language identification."""

from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from sayso.language.text.frequencies import FILE, FORMAT
from sayso.language.text.typos import COMMON, likely_slips

LANGUAGES = "ca cs da de es fi fil fr hu id it nb nl pl pt ro sh sv tr vi".split()  # noqa: SIM905
FOREIGN_WORDS = 4000
RAREST = 1.7
SURELY_A_WORD = 3.2


def build_frequencies(dictionary: Path, out: Path) -> Path:
    """`dictionary` lists correctly spelled words, one a line, since frequent typos have frequencies too."""
    spelled = set(dictionary.read_text(encoding="utf-8").lower().split())
    english = _zipf("en")
    tables = {
        "en": {word: zipf for word, zipf in english.items() if word in spelled or _is_word(word, english)}
    }
    tables |= {language: dict(list(_zipf(language).items())[:FOREIGN_WORDS]) for language in LANGUAGES}
    arrays: dict[str, Any] = {"format": FORMAT, "languages": list(tables)}
    for language, table in tables.items():
        arrays[f"{language}_words"] = np.frombuffer("\n".join(table).encode(), np.uint8)
        arrays[f"{language}_zipf"] = np.round(np.array(list(table.values())) * 10).astype(np.uint8)
    out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(out / FILE, **arrays)
    return out / FILE


def _zipf(language: str) -> dict[str, float]:
    """Most frequent first. wordfreq keeps its words in bands of a hundredth of a Zipf."""
    bands = import_module("wordfreq").get_frequency_list(language)
    return {
        word: 9 - i / 100 for i, band in enumerate(bands) for word in band if word.replace("'", "").isalpha()
    }


def _is_word(word: str, english: dict[str, float]) -> bool:
    """Names and products that no dictionary has count as words, unless they look like typos."""
    zipf = english[word]
    if not RAREST <= zipf < SURELY_A_WORD:
        return zipf >= SURELY_A_WORD
    needed = max(COMMON, zipf + (1.5 if len(word) >= 7 else 2.5))
    return all(english.get(slip, 0.0) < needed for slip in likely_slips(word))
