"""The names of the months, in full and cut short, and of the days."""

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
NAMES = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
SHORT = {name[:3]: number for number, name in enumerate(NAMES, 1) if name != "may"} | {"sept": 9}
MONTHS = {name: number for number, name in enumerate(NAMES, 1)} | SHORT
ALSO_A_NAME = "jan"
_DATING = frozenset([
    "in", "of", "since", "until", "till", "during", "before", "after", "next", "last", "this",
    "early", "late", "mid",
])  # fmt: skip


def month_of(word: str, before: str = "", after: str = "") -> int | None:
    """The month's number, from a word and its neighbours in lower case. "Jan" is a name unless it dates."""
    word = word.removesuffix(".")
    if word != ALSO_A_NAME:
        return MONTHS.get(word)
    stands_alone = not (before.isalpha() or after.isalpha() or after.startswith("'"))
    is_dated = before[:1].isdigit() or after[:1].isdigit() or before in _DATING
    return MONTHS[word] if stands_alone or is_dated else None
