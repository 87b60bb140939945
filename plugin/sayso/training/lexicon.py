"""Compile WordNet's database files into the lexicon's table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from sayso.errors import SaysoError
from sayso.models.lexicon import FILE, FORMAT

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_POINTERS = {
    "parents": ("@", "@i"),
    "children": ("~", "~i"),
    "opposites": ("!",),
    "similar": ("&",),
    "entailed": ("*",),
    "wholes": ("#p",),
}
_NOUNS = (
    "Tops act animal artifact attribute body cognition communication event feeling food group location "
    "motive object person phenomenon plant possession process quantity relation shape state substance time"
)
_VERBS = (
    "body change cognition communication competition consumption contact creation emotion motion perception "
    "possession social stative weather"
)
# In the order of WordNet's lexicographer files.
_SUPERSENSES = [
    *("adj.all", "adj.pert", "adv.all"),
    *(f"noun.{name}" for name in _NOUNS.split()),
    *(f"verb.{name}" for name in _VERBS.split()),
    "adj.ppl",
]


@dataclass(frozen=True)
class _Synset:
    supersense: int
    entries: list[str]
    pointers: list[tuple[str, str, int, int]]  # Symbol, target synset, and the words at each end (0 for all).


def build_lexicon(wordnet: Path, out: Path) -> Path:
    try:
        synsets, senses, counts = dict(_synsets(wordnet)), dict(_senses(wordnet)), _counts(wordnet)
    except (OSError, ValueError, LookupError) as error:
        raise SaysoError(
            f"{wordnet} does not hold WordNet 3.0's database ({error}). "
            "Install Debian's wordnet-base and name /usr/share/wordnet."
        ) from error
    entries = sorted(senses)
    entry_ids, synset_ids = ({key: i for i, key in enumerate(keys)} for keys in (entries, synsets))
    derived = _derived(synsets)
    likelihoods = [value for entry in entries for value in _likelihoods(counts[entry], len(senses[entry]))]
    arrays: dict[str, Any] = {
        "format": FORMAT,
        "entries": np.frombuffer("\n".join(entries).encode(), np.uint8),
        "likelihoods": np.ceil(np.array(likelihoods) * 255).astype(np.uint8),
        "supersenses": np.array([synset.supersense for synset in synsets.values()], np.uint8),
        "supersense_names": _SUPERSENSES,
        **_links("synsets", [senses[entry] for entry in entries], synset_ids),
        **_links("derived", [sorted(derived[entry]) for entry in entries], entry_ids),
        **_links("members", [synset.entries for synset in synsets.values()], entry_ids),
    }
    for name, symbols in _POINTERS.items():
        rows = [
            [to for symbol, to, _, _ in synset.pointers if symbol in symbols] for synset in synsets.values()
        ]
        arrays |= _links(name, rows, synset_ids)
    out.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(out / FILE, **arrays)
    return out / FILE


def _records(wordnet: Path, kind: str) -> Iterator[tuple[str, list[str]]]:
    for part, letter in _PARTS.items():
        for line in (wordnet / f"{kind}.{part}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):  # The licence is indented.
                yield letter, line.split()


def _entry(word: str, letter: str) -> str:
    """Adjectives may carry a marker of their position, as in "alone(p)"."""
    return re.sub(r"\(\w+\)$", "", word).lower().replace("_", " ") + f" {letter}"


def _synsets(wordnet: Path) -> Iterator[tuple[str, _Synset]]:
    for letter, fields in _records(wordnet, "data"):
        end = 4 + 2 * int(fields[3], 16)
        quadruples = (fields[end + 1 + 4 * i : end + 5 + 4 * i] for i in range(int(fields[end])))
        pointers = [
            (symbol, offset + part.replace("s", "a"), int(words[:2], 16), int(words[2:], 16))
            for symbol, offset, part, words in quadruples
        ]
        entries = [_entry(word, letter) for word in fields[4:end:2]]
        yield fields[0] + letter, _Synset(int(fields[1]), entries, pointers)


def _senses(wordnet: Path) -> Iterator[tuple[str, list[str]]]:
    for letter, fields in _records(wordnet, "index"):
        yield _entry(fields[0], letter), [offset + letter for offset in fields[-int(fields[2]) :]]


def _counts(wordnet: Path) -> dict[str, list[int]]:
    """How often each entry's senses were tagged in WordNet's corpus."""
    counts = defaultdict(list)
    for line in (wordnet / "cntlist.rev").read_text(encoding="utf-8").splitlines():
        word, _, key = line.partition("%")
        counts[_entry(word, "nvara"[int(key[0]) - 1])].append(int(key.split()[-1]))
    return counts


def _likelihoods(counts: list[int], senses: int) -> list[float]:
    """The corpus is small and old, so counts are smoothed by rank and flattened by a square root."""
    ordered = (sorted(counts, reverse=True) + [0] * senses)[:senses]
    weights = [count + 1 / rank for rank, count in enumerate(ordered, 1)]
    return [(weight / weights[0]) ** 0.5 for weight in weights]


def _derived(synsets: dict[str, _Synset]) -> dict[str, set[str]]:
    family = defaultdict(set)
    for synset in synsets.values():
        for symbol, target, source_word, target_word in synset.pointers:
            if symbol in ("+", "\\", "<") and source_word:
                one, other = synset.entries[source_word - 1], synsets[target].entries[target_word - 1]
                family[one].add(other)
                family[other].add(one)
    return family


def _links(name: str, rows: Sequence[Sequence[str]], ids: dict[str, int]) -> dict[str, Any]:
    """Differences between successive ids compress far better than the ids."""
    targets = [ids[key] for row in rows for key in row]
    return {
        f"{name}_sizes": np.array([len(row) for row in rows], np.uint16),
        f"{name}_steps": np.diff(targets, prepend=0).astype(np.int32),
    }
