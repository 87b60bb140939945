"""Find passwords, PINs, keys, card numbers and government id numbers, so that no model or profile sees them.

Where in doubt it finds too much: that costs a claim, where too little would leak.
"""

import re
from collections.abc import Iterable, Iterator

from sayso.inference.engine import Engine
from sayso.inference.evidence.rendering import Passage, Run, inert
from sayso.package_data import read_data

MASK = "[secret]"
_WORDS = read_data("sayso.profiles", "secrets.yml")
_WORDED, _NUMBERED, _STATES, _DIGITS = (
    f"(?:{'|'.join(_WORDS[name])})" for name in ("worded", "numbered", "states", "digits")
)
_CUE = re.compile(rf"(?<![a-z])(?:(?P<worded>{_WORDED})|{_NUMBERED})s?(?![a-z])", re.IGNORECASE)
_SHAPES = re.compile("|".join(_WORDS["shapes"]), re.DOTALL)
_LONG_NUMBER = re.compile(r"(?<![\d+])\d(?:[ .-]?\d){12,18}(?!\d)")
_NUMBER = r"\d(?:[ /.-]?\d){2,}(?!\S*\w)"
_MIXED = r"(?=\S{0,80}\d)(?=\S{0,80}[a-z])\S{4,}(?<![.,;])"
_SPOKEN = rf"(?:{_DIGITS}[ ,-]+){{2,}}{_DIGITS}\b"
_CODE = re.compile(rf"(?<![\w$£€])(?<!\bin )(?<!\bsince )(?:{_NUMBER}|{_MIXED}|{_SPOKEN})", re.IGNORECASE)
_CLAUSE_END = r"[,;.?]?(?:\s+(?:and|but|so|if|which)\b|\n|$)|[,;.?]\s"
_PHRASE = rf"(?!{_STATES}\b)(?P<phrase>\S.*?)(?={_CLAUSE_END})"
_IS = r"""['"]?\s*[:=]\s*|(?: is| was|['’]s| to|,? it['’]?s) """
_AFTER_CUE, _BEFORE_CUE, _ANSWER, _ASKS_FOR = (
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_WORDED}(?: (?:for|on|to) (?:my |the )?\w+)?(?:{_IS}){_PHRASE}",
        rf"(?<!\S)(?P<phrase>\S+) (?:is|as) (?:my|the|our) (?:\w+ )?{_WORDED}\b",
        rf"\A\s*(?:(?:ok|sure|yes),? )?(?:it['’]?s |it is )?(?!it['’]?s |it is ){_PHRASE}",
        rf"\b(?:what|enter|type|give|tell|provide|confirm|send|share|say)\b[^.?!]{{0,80}}{_WORDED}"
        rf"|{_WORDED}(?: is)?[\s:?]*$",
    )
)
_SURELY_TAGGED = 0.6
_NEAR = 200  # Characters on each side of a cue that the reader is given.


def secrets_in(text: str, previous: str, engine: Engine) -> set[str]:
    """Those of one turn. `previous` is the turn before, which may have asked for one."""
    found = {match[match.lastindex or 0] for match in _SHAPES.finditer(text)}
    found |= {number for number in _LONG_NUMBER.findall(text) if _passes_luhn(number)}
    cues = list(_CUE.finditer(text))
    if cues or names_a_secret(previous):
        found |= set(_CODE.findall(text))
        patterns = [_AFTER_CUE, _BEFORE_CUE, *[_ANSWER] * bool(_ASKS_FOR.search(previous))]
        found |= {match["phrase"] for pattern in patterns for match in pattern.finditer(text)}
    if engine.has_reader:
        found |= {value for cue in cues if cue["worded"] for value in _tagged(cue, engine)}
    return {secret for secret in found if not re.fullmatch(_STATES, secret, re.IGNORECASE)}


def names_a_secret(text: str) -> bool:
    return _CUE.search(text) is not None


def masked(text: str, secrets: Iterable[str]) -> str:
    longest_first = "|".join(map(re.escape, sorted(secrets, key=len, reverse=True)))
    whole = rf"(?<![^\W_])(?:{longest_first})(?![^\W_])|(?=\S*\d)(?:{longest_first})"
    return re.sub(whole, MASK, text, flags=re.IGNORECASE) if longest_first else text


def _tagged(cue: re.Match[str], engine: Engine) -> Iterator[str]:
    """What the reader takes for it, however the sentence is put."""
    written = cue.string[max(cue.start() - _NEAR, 0) : cue.end() + _NEAR]
    label, shown = "User: ", inert(written)
    passage = Passage(label + shown, (Run(len(label), shown, written),))
    values = engine.tagged(passage, f"The user's {inert(cue['worded']).lower()} is ", "")
    return (value for value, sureness in values.items() if sureness >= _SURELY_TAGGED)


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10 == 0
