"""Numbers, however they are written."""

import re

from text_to_num import text2num

AMOUNTS = {
    "half": 0.5,
    "couple": 2,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1e3,
    "million": 1e6,
    "billion": 1e9,
}
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(\.\d{1,15})?(k|st|nd|rd|th)?")


def number_in(text: str) -> float | None:
    """The value of "25", "twenty-five", "1,200.50", "3rd", "5k", "2 million" or "two dozen"."""
    text = text.lower()
    if match := _DIGITS.fullmatch(text):
        return float(match[1].replace(",", "") + (match[2] or "")) * (1000 if match[3] == "k" else 1)
    try:
        return float(text2num(text, "en"))
    except ValueError:
        factor, _, unit = text.rpartition(" ")
    if unit not in AMOUNTS or factor.count(" ") > 4:
        return None
    times = number_in(factor) if factor else 1.0
    return None if times is None else times * float(AMOUNTS[unit])


def digits_in(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def number_name(value: float) -> str:
    return f"{value:.15g}"


def size_of(word: str) -> float:
    """The number that a word is or opens with, as in "7pm" and "9:30". It is 0 if there is none."""
    return number_in(re.split(r"(?<=\d)[^\d,]", word)[0]) or 0.0
