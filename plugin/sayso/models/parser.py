"""The spaCy pipeline."""

from pathlib import Path

import numpy as np
import spacy
from spacy.language import Language

from sayso.errors import SaysoError
from sayso.models.downloads import PIPELINE, pipeline_folder
from sayso.models.loading import load_once
from sayso.models.packed import PackedMap
from sayso.settings import settings


def pipeline() -> Language:
    return _load(settings.pipeline)


@load_once
def _load(named: str | None) -> Language:
    if named:
        return _read(named)
    # Nothing reads the spellings of the 685,000 words that have vectors. They and the dict take 200 MB.
    loaded = _read(PIPELINE if spacy.util.is_package(PIPELINE) else pipeline_folder(), "strings")
    vectors = loaded.vocab.vectors
    vectors.key2row = PackedMap(vectors.key2row)
    # Mapped, so that processes share them.
    vectors.data = np.asarray(np.load(Path(str(loaded.path), "vocab", "vectors"), mmap_mode="c"))
    return loaded


def _read(source: str | Path, *unused: str) -> Language:
    try:
        # Entity recognition would double the time of a parse, and lower-case chat defeats it.
        return spacy.load(source, exclude=["ner", "senter", *unused])
    except OSError as error:
        raise SaysoError(
            f"The spaCy pipeline {str(source)!r} cannot be loaded. Name an installed pipeline or its folder."
        ) from error
