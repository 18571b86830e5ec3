"""A live room: who is connected to it, and what each of them is told."""

from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom

from sweeproom.game import view
from sweeproom.game.facts import Listing
from sweeproom.game.moment import Moment
from sweeproom.game.seating import seat_for
from sweeproom.game.state import Game, RoomState
from sweeproom.rooms.audience import Audience
from sweeproom.rooms.codes import token_hash
from sweeproom.rooms.feed import Feed
from sweeproom.rooms.head import Head
from sweeproom.rooms.node import Node
from sweeproom.rooms.outlet import Outlet, Parcel
from sweeproom.rooms.players import Players
from sweeproom.rooms.sequencer import Sequencer
from sweeproom.storage.database import StoreFailure
from sweeproom.storage.directory import Address
from sweeproom.storage.entry import Entry
from sweeproom_protocol import events

# A seeded generator could be worked out from the layouts of finished games.
_CHANCE = SystemRandom()
_BEATS_BETWEEN_IDLE_TICKS = 5


class Room:
    """No method waits between subscribing a connection and taking its snapshot, so none misses an event."""

    def __init__(self, address: Address, entries: Sequence[Entry], node: Node) -> None:
        self.address = address
        self.node = node
        self.closed = False
        self._players = Players()
        self._audience = Audience()
        self._feed = Feed(entries, node.clock, self._show_spectators)
        self.sequencer = Sequencer(self._feed.latest(), node.store.journal, self)
        self._presence_sent = self._presence()
        self._presence_shown: events.Presence | None = None

    @property
    def state(self) -> RoomState:
        """What is committed."""
        return self.sequencer.head.state

    def seat(self, token: str, outlet: Outlet) -> int:
        """Connect the player whose token this is and return their id, or raise `NotAdmitted`."""
        player = seat_for(self.state, token_hash(token), self._players.online)
        welcome = events.Welcome(player=player, token=token, watch_code=self.address.watch_code)
        self._players.add(player, outlet)
        outlet.send(Parcel.of(welcome, _snapshot(self.sequencer.head, self.node.clock.now(), self._presence())))
        self._tell_players_who_is_here()
        return player

    def unseat(self, player: int, outlet: Outlet) -> None:
        """Forget a player's connection. The seat stays theirs."""
        self._players.remove(player, outlet)
        self._tell_players_who_is_here()

    def watch(self, outlet: Outlet) -> None:
        """Connect a spectator."""
        presence = view.presence(self.state.lobby, self._players.online, len(self._audience) + 1)
        self._audience.add(outlet, Parcel.of(_snapshot(self._feed.head, self._feed.now(), presence)))
        self._presence_shown = None

    def stop_watching(self, outlet: Outlet) -> None:
        """Forget a spectator."""
        self._audience.remove(outlet)

    def beat(self, count: int) -> None:
        """Once a second: send the clock, and any change in who is here."""
        self._tell_players_who_is_here()
        if _ticks(self.state.game, count):
            self._players.send_all(Parcel.of(view.tick(self.state.game, self.node.clock.now())))
        if not self._audience:
            return
        if self._presence_shown != self._presence_sent:
            self._presence_shown = self._presence_sent
            self._audience.send(Parcel.of(self._presence_sent))
        if _ticks(self._feed.head.state.game, count):
            self._audience.send(Parcel.of(view.tick(self._feed.head.state.game, self._feed.now())))

    def close(self, code: int, reason: str) -> None:
        """Close every connection, and take no more."""
        self.closed = True
        self._feed.stop()
        self._audience.close(code, reason)
        for player in self._players.online:
            self._players.close(player, code, reason)

    def moment(self, not_before: int) -> Moment:
        """Return the circumstances of a decision. Time never runs backwards in a journal."""
        return Moment(max(self.node.clock.now(), not_before), _CHANCE, self._players.online)

    async def publish(self, entry: Entry, changes: list[view.Change]) -> None:
        """Tell everyone of a stored entry."""
        self._players.send_all(_parcel(changes))
        if changes[0].before.lobby is not changes[-1].after.lobby:
            self._tell_players_who_is_here()
        self._feed.push(entry, changes)
        if entry.ending and entry.ending.listing:
            await self._tell_rank(changes[-1].after.game.id, entry.ending.listing)

    def fail(self) -> None:
        """Close the room after a fault, so that it is loaded afresh from the journal."""
        self.close(events.CloseCode.TRY_AGAIN, "room_failed")

    async def _tell_rank(self, game: str, listing: Listing) -> None:
        with suppress(StoreFailure):
            if rank := await self.node.store.scores.rank(listing.ladder, game):
                self._players.send(listing.player, Parcel.of(events.Ranked(game=game, rank=rank)))

    def _show_spectators(self, changes: list[view.Change]) -> None:
        if self._audience:
            self._audience.send(_parcel(changes))

    def _tell_players_who_is_here(self) -> None:
        if (presence := self._presence()) != self._presence_sent:
            self._presence_sent = presence
            self._players.send_all(Parcel.of(presence))

    def _presence(self) -> events.Presence:
        return view.presence(self.state.lobby, self._players.online, len(self._audience))


def _parcel(changes: list[view.Change]) -> Parcel:
    return Parcel.of(*(event for change in changes for event in view.updates(change)))


def _snapshot(head: Head, now: int, presence: events.Presence) -> events.Snapshot:
    return view.snapshot(head.state, head.entry.seq, now, presence)


def _ticks(game: Game, beat: int) -> bool:
    return game.running or beat % _BEATS_BETWEEN_IDLE_TICKS == 0
