"""A room's spectators.

Most of what a message costs is the kernel's, for each write. A few spectators are written to at once. A crowd is
visited in rounds, and each spectator gets all that they have missed in one write.
"""

import asyncio
from math import sqrt

from sweeproom.rooms.outlet import Outlet, Parcel

_A_FEW = 32
# About a millisecond of writing, after which the players get a turn.
_SLICE = 100
# A round every 0.12 s for 2,000 spectators, and every 0.27 s for 10,000: lag and load grow alike.
_PACE_S = 0.0027
_LONGEST_WAIT_S = 0.3


class Audience:
    """Everyone here is sent the same parcels, in the same order."""

    def __init__(self) -> None:
        self._sent: dict[Outlet, int] = {}
        """How many of all parcels each spectator has had."""
        self._backlog: list[Parcel] = []
        self._total = 0
        self._due = False
        self._rounds: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._sent)

    @property
    def crowded(self) -> bool:
        """Whether there are more than a few."""
        return len(self._sent) > _A_FEW

    def add(self, outlet: Outlet, snapshot: Parcel) -> None:
        """Start a spectator off with a snapshot that includes everything sent so far."""
        self._sent[outlet] = self._total
        outlet.send(snapshot)

    def remove(self, outlet: Outlet) -> None:
        """Forget a spectator."""
        self._sent.pop(outlet, None)

    def send(self, parcel: Parcel, *, urgent: bool = True) -> None:
        """Send to all. In a crowd, what is not urgent waits a little for a move to travel with."""
        self._backlog.append(parcel)
        self._total += 1
        if not self.crowded and self._rounds is None:
            self._catch_up(list(self._sent))
            self._backlog.clear()
        elif urgent:
            self._wake(self._total)
        else:
            asyncio.get_running_loop().call_later(_LONGEST_WAIT_S, self._wake, self._total)

    def close(self, code: int, reason: str) -> None:
        """Close every connection."""
        for outlet in self._sent:
            outlet.close(code, reason)

    def _wake(self, parcel_number: int) -> None:
        if parcel_number > self._total - len(self._backlog):
            self._due = True
            self._rounds = self._rounds or asyncio.create_task(self._make_rounds())

    async def _make_rounds(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._due:
                self._due, began, covered, outlets = False, loop.time(), len(self._backlog), list(self._sent)
                for first in range(0, len(outlets), _SLICE):
                    self._catch_up(outlets[first : first + _SLICE])
                    await asyncio.sleep(0)
                del self._backlog[:covered]
                await asyncio.sleep(began + _PACE_S * sqrt(len(outlets)) - loop.time())
        finally:
            self._rounds = None

    def _catch_up(self, outlets: list[Outlet]) -> None:
        sent, total = self._sent, self._total
        missed: dict[int, Parcel] = {}
        for outlet in outlets:
            if behind := total - sent.get(outlet, total):
                if behind not in missed:
                    missed[behind] = Parcel.joined(self._backlog[-behind:])
                sent[outlet] = total
                outlet.send(missed[behind])
