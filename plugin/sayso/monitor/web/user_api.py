"""The operations on users' profiles."""

from asyncio import to_thread

from sayso.errors import SaysoError
from sayso.monitor.background.wiping import Wiper
from sayso.monitor.monitor import Monitor
from sayso.monitor.scheduler import Scheduler
from sayso.monitor.storage.records import Json
from sayso.results import plain

_USUAL_RESULTS = 5


class UserApi:
    def __init__(self, monitor: Monitor, scheduler: Scheduler, wiper: Wiper) -> None:
        self._users, self._profiles = monitor.users, monitor.profiles
        self._scheduler, self._wiper = scheduler, wiper

    async def list_users(self, q: str, limit: int) -> list[Json]:
        return await to_thread(self._users.listing, q, limit)

    async def user_profile(self, user: str, q: str | None, limit: int | None, history: bool) -> object:
        if q and history:
            raise SaysoError("A search covers only the claims that hold. Give `q` or `history`, not both.")

        def claims() -> object:
            profile = self._profiles.of(user)
            found = profile.search(q, limit or _USUAL_RESULTS) if q else profile.claims(history=history)
            return plain(found[:limit])

        return await self._scheduler.ask(_subject(user), claims)

    async def forget_claim(self, user: str, claim: str) -> object:
        await self._scheduler.ask(
            _subject(user), self._profiles.of, user
        )  # In a write, this would hold up turns.
        gone = await self._scheduler.write(_subject(user), self._profiles.forget, user, claim)
        await self._wiper.wipe()
        return plain(gone)


def _subject(user: str) -> str:
    """Requests about one user take turns, or each would read the same. No conversation has such an id."""
    return f"\0{user}"
