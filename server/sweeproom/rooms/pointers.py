"""Cursors and pings. They are throttled, passed on, and never stored."""

import asyncio
from collections.abc import Callable

from sweeproom.game.decide import check_current
from sweeproom.game.modes import mode_of
from sweeproom.game.moment import Refusal
from sweeproom.game.state import Game
from sweeproom.game.sweeping import cell_at
from sweeproom_protocol.commands import Cursor, Ping
from sweeproom_protocol.events import CursorMoved, Pinged

Pointer = CursorMoved | Pinged

_CURSOR_GAP_S = 0.08
_PING_GAP_S = 0.5


def pointing(game: Game, player: int, command: Cursor | Ping) -> Pointer:
    """Return the event for a command, or raise `Refusal`."""
    check_current(game, command.game)
    if not mode_of(game.settings).shared_board:
        raise Refusal("not_allowed", "Pointing would give away a racer's board.")
    if command.x is None or command.y is None:
        return CursorMoved(player=player, x=None, y=None)
    cell_at(game, command.x, command.y)
    return (Pinged if isinstance(command, Ping) else CursorMoved)(player=player, x=command.x, y=command.y)


class Pointers:
    """Of cursors that come too fast only the latest is passed on, a little later. Pings that do are dropped."""

    def __init__(self, deliver: Callable[[list[Pointer]], None]) -> None:
        self._deliver = deliver
        self._cursors: dict[int, Pointer] = {}
        self._pinged: set[int] = set()
        self._resting = False

    def take(self, pointer: Pointer) -> None:
        """Pass a pointer on, in its time."""
        if isinstance(pointer, CursorMoved):
            self._cursors[pointer.player] = pointer
            if not self._resting:
                self._flush()
        elif pointer.player not in self._pinged:
            self._pinged.add(pointer.player)
            asyncio.get_running_loop().call_later(_PING_GAP_S, self._pinged.discard, pointer.player)
            self._deliver([pointer])

    def _flush(self) -> None:
        self._resting = bool(self._cursors)
        if self._resting:
            asyncio.get_running_loop().call_later(_CURSOR_GAP_S, self._flush)
            cursors, self._cursors = list(self._cursors.values()), {}
            self._deliver(cursors)
