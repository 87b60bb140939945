"""Load a model once per process, however many threads ask for it."""

import os
import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

Loader = TypeVar("Loader", bound=Callable[..., Any])


def fork_safe_lock() -> threading.RLock:
    """A lock that a forked child never inherits in the hands of a thread that it lacks."""
    lock = threading.RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(
            before=lock.acquire,
            after_in_parent=lock.release,
            after_in_child=lock._at_fork_reinit,  # type: ignore[attr-defined]
        )
    return lock


_loading = fork_safe_lock()


def load_once(load: Loader) -> Loader:
    """Like `functools.cache`, but threads that ask together share one load."""
    exclusive = cache(load)

    @cache
    @wraps(load)
    def shared(*args: Any) -> Any:
        with _loading:
            return exclusive(*args)

    return cast(Loader, shared)
