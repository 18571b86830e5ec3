"""Who is in a room."""

from sweeproom.game import view
from sweeproom.game.state import Lobby
from sweeproom.rooms.audience import Audience
from sweeproom.rooms.players import Players
from sweeproom_protocol.events import Presence


class Company:
    """Each move and each beat asks, and the answers seldom change, so the last ones are kept."""

    def __init__(self) -> None:
        self.players = Players()
        self.audience = Audience()
        self._online: tuple[object, tuple[int, ...]] = None, ()
        self._presence: tuple[object, Presence] | None = None

    def online(self, lobby: Lobby) -> tuple[int, ...]:
        """Return the seats that are connected, longest first, and then the server's own bots."""
        if self._online[0] != (key := (lobby, connected := self.players.online)):
            seats = {seat.player: seat for seat in lobby.seats}
            bots = [player for player, seat in seats.items() if seat.pace]
            self._online = key, (*(player for player in connected if player in seats), *bots)
        return self._online[1]

    def presence(self, lobby: Lobby) -> Presence:
        """Return who is here. It is the same object for as long as nothing changes."""
        key = lobby, self.online(lobby), len(self.audience)
        if self._presence is None or self._presence[0] != key:
            self._presence = key, view.presence(*key)
        return self._presence[1]
