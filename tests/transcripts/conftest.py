import warnings

import pytest

from sayso import SaysoWarning
from sayso.transcripts import read_transcripts


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(save):
    """A file's `(speaker, text)` pairs by conversation. It must warn as `warns` says, or not at all."""

    def read(name, content, warns=None):
        with warnings.catch_warnings():
            warnings.simplefilter("error", SaysoWarning)
            if warns is None:
                transcripts = read_transcripts(save(name, content))
            else:
                with pytest.warns(SaysoWarning, match=warns):
                    transcripts = read_transcripts(save(name, content))
        return {t.id: [(turn.speaker, turn.text) for turn in t.turns] for t in transcripts}

    return read
