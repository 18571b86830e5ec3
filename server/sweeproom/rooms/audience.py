"""A room's spectators."""

from collections.abc import Callable

from sweeproom.rooms.outlet import Outlet, Parcel


class Audience:
    """Everyone here is sent the same parcels."""

    def __init__(self) -> None:
        self._outlets: set[Outlet] = set()

    def __len__(self) -> int:
        return len(self._outlets)

    def add(self, outlet: Outlet, snapshot: Callable[[], Parcel]) -> None:
        """Start a spectator off with a snapshot."""
        self._outlets.add(outlet)
        outlet.send(snapshot())

    def remove(self, outlet: Outlet) -> None:
        """Forget a spectator."""
        self._outlets.discard(outlet)

    def send(self, parcel: Parcel) -> None:
        """Send to all."""
        for outlet in self._outlets:
            outlet.send(parcel)

    def close(self, code: int, reason: str) -> None:
        """Close every connection."""
        for outlet in self._outlets:
            outlet.close(code, reason)
