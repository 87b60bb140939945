"""What Sayso raises and warns."""


class SaysoError(Exception):
    """A mistake that the caller can fix. The message names the value, the cause and the fix."""


class Full(SaysoError):
    """The conversation has as many turns or watches as one can hold."""


class SaysoWarning(UserWarning):
    """Something that works, but probably not as the caller meant."""
