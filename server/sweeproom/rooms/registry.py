"""The rooms that are in memory: making, loading and unloading them."""

import asyncio
import itertools
import logging
import secrets
from collections import Counter
from typing import NamedTuple

from sweeproom.game.decide import deal
from sweeproom.game.facts import Step
from sweeproom.game.seating import new_lobby
from sweeproom.game.state import CREATOR
from sweeproom.rooms import codes
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.head import Head
from sweeproom.rooms.node import Node
from sweeproom.rooms.room import Room
from sweeproom.storage.directory import Address
from sweeproom.storage.entry import Entry
from sweeproom_protocol.events import CloseCode
from sweeproom_protocol.settings import Settings

logger = logging.getLogger(__name__)

# Long enough that a reload finds its room still in memory.
_BEATS_BEFORE_UNLOADING = 5
_BEATEN_AT_ONCE = 50


class Keys(NamedTuple):
    """The ways into a new room."""

    play_code: str
    watch_code: str
    host_token: str


class Registry:
    """A room stays in memory between `enter` and `leave`, and a little longer."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.stopping = False
        self.rooms: dict[int, Room] = {}
        self._ids: dict[str, int] = {}
        self._visitors: Counter[Room] = Counter()
        self._visited: set[int] = set()
        self._empty_beats: Counter[int] = Counter()
        self._loading: dict[str, asyncio.Task[Room | None]] = {}

    async def create(self, settings: Settings, caller: Caller) -> Keys:
        """Store a new room, or raise `Refusal` or `StoreFailure`."""
        caller.rooms.take()
        setup = await self.node.dealer.setup(settings, caller)
        keys = Keys(codes.new_secret(), codes.new_public_code(), codes.new_secret())
        lobby = new_lobby(keys.play_code, keys.watch_code, codes.token_hash(keys.host_token))
        address, now = Address(secrets.randbits(63), keys.play_code, keys.watch_code), self.node.clock.now()
        first = Step(CREATOR, tuple(deal(lobby, setup)))
        # In this order a crash leaves at worst a room without entries, which nobody has a code for.
        await self.node.store.directory.add(address, now)
        await self.node.store.journal.append(Entry(address.id, 1, now, 0, 1, (first,)), setup.game)
        return keys

    async def enter(self, code: str) -> Room | None:
        """Return the room that a code leads to, if there is one. The caller must `leave` it."""
        if not codes.well_formed(code):
            return None
        code = codes.room_key(code)
        while (room := self.rooms.get(self._ids.get(code, -1))) is None or room.closed:
            # A crowd that arrives together shares one load.
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            if await asyncio.shield(self._loading[code]) is None:
                return None
        self._visitors[room] += 1
        return room

    def leave(self, room: Room) -> None:
        """Let go of a room."""
        self._visitors[room] -= 1
        if not self._visitors[room]:
            del self._visitors[room]

    def take_visited(self) -> list[int]:
        """Return the rooms that have been in memory since the last call."""
        visited, self._visited = self._visited, set(self.rooms)
        return list(visited)

    async def run(self) -> None:
        """Give every room its beat each second, until cancelled."""
        loop = asyncio.get_running_loop()
        due = loop.time()
        for count in itertools.count():
            due = max(due + 1, loop.time())
            await asyncio.sleep(due - loop.time())
            for number, room in enumerate(list(self.rooms.values()), 1):
                if self.rooms.get(room.address.id) is room:
                    self._beat(room, count)
                if number % _BEATEN_AT_ONCE == 0:
                    await asyncio.sleep(0)

    async def finish(self) -> None:
        """Take no more commands, and wait until those that are queued have been answered."""
        self.stopping = True
        await asyncio.gather(*(room.sequencer.finish() for room in self.rooms.values()))

    async def _load(self, code: str) -> Room | None:
        store, config, now = self.node.store, self.node.config, self.node.clock.now()
        recent_ms = 1000 * min(config.unplayed_room_s, config.idle_room_s) // 2
        try:
            address = await store.directory.find(code, now, recent_ms)
            if address is None or not (entries := await store.journal.load(address.id, now)):
                return None
            visible = max(1, sum(entry.visible_at <= now for entry in entries))
            watched = await Head.of(entries[0]).after(entries[1:visible])
            latest = await watched.after(entries[visible:])
        finally:
            del self._loading[code]
        # It may have been loaded meanwhile under its other code.
        if address.id not in self.rooms or self.rooms[address.id].closed:
            self.rooms[address.id] = Room(address, watched, entries[visible:], latest, self.node)
            self._ids[address.play_key] = self._ids[address.watch_code] = address.id
            self._visited.add(address.id)
            self.node.peers.follow(address.id)
        room = self.rooms[address.id]
        await room.learn_company()
        return room

    def _beat(self, room: Room, count: int) -> None:
        try:
            room.beat(count)
        except Exception:
            logger.exception("A room failed and was closed.")
            room.fail()
        address = room.address
        if room in self._visitors or not room.sequencer.idle:
            self._empty_beats.pop(address.id, None)
            return
        self._empty_beats[address.id] += 1
        if self._empty_beats[address.id] > _BEATS_BEFORE_UNLOADING:
            room.close(CloseCode.TRY_AGAIN, "unloaded")
            self.node.peers.unfollow(address.id)
            del self._empty_beats[address.id], self.rooms[address.id]
            del self._ids[address.play_key], self._ids[address.watch_code]
