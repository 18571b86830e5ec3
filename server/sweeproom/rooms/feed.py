"""The room as spectators see it: a second state, folded from the same entries once their delay has passed."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from sweeproom.game.view import Change
from sweeproom.rooms.clock import Clock
from sweeproom.rooms.head import Head
from sweeproom.storage.entry import Entry


class Feed:
    """Holds entries back until their `visible_at`. It keeps entries, not states, which are much larger."""

    def __init__(self, entries: Sequence[Entry], clock: Clock, release: Callable[[list[Change]], None]) -> None:
        now = clock.now()
        visible = max(1, sum(entry.visible_at <= now for entry in entries))
        self.head = Head.of(entries[:visible])
        self._clock = clock
        self._release = release
        self._held = deque(entries[visible:])
        self._timer: asyncio.TimerHandle | None = None
        self._release_due()

    @property
    def delay_ms(self) -> int:
        """How far behind the players spectators are."""
        return self.head.state.game.settings.watch_delay_s * 1000

    def now(self) -> int:
        """Return the moment that spectators are being shown."""
        return self._clock.now() - self.delay_ms

    def latest(self) -> Head:
        """Return the room with every held entry applied."""
        head = self.head
        for entry in self._held:
            head = Head(entry, head.changes(entry)[-1].after)
        return head

    def push(self, entry: Entry, changes: list[Change]) -> None:
        """Take the next entry."""
        if self._held or entry.visible_at > self._clock.now():
            self._held.append(entry)
            if self._timer is None:
                self._release_due()
        else:
            self._show(entry, changes)

    def stop(self) -> None:
        """Release nothing more."""
        if self._timer is not None:
            self._timer.cancel()

    def _release_due(self) -> None:
        self._timer, now = None, self._clock.now()
        while self._held and self._held[0].visible_at <= now:
            entry = self._held.popleft()
            self._show(entry, self.head.changes(entry))
        if self._held:
            wait_s = (self._held[0].visible_at - now) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait_s, self._release_due)

    def _show(self, entry: Entry, changes: list[Change]) -> None:
        self.head = Head(entry, changes[-1].after)
        self._release(changes)
