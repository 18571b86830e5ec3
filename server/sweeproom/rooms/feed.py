"""The room as spectators see it: a second state, folded from the same entries once their delay has passed."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sweeproom.game.view import Change
from sweeproom.rooms.clock import Clock
from sweeproom.rooms.head import Head
from sweeproom.storage.entry import Entry


class _Aside(NamedTuple):
    """Something that is not stored, such as a cursor, waiting among the entries."""

    visible_at: int
    show: Callable[[], None]


class Feed:
    """Holds entries back until their `visible_at`. It keeps entries, not states, which are much larger."""

    def __init__(
        self, head: Head, held: Sequence[Entry], clock: Clock, release: Callable[[list[Change]], None]
    ) -> None:
        self.head = head
        self._clock = clock
        self._release = release
        self._held = deque[Entry | _Aside](held)
        self._timer: asyncio.TimerHandle | None = None
        self._release_due()

    @property
    def delay_ms(self) -> int:
        """How far behind the players spectators are."""
        return self.head.state.game.settings.watch_delay_s * 1000

    def now(self) -> int:
        """Return the moment that spectators are being shown."""
        return self._clock.now() - self.delay_ms

    def push(self, entry: Entry, changes: list[Change]) -> None:
        """Take the next entry."""
        if self._held or entry.visible_at > self._clock.now():
            self._hold(entry)
        else:
            self._show(entry, changes)

    def push_aside(self, delay_s: int, show: Callable[[], None]) -> None:
        """Call `show` after a delay, and after every entry that is held now."""
        self._hold(_Aside(self._clock.now() + 1000 * delay_s, show))

    def stop(self) -> None:
        """Release nothing more."""
        if self._timer is not None:
            self._timer.cancel()

    def _hold(self, item: Entry | _Aside) -> None:
        self._held.append(item)
        if self._timer is None:
            self._release_due()

    def _release_due(self) -> None:
        self._timer, now = None, self._clock.now()
        while self._held and self._held[0].visible_at <= now:
            item = self._held.popleft()
            if isinstance(item, Entry):
                self._show(item, self.head.changes(item))
            else:
                item.show()
        if self._held:
            wait_s = (self._held[0].visible_at - now) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait_s, self._release_due)

    def _show(self, entry: Entry, changes: list[Change]) -> None:
        self.head = self.head.advanced(entry, changes[-1].after)
        self._release(changes)
