"""The time that games are played by."""

import time


class Clock:
    """Wall time, so that a game's clock runs on through a restart."""

    def now(self) -> int:
        """Return milliseconds since the epoch."""
        return time.time_ns() // 1_000_000


class SharedClock(Clock):
    """The database's time, so that a node whose own clock is ahead or behind cannot shorten a record."""

    def __init__(self) -> None:
        self._offset_ms: float | None = None

    def now(self) -> int:
        """Return milliseconds since the epoch."""
        return super().now() if self._offset_ms is None else round(1000 * time.monotonic() + self._offset_ms)

    def set(self, told_ms: int, asked_at: float, answered_at: float) -> None:
        """Take a time that the database told between two readings of the monotonic clock."""
        least, most = told_ms - 1000 * answered_at, told_ms - 1000 * asked_at
        # Moving no further than the answer demands keeps the clock steady, and makes a slow answer harmless.
        self._offset_ms = (least + most) / 2 if self._offset_ms is None else min(max(self._offset_ms, least), most)
