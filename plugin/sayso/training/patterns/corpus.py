"""The sentences of a corpus: prose as it stands, and dialogues as the claims that they make."""

import re
from collections.abc import Iterator
from pathlib import Path

from sayso.conversation.record import Entry, Record
from sayso.english.syntax import Sentence, parse_all
from sayso.inference.reasoners.patterns import load_patterns
from sayso.inference.reasoners.patterns.reading import text_in
from sayso.transcripts import stream_transcripts
from sayso.transcripts.text.speaker_lines import parse_line

PROSE = "prose"
_PROSE_EXTENSIONS = ("", ".txt", ".text", ".md")
_BREAK = re.compile(r"(?<=[a-z\d\"”)]{2}[.!?])(?<!\bMrs\.)\s+(?=[\"“A-Z])|(?<=[.!?\"”])\s*\n|\n\s*\n")
_LONGEST_SENTENCE = 600  # Characters.
_BATCH = 256


def documents(
    path: Path, format: str | None, fields: dict[str, str] | None = None
) -> Iterator[list[Sentence]]:
    """Each dialogue is one document, since its aliases mean nobody outside it."""
    if format == PROSE or (format is None and _is_prose(path)):
        texts = [" ".join(text.split()) for text in _BREAK.split(text_in(path, "corpus"))]
        unique = [text for text in dict.fromkeys(texts) if 0 < len(text) <= _LONGEST_SENTENCE]
        for start in range(0, len(unique), _BATCH):
            yield parse_all(unique[start : start + _BATCH])
        return
    for transcript in stream_transcripts(path, format, fields=fields):
        record = Record(load_patterns(None))
        record.extend([Entry(*turn) for turn in transcript.turns])
        claims = (claim for move in record.dialogue.moves for claim in move.commitments)
        yield parse_all(
            list(dict.fromkeys(claim.proposition.text for claim in claims if claim.probability > 0.5))
        )


def _is_prose(path: Path) -> bool:
    if path.suffix.lower() not in _PROSE_EXTENSIONS:
        return False
    lines = [line for line in text_in(path, "corpus").splitlines() if line.strip()]
    return 3 * sum(parse_line("", line).label != "" for line in lines) <= len(lines)
