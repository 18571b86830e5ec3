"""Taking turns at a busy room's journal. Without it, the node nearest to the database would always get there first."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from sweeproom.rooms.peers import Note

_LOSSES_BEFORE_ASKING = 2
_HOLD_BACK_S = 0.05


class Courtesy:
    """A node that has lost twice asks, and the others hold back until it has committed or a moment has passed."""

    def __init__(self, tell: Callable[[Note], None]) -> None:
        self._tell = tell
        self._losses = 0
        self._asking: dict[int, float] = {}
        """Until when each other node is owed a turn."""
        self._served: asyncio.Future[None] | None = None

    def won(self, seq: int) -> None:
        """Note that this node stored an entry."""
        self._losses = 0
        self._tell(Note(seq=seq))

    def lost(self) -> None:
        """Note that another node took the `seq` first."""
        self._losses += 1
        if self._losses >= _LOSSES_BEFORE_ASKING:
            self._tell(Note(wants=True))

    def hear(self, node: int, note: Note) -> None:
        """Take in another node's news."""
        if note.wants:
            self._asking[node] = monotonic() + _HOLD_BACK_S
        elif note.seq and self._asking.pop(node, 0) and self._served and not self._served.done():
            self._served.set_result(None)

    def owes_a_turn(self) -> bool:
        """Whether to hold back. A node that is asking itself does not, or two could wait for each other."""
        if self._asking:
            self._asking = {node: until for node, until in self._asking.items() if until > monotonic()}
        return bool(self._asking) and self._losses < _LOSSES_BEFORE_ASKING

    async def hold_back(self) -> None:
        """Wait until a node that asked has had its turn, or has missed it."""
        self._served = asyncio.get_running_loop().create_future()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._served, min(self._asking.values()) - monotonic())
