"""Keeping one node's rooms in step with the other nodes'. The bus makes that quick, and polling makes it sure."""

import asyncio
import logging
import secrets
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sweeproom.rooms.bus import Bus
from sweeproom.rooms.clock import SharedClock
from sweeproom.rooms.peers import Note, Peers
from sweeproom.rooms.registry import Registry
from sweeproom.rooms.room import Room
from sweeproom.storage.attendance import Attendance, Attendees
from sweeproom.storage.database import StoreFailure
from sweeproom_protocol.events import CloseCode
from sweeproom_protocol.http import LiveRoom

logger = logging.getLogger(__name__)

_POLL_S = 1
_POLL_WITHOUT_BUS_S = 0.25
_CUT_OFF_AFTER_S = 2.5
# Other nodes remove the rows of one that has been silent for long.
_REWRITE_AFTER_S = 60
_NOTE = TypeAdapter(Note)
_UNKNOWN = Attendees([], -1)


class Cluster(Peers):
    """No node owns a room. Each that has a socket in one keeps a copy, and the journal's key settles any race."""

    def __init__(self, registry: Registry, bus: Bus, clock: SharedClock) -> None:
        self._registry, self._bus, self._clock = registry, bus, clock
        self._signature = secrets.token_bytes(7)
        self._attendance = Attendance(registry.node.store.database, int.from_bytes(self._signature))
        self._polled_at = self._beat_at = monotonic()
        self._reported: dict[int, Attendees] = {}
        self._unreported: set[int] = set()
        self._reporting, self._learning = asyncio.Lock(), asyncio.Lock()
        self._unlearned: set[int] = set()
        self._errands: set[asyncio.Task[None]] = set()

    @property
    def cut_off(self) -> bool:
        """Whether the database has not been heard from lately."""
        return monotonic() - self._polled_at > _CUT_OFF_AFTER_S

    async def join(self) -> None:
        """Take the database's time, clear away long-dead nodes and become known, or raise `StoreFailure`."""
        await self._poll()
        await self._attendance.leave()
        await self._attendance.beat()

    async def run(self) -> None:
        """Keep in step until cancelled."""
        await asyncio.gather(self._bus.run(self._hear), self._keep_polling(), self._keep_attending())

    async def leave(self) -> None:
        """Let the others know at once that nobody is here any more."""
        with suppress(StoreFailure, TimeoutError):
            await asyncio.wait_for(self._attendance.leave(), 0.5)

    def follow(self, room: int) -> None:
        """Hear news of a room that has been loaded."""
        self._bus.subscribe(room)

    def unfollow(self, room: int) -> None:
        """Hear no more of it."""
        self._bus.unsubscribe(room)

    def tell(self, room: int, note: Note) -> None:
        """Send news."""
        self._bus.publish(room, self._signature + _NOTE.dump_json(note))

    async def learn_company(self, room: int) -> None:
        """Find out who is in a room through other nodes."""
        await self._learn([room])

    async def report_company(self, room: int) -> None:
        """Make known who is in a room through this node."""
        await self._report([room])

    def report_company_soon(self, room: int) -> None:
        """Do that without waiting."""
        self._start(self._report([room]))

    async def public_rooms(self, most: int) -> list[LiveRoom]:
        """Return the rooms that other nodes list."""
        return [LiveRoom.model_validate_json(listing) for listing in await self._attendance.listings(most)]

    def _hear(self, room_id: int, message: bytes | None) -> None:
        room = self._registry.rooms.get(room_id)
        if room is None or self._registry.stopping:
            return
        if message is None:
            room.sequencer.look_again()
        elif not message.startswith(self._signature):
            # A note that cannot be read is a newer version's, and polling makes up for it.
            with suppress(ValidationError):
                note = _NOTE.validate_json(message[len(self._signature) :])
                room.hear(int.from_bytes(message[: len(self._signature)]), note)
                if note.company:
                    self._start(self._learn([room_id]))

    async def _keep_polling(self) -> None:
        failing = False
        while True:
            await asyncio.sleep(_POLL_S if self._bus.connected and not failing else _POLL_WITHOUT_BUS_S)
            try:
                await self._poll()
            except StoreFailure as failure:
                if not failing:
                    logger.error("The database cannot be read: %s", failure)
                failing = True
            else:
                if failing:
                    logger.info("The database can be read again.")
                failing = False

    async def _poll(self) -> None:
        rooms, asked_at = dict(self._registry.rooms), monotonic()
        now, heads = await self._attendance.heads(list(rooms))
        self._polled_at = asked_at
        self._clock.set(now, asked_at, monotonic())
        for room_id, room in rooms.items():
            if room_id not in heads:
                room.close(CloseCode.NO_SUCH_ROOM, "no_such_room")
            elif heads[room_id] > room.sequencer.head.entry.seq and not self._registry.stopping:
                room.sequencer.look_again()

    async def _keep_attending(self) -> None:
        while True:
            await asyncio.sleep(_POLL_S)
            with suppress(StoreFailure):
                await self._attendance.beat()
                if monotonic() - self._beat_at > _REWRITE_AFTER_S:
                    self._reported = dict.fromkeys(self._reported, _UNKNOWN)
                self._beat_at = monotonic()
            await self._report([*self._registry.rooms, *self._reported])
            await self._learn(list(self._registry.rooms))

    async def _learn(self, ids: Sequence[int]) -> None:
        """Those who ask during one read share the next. If it fails, what was known stands."""
        self._unlearned.update(ids)
        async with self._learning:
            asked, self._unlearned = self._unlearned, set()
            with suppress(StoreFailure):
                found = await self._attendance.elsewhere(list(asked)) if asked else {}
                for room_id in asked & self._registry.rooms.keys():
                    self._registry.rooms[room_id].set_company_elsewhere(found.get(room_id, []))

    async def _report(self, ids: Sequence[int]) -> None:
        """Those who ask during one write share the next. If it fails, the next second's round repeats it."""
        self._unreported.update(ids)
        async with self._reporting:
            asked, self._unreported = self._unreported, set()
            now = {room: _attendees_in(self._registry.rooms.get(room)) for room in asked}
            changes = {room: here for room, here in now.items() if here != self._reported.get(room)}
            before = {room: self._reported.get(room) for room in changes}
            self._reported.update(dict.fromkeys(changes, _UNKNOWN))
            with suppress(StoreFailure):
                if changes:
                    await self._attendance.report(changes)
                for room, here in changes.items():
                    self._note_reported(room, before[room], here)

    def _note_reported(self, room: int, before: Attendees | None, here: Attendees | None) -> None:
        if here is None:
            del self._reported[room]
        else:
            self._reported[room] = here
        if (before.players if before else []) != (here.players if here else []):
            self.tell(room, Note(company=True))

    def _start(self, errand: Coroutine[Any, Any, None]) -> None:
        self._errands.add(task := asyncio.create_task(errand))
        task.add_done_callback(self._errands.discard)


def _attendees_in(room: Room | None) -> Attendees | None:
    if room is None or not (room.company.players.online or room.company.audience):
        return None
    here = Attendees([*map(list, room.company.players.since.items())], len(room.company.audience))
    listed = room.listing()
    return here._replace(listing=listed.model_dump_json(), popularity=listed.spectators) if listed else here
