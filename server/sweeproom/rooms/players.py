"""The connections of a room's seated players."""

from sweeproom.rooms.callers import Caller
from sweeproom.rooms.outlet import Outlet, Parcel


class Players:
    """A seat may have several connections, as when its player opens a second tab."""

    def __init__(self) -> None:
        self._outlets: dict[int, dict[Outlet, Caller]] = {}

    @property
    def online(self) -> tuple[int, ...]:
        """The connected players, longest first."""
        return tuple(self._outlets)

    @property
    def first_caller(self) -> Caller | None:
        """The address of the player who has been here longest."""
        return next((caller for outlets in self._outlets.values() for caller in outlets.values()), None)

    def add(self, player: int, outlet: Outlet, caller: Caller) -> None:
        """Connect a seat."""
        self._outlets.setdefault(player, {})[outlet] = caller

    def remove(self, player: int, outlet: Outlet) -> None:
        """Forget one connection."""
        del self._outlets[player][outlet]
        if not self._outlets[player]:
            del self._outlets[player]

    def send(self, player: int, parcel: Parcel) -> None:
        """Send to one seat."""
        for outlet in self._outlets.get(player, ()):
            outlet.send(parcel)

    def send_others(self, player: int, parcel: Parcel) -> None:
        """Send to every seat but one."""
        for other in self._outlets:
            if other != player:
                self.send(other, parcel)

    def send_all(self, parcel: Parcel) -> None:
        """Send to every seat."""
        for player in self._outlets:
            self.send(player, parcel)

    def close(self, player: int, code: int, reason: str) -> None:
        """Close a seat's connections."""
        for outlet in self._outlets.get(player, ()):
            outlet.close(code, reason)
