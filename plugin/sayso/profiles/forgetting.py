"""What a person asks to have forgotten, and which claims that covers."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from sayso.english.sentences.user_voice import about_the_user
from sayso.labels import Label
from sayso.language.graph import Sort
from sayso.profiles.lines import EVERYTHING
from sayso.profiles.subject import analysed
from sayso.profiles.words import stems

# From sentences about "the user", in the order said, and a hypothesis to the probability of each label.
Judge = Callable[[Sequence[str], str], dict[Label, float]]

# The writer finds requests however they are put. The plainest are also matched here, since symbolic mode has
# no writer, and so that honouring them never hangs on a model.
_REQUEST = re.compile(
    r"(?:^|\b(?:please|pls|(?:can|could|would) you|you to)\W+)(?:(?:and|also|just|now|ok|actually)\W+)*"
    r"(?:forget|(?:do not|don['’]?t) (?:remember|store|save|record)) "
    r"(?:(?P<all>everything (?:you know )?about me\b)"
    r"|(?:that |what i (?:said|told you) about |about )?(?P<what>(?:i|my)\b.*?)(?:,? please)?\W*$)",
    re.IGNORECASE,
)
_SURE = 0.5


def request_in(sentence: str) -> str | None:
    """What a sentence such as "Please forget that I have asthma" asks to have forgotten."""
    match = _REQUEST.search(sentence)
    return match and (EVERYTHING if match["all"] else match["what"])


class Unwanted:
    """A sentence, a phrase such as "The user's address", or EVERYTHING. With no judge, words must match."""

    def __init__(self, text: str, judge: Judge | None) -> None:
        self.text = about_the_user(text)
        self.words = set() if text == EVERYTHING else stems(self.text)
        self._judge = judge

    def covers(self, claim: str) -> bool:
        """Whether the claim states it, or denies it by name, as "no longer has asthma" does."""
        is_named = bool(self.words) and self.words <= stems(claim)
        if self.text in (EVERYTHING, claim) or (is_named and self.words == stems(claim)):
            return True
        if self._judge is None:
            return is_named
        if not self._is_sentence:
            subject = re.sub("^The user's", "their", self.text)
            return is_named or self._judge([claim], f"The user mentions {subject}")[Label.ENTAILED] >= _SURE
        shares = self._judge([claim], self.text)
        return shares[Label.ENTAILED] + is_named * shares[Label.CONTRADICTED] >= _SURE

    @cached_property
    def _is_sentence(self) -> bool:
        return any(root.sort is Sort.EVENT for root in analysed(self.text).graph.roots)
