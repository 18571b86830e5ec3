"""Carrying news between nodes. Nothing depends on its arriving."""

from collections.abc import Callable

Listener = Callable[[int, bytes | None], None]
"""Takes a room and a message, or None once the room's messages have begun to come: some may have been missed."""


class Bus:
    """The bus of nodes that have none. They find everything out from the database, a little later."""

    connected = False

    def subscribe(self, room: int) -> None:
        """Ask for a room's messages."""

    def unsubscribe(self, room: int) -> None:
        """Ask for no more of them."""

    def publish(self, room: int, message: bytes) -> None:
        """Send to every node that has asked, this one included."""

    async def run(self, listener: Listener) -> None:
        """Deliver messages until cancelled."""
