"""The models call a profile's subject "the user". A claim calls them what their turns do."""

import re

from sayso.inference.hypothesis import Hypothesis
from sayso.language.cast import Cast, is_role
from sayso.language.roles import role_named
from sayso.profiles.lines import OTHER, SUBJECT

_CAST = Cast((SUBJECT, OTHER))
_PARTY = re.compile(rf"\b(?P<article>[Tt]he) (?P<party>{SUBJECT}|{OTHER})\b")


def named(text: str, speaker: str) -> str:
    """A claim about "the user", put about the speaker."""

    def swap(match: re.Match[str]) -> str:
        if match["party"] == OTHER:
            return f"{match['article']} {SUBJECT}" if role_named(speaker) == OTHER else match[0]
        return f"{match['article']} {speaker.lower()}" if is_role(speaker) else speaker

    return _PARTY.sub(swap, text)


def unnamed(text: str, speaker: str) -> str:
    """A sentence that opens with the speaker, put about "the user"."""
    name = named(f"the {SUBJECT}", speaker)
    return re.sub(rf"^{re.escape(name)}(?!\w)", f"The {SUBJECT}", text, flags=re.IGNORECASE)


def analysed(text: str) -> Hypothesis:
    """Of a sentence about "the user". No cache keeps it."""
    return Hypothesis.of(_CAST.in_hypothesis(text))


def is_past(claim: Hypothesis) -> bool:
    """Whether it looks back, as "bought" and "has been waiting" do."""
    return any(t.tag == "VBD" or (t.lemma, t.dep) == ("have", "aux") for t in claim.sentence)
