"""Typed dialogue for the act and disfluency networks, which would otherwise know only telephone speech."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sayso.english.lists import LISTS
from sayso.evaluation.annotated import Row, read_lines
from sayso.evaluation.cases import headed_lines
from sayso.language.taxonomy import Act
from sayso.language.text.spelling import key_of, normalise
from sayso.package_data import read_data

CASES = Path(__file__).parent / "cases"
_BY_TAG = {act.tag: act for act in Act}
_RULES = [
    (re.compile(rule["pattern"]), "after" in rule, frozenset(_BY_TAG[tag] for tag in rule["acts"]))
    for rule in read_data("sayso.training", "openers.yml")
]
_SENTENCE_END = re.compile(
    r"(?<=[\w)]{2}[.?!])(?<!Mr\.)(?<!Dr\.)(?<!St\.)(?<!Mrs\.)\s+"
    r"|(?i:(?<=^yes,)|(?<=^no,)|(?<=^yeah,)|(?<=^ok,)|(?<=^okay,)|(?<=^sure,))"
    r"\s+(?=(?i:i|we|it|that|my)\b\S* \S+ \S+ )"
)
_MAYBE_DISFLUENT = LISTS["fillers"] | {"so", "actually", "anyway", "mean"}
_LABEL = re.compile(r" =(\S+)$")


def typed_corpora(data: Path) -> list[list[Row]]:
    """Task-oriented dialogues, where the data folder has them."""
    sources = (("sgd.dev", "turns", "utterance"), ("taskmaster4", "utterances", "text"))
    return [
        weakly_labelled((turn["speaker"], turn[text]) for turn in dialogue[turns] if turn.get(text))
        for name, turns, text in sources
        if (path := data / "corpora" / "task" / f"{name}.jsonl.gz").is_file()
        for dialogue in read_lines(path, dict)[-1200:]
    ]


def weakly_labelled(turns: Iterable[tuple[str, str]]) -> list[Row]:
    rows: list[Row] = []
    for speaker, text in turns:
        for sentence in filter(None, _SENTENCE_END.split(text.strip())):
            rows.append(_row(speaker, sentence, rows, whole=sentence[0].isupper() and sentence[-1] in ".?!,"))
    return rows


def written(name: str) -> Iterator[tuple[str, list[Row]]]:
    """The dialogues of one of the project's own files, each with its heading."""
    for _, heading, line in headed_lines(CASES / name):
        rows: list[Row] = []
        for position, turn in enumerate(line.split(" // ")):
            for utterance in turn.split(" | "):
                rows.append(_written_row("PQ"[position % 2], utterance, rows))
        yield heading, rows


def _written_row(speaker: str, utterance: str, before: list[Row]) -> Row:
    label = _LABEL.search(utterance)
    words = [word.partition("~") for word in _LABEL.sub("", utterance).split()]
    row = _row(speaker, " ".join(word for word, _, _ in words), before, whole=True)
    disfl = "".join(letter or guess for (_, _, letter), guess in zip(words, row.disfl, strict=True))
    if label and label[1] == "+":
        begun = max(i for i, earlier in enumerate(before) if earlier.speaker == speaker)
        return Row(speaker, row.text, before[begun].acts, disfl, begun)
    return Row(speaker, row.text, frozenset([_BY_TAG[label[1]]]) if label else row.acts, disfl)


def _row(speaker: str, text: str, before: list[Row], *, whole: bool) -> Row:
    asked = bool(before) and before[-1].speaker != speaker and before[-1].text.endswith("?")
    plain = normalise(text).lower()
    acts = next(acts for pattern, answers, acts in _RULES if (asked or not answers) and pattern.match(plain))
    disfl = "".join("?" if key_of(word) in _MAYBE_DISFLUENT else "O" for word in text.split())
    return Row(speaker, text, acts, disfl, whole=whole)
