"""The two sides of a service conversation, and the names that people give them."""

from collections.abc import Mapping

from sayso.errors import SaysoError
from sayso.package_data import read_data

_SIDES: dict[str, list[str]] = read_data("sayso.language", "names.yml")["sides"]
ROLE_NAMES = {name: role for role, names in _SIDES.items() for name in names}


def role_named(name: str) -> str | None:
    """ "user" for "Customer" or "caller_2", "bot" for "agent", and nothing for "Dana"."""
    return ROLE_NAMES.get(name.lower().rstrip("0123456789_- "))


def checked_roles(roles: object) -> dict[str, str]:
    """The caller's roles by speaker, each as "user" or "bot"."""
    if not isinstance(roles, Mapping) or not all(isinstance(speaker, str) for speaker in roles):
        raise SaysoError(f'roles={roles!r} does not map speakers to roles. Write roles={{"Dana": "bot"}}.')
    for role in roles.values():
        if not isinstance(role, str) or role.lower() not in ROLE_NAMES:
            raise SaysoError(f"There is no role {role!r}. Choose one of: {', '.join(ROLE_NAMES)}.")
    return {speaker: ROLE_NAMES[role.lower()] for speaker, role in roles.items()}
