"""Who is in a room, through this node and any other."""

from collections.abc import Sequence

from sweeproom.game import view
from sweeproom.game.state import Lobby
from sweeproom.rooms.audience import Audience
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.players import Players
from sweeproom.storage.attendance import Attendees
from sweeproom_protocol.events import Presence


class Company:
    """Each move and each beat asks, and the answers seldom change, so the last ones are kept."""

    def __init__(self) -> None:
        self.players = Players()
        self.audience = Audience()
        self.elsewhere: Sequence[Attendees] = ()
        self._online: tuple[object, tuple[int, ...]] = None, ()
        self._presence: tuple[object, Presence] | None = None

    @property
    def spectators(self) -> int:
        """How many are watching."""
        return len(self.audience) + sum(there.spectators for there in self.elsewhere)

    def online(self, lobby: Lobby) -> tuple[int, ...]:
        """Return the seats that are connected, longest first, and then the server's own bots."""
        if self._online[0] != (key := (lobby, self.players.online, self.elsewhere)):
            seats = {seat.player: seat for seat in lobby.seats}
            arrivals = [*self.players.since.items(), *(each for there in self.elsewhere for each in there.players)]
            connected = dict.fromkeys(player for player, _ in sorted(arrivals, key=lambda each: (each[1], each[0])))
            bots = [player for player, seat in seats.items() if seat.pace]
            self._online = key, (*(player for player in connected if player in seats), *bots)
        return self._online[1]

    def presence(self, lobby: Lobby) -> Presence:
        """Return who is here. It is the same object for as long as nothing changes."""
        key = lobby, self.online(lobby), self.spectators
        if self._presence is None or self._presence[0] != key:
            self._presence = key, view.presence(*key)
        return self._presence[1]

    def sponsor(self, lobby: Lobby) -> Caller | None:
        """Return the address of whoever has been here longest, if they are on this node. That node plays the bots."""
        return next(map(self.players.caller, self.online(lobby)), None)
