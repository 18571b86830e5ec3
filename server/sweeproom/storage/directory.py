"""Which rooms exist, and which codes lead to them."""

from typing import NamedTuple

from sqlalchemy import select

from sweeproom.storage.database import Database
from sweeproom.storage.tables import rooms


class Address(NamedTuple):
    """A room's row."""

    id: int
    play_key: str
    watch_code: str


class Directory:
    """The table of rooms."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, address: Address, now: int) -> None:
        """Enter a new room."""
        row = {**address._asdict(), "seen_at": now}
        await self._database.write(lambda sql: sql.execute(rooms.insert(), row))

    async def find(self, key: str) -> Address | None:
        """Return the room that has this play key or watch code."""
        query = select(*rooms.c[Address._fields]).where((rooms.c.play_key == key) | (rooms.c.watch_code == key))
        row = await self._database.read(lambda sql: sql.execute(query).first())
        return Address(*row) if row else None
