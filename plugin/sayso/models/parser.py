"""The spaCy pipeline."""

import spacy
from spacy.language import Language

from sayso.errors import SaysoError
from sayso.models.downloads import PIPELINE, pipeline_folder
from sayso.models.loading import load_once
from sayso.settings import settings


def pipeline() -> Language:
    return _load(settings.pipeline)


@load_once
def _load(named: str | None) -> Language:
    source = named or (PIPELINE if spacy.util.is_package(PIPELINE) else pipeline_folder())
    try:
        # Entity recognition would double the time of a parse, and lower-case chat defeats it.
        return spacy.load(source, exclude=["ner", "senter"])
    except OSError as error:
        raise SaysoError(
            f"The spaCy pipeline {str(source)!r} cannot be loaded. Name an installed pipeline or its folder."
        ) from error
