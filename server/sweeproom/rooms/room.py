"""A live room: who is connected to it, and what each of them is told."""

from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom

from sweeproom.game import view
from sweeproom.game.facts import Listing
from sweeproom.game.moment import Moment
from sweeproom.game.seating import seat_for
from sweeproom.game.state import Lobby, RoomState
from sweeproom.rooms.bots import Bots
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.codes import token_hash
from sweeproom.rooms.company import Company
from sweeproom.rooms.gallery import Gallery
from sweeproom.rooms.head import Head
from sweeproom.rooms.node import Node
from sweeproom.rooms.outlet import Outlet, Parcel
from sweeproom.rooms.peers import Note
from sweeproom.rooms.pointers import Pointer, Pointers
from sweeproom.rooms.sequencer import Sequencer
from sweeproom.rooms.umpire import Umpire
from sweeproom.storage.attendance import Attendees
from sweeproom.storage.database import StoreFailure
from sweeproom.storage.directory import Address
from sweeproom.storage.entry import Entry
from sweeproom_protocol import events
from sweeproom_protocol.http import LiveRoom

# A seeded generator could be worked out from the layouts of finished games.
_CHANCE = SystemRandom()
_BEATS_BETWEEN_IDLE_TICKS = 5


class Room:
    """No method waits between subscribing a connection and taking its snapshot, so none misses an event."""

    def __init__(self, address: Address, watched: Head, held: Sequence[Entry], latest: Head, node: Node) -> None:
        """Spectators have got as far as `watched`. The `held` entries lead from there to `latest`."""
        self.address = address
        self.node = node
        self.closed = False
        self.company = Company()
        self._players = self.company.players
        self.gallery = Gallery(self.company.audience, watched, held, node.clock, self._presence)
        self.sequencer = Sequencer(latest, node, self)
        self.pointers = Pointers(self._share_pointers)
        self._umpire = Umpire(self.sequencer, node.clock, lambda: self.company.online(self.state.lobby))
        self._bots = Bots(self.sequencer, node, lambda: self.company.sponsor(self.state.lobby))
        self._presence_sent = self._presence()
        self._umpire.set_alarm()

    @property
    def state(self) -> RoomState:
        """What is committed."""
        return self.sequencer.head.state

    async def seat(self, token: str, code: str, outlet: Outlet, caller: Caller) -> int:
        """Connect the player whose token this is and return their id, or raise `NotAdmitted`."""
        player = seat_for(self.state, token_hash(token), self.company.online(self.state.lobby))
        self._players.add(player, outlet, caller, self.node.clock.now())
        # Before the welcome, so that a host on another node who starts at once does not leave this player out.
        await self.node.peers.report_company(self.address.id)
        state, lobby, seq = self.state, self.state.lobby, self.sequencer.head.entry.seq
        invite = lobby.play_code if code == lobby.play_code or player == lobby.host else None
        welcome = events.Welcome(player=player, token=token, watch_code=lobby.watch_code, play_code=invite)
        snapshot = view.snapshot(state, player, seq, self.node.clock.now(), self._presence())
        self._players.greet(player, outlet, Parcel.of(welcome, snapshot))
        self._tell_players_who_is_here()
        return player

    def unseat(self, player: int, outlet: Outlet) -> None:
        """Forget a player's connection. The seat stays theirs."""
        self._players.remove(player, outlet)
        self._tell_players_who_is_here()
        self.node.peers.report_company_soon(self.address.id)

    async def learn_company(self) -> None:
        """Find out who is here through other nodes, before a decision that depends on it."""
        await self.node.peers.learn_company(self.address.id)

    def set_company_elsewhere(self, elsewhere: Sequence[Attendees]) -> None:
        """Take in who is here through other nodes."""
        before, self.company.elsewhere = self.company.online(self.state.lobby), elsewhere
        if self.company.online(self.state.lobby) != before:
            self._tell_players_who_is_here()

    def hear(self, node: int, note: Note) -> None:
        """Take in another node's news."""
        self.sequencer.courtesy.hear(node, note)
        if note.seq > self.sequencer.head.entry.seq:
            self.sequencer.look_again()
        if note.pointers:
            self._show_pointers(note.pointers)

    def listing(self) -> LiveRoom | None:
        """Return the room's line in the public list, if it has one."""
        return self.gallery.listing() if self.state.game.settings.public and self._players.online else None

    def beat(self, count: int) -> None:
        """Once a second: send the clock and any change in who is here, and do what has fallen due."""
        # A clock that went on ticking would make a board look live while it is frozen.
        if self.closed or self.node.peers.cut_off:
            return
        idle_tick = count % _BEATS_BETWEEN_IDLE_TICKS == 0
        self._tell_players_who_is_here()
        if self.state.game.running or idle_tick:
            self._players.send_all(Parcel.of(view.tick(self.state.game, self.node.clock.now())))
        self.gallery.beat(idle_tick)
        self._umpire.beat()
        self._bots.wake()

    def close(self, code: int, reason: str) -> None:
        """Close every connection, and take no more."""
        self.closed = True
        self._umpire.stop()
        self._bots.stop()
        self.gallery.close(code, reason)
        for player in self._players.online:
            self._players.close(player, code, reason)

    def moment(self, state: RoomState, now: int) -> Moment:
        """Return the circumstances of a decision."""
        return Moment(now, _CHANCE, self.company.online(state.lobby))

    async def publish(self, entry: Entry, changes: list[view.Change]) -> None:
        """Tell everyone of a stored entry."""
        before, after = changes[0].before, changes[-1].after
        parcels: dict[int, Parcel] = {}
        for player in self._players.online:
            if (viewer := view.stand_in(changes, player)) not in parcels:
                parcels[viewer] = Parcel.of_changes(changes, viewer, self._presence)
            self._players.send(player, parcels[viewer])
        if before.lobby is not after.lobby:
            self._follow_lobby(before.lobby, after.lobby)
        self.gallery.feed.push(entry, changes)
        if before.game.deadline != after.game.deadline:
            self._umpire.set_alarm()
        if before.game.status != after.game.status:
            self._bots.wake()
            if (listing := entry.ending and entry.ending.listing) and listing.player in self._players.online:
                await self._tell_rank(after.game.id, listing)

    def fail(self) -> None:
        """Close the room after a fault, so that it is loaded afresh from the journal."""
        self.close(events.CloseCode.TRY_AGAIN, "room_failed")

    def _follow_lobby(self, old: Lobby, new: Lobby) -> None:
        for player in self._players.online:
            if new.seat(player) is None:
                self._players.close(player, events.CloseCode.NOT_ADMITTED, "kicked")
        if old.play_code != new.play_code:
            self._players.send_others(new.host, Parcel.of(events.Invite(play_code=None)))
        if (old.play_code, old.host) != (new.play_code, new.host):
            self._players.send(new.host, Parcel.of(events.Invite(play_code=new.play_code)))
        self._tell_players_who_is_here()

    async def _tell_rank(self, game: str, listing: Listing) -> None:
        with suppress(StoreFailure):
            if rank := await self.node.store.scores.rank(listing.ladder, game):
                self._players.send(listing.player, Parcel.of(events.Ranked(game=game, rank=rank)))

    def _share_pointers(self, pointers: Sequence[Pointer]) -> None:
        self._show_pointers(pointers)
        self.node.peers.tell(self.address.id, Note(pointers=tuple(pointers)))

    def _show_pointers(self, pointers: Sequence[Pointer]) -> None:
        parcel = Parcel.of(*pointers)
        self._players.send_all(parcel)
        self.gallery.show_aside(parcel, self.state.game.settings.watch_delay_s)

    def _tell_players_who_is_here(self) -> None:
        before, self._presence_sent = self._presence_sent, (presence := self._presence())
        if presence is not before and presence != before:
            self._players.send_all(Parcel.of(presence))

    def _presence(self) -> events.Presence:
        return self.company.presence(self.state.lobby)
