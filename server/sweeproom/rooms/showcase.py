"""The list of public rooms."""

from time import monotonic

from sweeproom.rooms.registry import Registry
from sweeproom_protocol.http import LiveRooms

_MOST = 100
# A longer list is worth keeping for a second, since every Watch page keeps asking.
_A_FEW = 10


class Showcase:
    """The most watched rooms of every node."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._kept, self._kept_until = b"", 0.0

    async def json(self) -> bytes:
        """Return a `LiveRooms`."""
        if monotonic() < self._kept_until:
            return self._kept
        elsewhere = await self._registry.node.peers.public_rooms(2 * _MOST)
        public = [room for room in self._registry.rooms.values() if room.state.game.settings.public]
        most_watched = sorted(public, key=lambda room: -room.company.spectators)[: 2 * _MOST]
        here = [listed for room in most_watched if (listed := room.listing())]
        once_each = {room.watch_code: room for room in (*elsewhere, *here)}.values()
        rooms = sorted(once_each, key=lambda room: (-room.spectators, room.watch_code))[:_MOST]
        self._kept = LiveRooms(rooms=rooms).model_dump_json().encode()
        self._kept_until = monotonic() + (len(rooms) > _A_FEW)
        return self._kept
