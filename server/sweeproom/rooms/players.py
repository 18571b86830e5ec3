"""The connections of a room's seated players."""

from sweeproom.rooms.callers import Caller
from sweeproom.rooms.outlet import Outlet, Parcel


class Players:
    """A seat may have several connections, as when its player opens a second tab."""

    def __init__(self) -> None:
        self.since: dict[int, int] = {}
        """When each connected player came, longest first."""
        self.online: tuple[int, ...] = ()
        self._callers: dict[int, dict[Outlet, Caller]] = {}
        self._greeted: dict[int, list[Outlet]] = {}

    def caller(self, player: int) -> Caller | None:
        """Return the address that a player is connected from, if they are."""
        return next(iter(self._callers.get(player, {}).values()), None)

    def add(self, player: int, outlet: Outlet, caller: Caller, now: int) -> None:
        """Count a connection as online. It is sent nothing until it has been greeted."""
        self.since.setdefault(player, now)
        self.online = tuple(self.since)
        self._callers.setdefault(player, {})[outlet] = caller

    def greet(self, player: int, outlet: Outlet, greeting: Parcel) -> None:
        """Send a connection its snapshot, and from now on whatever its seat is sent."""
        self._greeted.setdefault(player, []).append(outlet)
        outlet.send(greeting)

    def remove(self, player: int, outlet: Outlet) -> None:
        """Forget one connection."""
        del self._callers[player][outlet]
        self._greeted[player] = [other for other in self._greeted.get(player, ()) if other is not outlet]
        if not self._callers[player]:
            del self.since[player], self._callers[player], self._greeted[player]
            self.online = tuple(self.since)

    def send(self, player: int, parcel: Parcel) -> None:
        """Send to one seat."""
        for outlet in self._greeted.get(player, ()):
            outlet.send(parcel)

    def send_others(self, player: int, parcel: Parcel) -> None:
        """Send to every seat but one."""
        for other in self._greeted:
            if other != player:
                self.send(other, parcel)

    def send_all(self, parcel: Parcel) -> None:
        """Send to every seat."""
        for player in self._greeted:
            self.send(player, parcel)

    def close(self, player: int, code: int, reason: str) -> None:
        """Close a seat's connections."""
        for outlet in self._callers.get(player, ()):
            outlet.close(code, reason)
