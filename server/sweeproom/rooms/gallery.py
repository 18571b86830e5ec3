"""The spectators' side of a room: the delayed state, and the audience that is shown it."""

from collections.abc import Callable, Sequence

from sweeproom.game import view
from sweeproom.game.listing import live_room
from sweeproom.rooms.audience import Audience
from sweeproom.rooms.clock import Clock
from sweeproom.rooms.feed import Feed
from sweeproom.rooms.head import Head
from sweeproom.rooms.outlet import Outlet, Parcel
from sweeproom.storage.entry import Entry
from sweeproom_protocol.events import Presence
from sweeproom_protocol.http import LiveRoom


class Gallery:
    """Everything that a spectator receives passes through here, and all but `presence` through the feed."""

    def __init__(
        self, audience: Audience, head: Head, held: Sequence[Entry], clock: Clock, presence: Callable[[], Presence]
    ) -> None:
        self.audience = audience
        self._presence = presence
        self._presence_shown: Presence | None = None
        self._snapshot: Parcel | None = None
        self.feed = Feed(head, held, clock, self._show)

    def admit(self, outlet: Outlet) -> None:
        """Connect a spectator."""
        # A crowd shares one snapshot until the next move or beat.
        if self._snapshot is None or not self.audience.crowded:
            head = self.feed.head
            self._snapshot = Parcel.of(
                view.snapshot(head.state, None, head.entry.seq, self.feed.now(), self._presence())
            )
        self.audience.add(outlet, self._snapshot)
        self._presence_shown = None

    def show_aside(self, parcel: Parcel, delay_s: int) -> None:
        """Send something that is not stored, once the game has reached the moment at which it happened."""
        if self.audience:
            self.feed.push_aside(delay_s, lambda: self.audience.send(parcel))

    def beat(self, idle_tick: bool) -> None:
        """Once a second: send the clock, and any change in who is here. More often, a crowd would cost its square."""
        self._snapshot = None
        if not self.audience:
            return
        if (presence := self._presence()) != self._presence_shown:
            self._presence_shown = presence
            self.audience.send(Parcel.of(presence), urgent=False)
        if (game := self.feed.head.state.game).running or idle_tick:
            self.audience.send(Parcel.of(view.tick(game, self.feed.now())), urgent=False)

    def listing(self) -> LiveRoom | None:
        """Return the room's line in the list, if the game that spectators see is public."""
        state = self.feed.head.state
        return live_room(state, self.feed.now(), self._presence()) if state.game.settings.public else None

    def close(self, code: int, reason: str) -> None:
        """Close every connection."""
        self.feed.stop()
        self.audience.close(code, reason)

    def _show(self, changes: list[view.Change]) -> None:
        self._snapshot = None
        if self.audience:
            self.audience.send(Parcel.of_changes(changes, None, self._presence))
