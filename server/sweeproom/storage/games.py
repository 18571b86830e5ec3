"""Finished games, read back from the journal."""

from sqlalchemy import Connection, select

from sweeproom.game.history import History
from sweeproom.storage.database import Database
from sweeproom.storage.entry import COLUMNS, from_row
from sweeproom.storage.tables import journal


class Games:
    """Only a row that ends a game names it, so a running game cannot be found here."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def history(self, game: str) -> History | None:
        """Return a game that is over and has not expired."""
        return await self._database.read(lambda sql: _history(sql, game))


def _history(sql: Connection, game: str) -> History | None:
    ending = select(*journal.c["room", "dealt_seq", "seq", "player", "name"]).where(journal.c.ended_game == game)
    end = sql.execute(ending).first()
    if end is None:
        return None
    rows = sql.execute(
        select(*COLUMNS)
        .where(journal.c.room == end.room, journal.c.seq.between(end.dealt_seq, end.seq), journal.c.body.is_not(None))
        .order_by(journal.c.seq)
    ).all()
    if len(rows) <= end.seq - end.dealt_seq:
        return None  # It expired between the two queries.
    facts = ((entry.at, fact) for entry in map(from_row, rows) for fact in entry.facts)
    return History.of(facts, signed={end.player: end.name} if end.name else {})
