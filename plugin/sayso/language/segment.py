"""What the language stage takes, and what it finds."""

import re
from dataclasses import dataclass

from sayso.english.syntax import Sentence
from sayso.language.cast import Cast
from sayso.language.taxonomy import Act, Nsu
from sayso.language.text.voices import Voice
from sayso.language.utterances.acts import Heard

_CODE = re.compile(r"(?:[#(]?(?=[\w-]*\d)[\w-]+(?:[ .)!]+|$))+")


@dataclass(frozen=True, slots=True)
class RawTurn:
    """A turn as it was given. `cast` holds the speakers up to and including this one."""

    index: int
    speaker: str
    text: str
    segment: bool
    cast: Cast


@dataclass(frozen=True, slots=True, eq=False)
class Segment:
    """One utterance. `text` and `fluent` are the speaker's own words; all else uses aliases."""

    index: int  # Among all the utterances of the dialogue.
    turn: RawTurn
    speaker: str
    addressee: str
    text: str
    fluent: str
    sentence: Sentence  # The fluent words in standard spelling, after any interrupted part that they finish.
    act: Act
    act_scores: bytes  # float32 probabilities in the order of `Act`; a dict would be ten times the size.
    nsu: Nsu | None  # This and the next depend on the open questions, so the dialogue fills them in.
    antecedent: int | None  # What it leans on, if it is short enough to be a fragment.
    continues: int | None  # The interrupted utterance that this one finishes.
    english: bool
    is_read: bool  # The words are English and the speaker's own.
    claims: bool  # False for asides, abandoned sentences, mere noise, other languages and other voices.
    voice: Voice
    thread_start: int  # The turn after the latest one with no readable words. It answers nothing earlier.
    heard: Heard | None = None  # The act tagger's memory, for the next utterance.

    @property
    def is_question(self) -> bool:
        asks_back = self.nsu in (Nsu.CLARIFICATION_ELLIPSIS, Nsu.SLUICE)
        return self.act.is_question or "?" in self.text[-3:] or asks_back

    @property
    def is_code(self) -> bool:
        """Whether every word holds a digit: "2", "A7X92", "123 456"."""
        return _CODE.fullmatch(self.sentence.text) is not None
