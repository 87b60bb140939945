"""What may name a conversation or a watch."""

import re

from sayso import limits
from sayso.errors import SaysoError


def check_name(what: str, name: object) -> None:
    limits.check_text(what, name, limits.NAME_CHARACTERS)
    if re.search(r"[\x00-\x1f\x7f]", str(name)):
        raise SaysoError(f"The {what} has a control character. Use printable ones.")
