"""Appending to the journal, and reading a room back from it.

The primary key `(room, seq)` puts a room's moves in order: of two writers who want one `seq`, one gets it.
"""

import asyncio
import logging
from typing import Any

from sqlalchemy import Connection, Select, bindparam, select, tuple_

from sweeproom import metrics
from sweeproom.storage.database import Database, StoreFailure, StoreUncertain
from sweeproom.storage.entry import COLUMNS, NO_ENDING, Entry, from_rows, to_row
from sweeproom.storage.tables import journal

logger = logging.getLogger(__name__)

# SQLAlchemy splits a longer insert into several statements, which would not commit as one.
_MOST_ROWS = 500
_RESEND_PAUSES_S = (0, 0.05, 0.2, 0.5, 1)

_Row = dict[str, Any]

_OF_ROOM = journal.c.room == bindparam("room")
_ENTRIES = select(*COLUMNS).where(_OF_ROOM, journal.c.body.is_not(None)).order_by(journal.c.seq)
_VISIBLE = select(journal.c.dealt_seq).where(_OF_ROOM, journal.c.visible_at <= bindparam("now"))
_SINCE_VISIBLE_DEAL = _ENTRIES.where(
    journal.c.seq >= _VISIBLE.order_by(journal.c.seq.desc()).limit(1).scalar_subquery()
)
_AFTER = _ENTRIES.where(journal.c.seq > bindparam("seq"))


class Journal:
    """One writer for all rooms. It commits whatever queued up during the last commit, so it needs no timer."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = database.insert_new(journal).returning(journal.c.id)
        self._queue: list[tuple[_Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self.failing = False
        """Whether the last commit failed."""

    def append(self, entry: Entry, game: str) -> asyncio.Future[bool]:
        """Store an entry. The result is False if its `seq` was taken, or a `StoreFailure`."""
        stored = asyncio.get_running_loop().create_future()
        self._queue.append((to_row(entry, game), stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        return stored

    async def load(self, room: int, now: int) -> list[Entry]:
        """Return a room's entries from the deal of the game that its spectators can see, and none of its past."""
        return await self._read(_SINCE_VISIBLE_DEAL, room=room, now=now)

    async def after(self, room: int, seq: int) -> list[Entry]:
        """Return the entries that follow `seq`."""
        return await self._read(_AFTER, room=room, seq=seq)

    async def _read(self, query: Select[*tuple[Any, ...]], **values: int) -> list[Entry]:
        return await from_rows(await self._database.read(lambda sql: sql.execute(query, values).all()))

    async def _write(self) -> None:
        while batch := self._queue[:_MOST_ROWS]:
            del self._queue[:_MOST_ROWS]
            # Writers that take their locks in the same order cannot deadlock.
            rows = sorted((row for row, _ in batch), key=lambda row: row["room"])
            # One statement has one set of columns, and each costs time, so most batches go without these.
            if any("ended_game" in row for row in rows):
                rows = [NO_ENDING | row for row in rows]
            outcome: set[int] | Exception
            try:
                with metrics.COMMIT_TIME.time():
                    outcome = await self._commit(rows)
            except Exception as failure:
                outcome = failure
            self._report(outcome)
            for row, stored in batch:
                if stored.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    stored.set_exception(outcome)
                else:
                    stored.set_result(row["id"] in outcome)
        self._writer = None

    async def _commit(self, rows: list[_Row]) -> set[int]:
        try:
            return await self._database.write(lambda sql: set(sql.scalars(self._insert, rows)))
        except StoreUncertain:
            # Reading cannot settle it, for the rows may yet arrive. Once their keys are filled, the ids tell.
            for pause in _RESEND_PAUSES_S:
                await asyncio.sleep(pause)
                try:
                    return await self._database.write(lambda sql: self._resend(sql, rows))
                except StoreFailure:
                    continue
            raise

    def _resend(self, sql: Connection, rows: list[_Row]) -> set[int]:
        sql.execute(self._insert, rows).all()
        keys = [(row["room"], row["seq"]) for row in rows]
        return set(sql.scalars(select(journal.c.id).where(tuple_(journal.c.room, journal.c.seq).in_(keys))))

    def _report(self, outcome: set[int] | Exception) -> None:
        failing = isinstance(outcome, Exception)
        if failing and not self.failing:
            logger.error("Moves cannot be stored: %s", outcome)
        elif self.failing and not failing:
            logger.info("Moves are being stored again.")
        self.failing = failing
