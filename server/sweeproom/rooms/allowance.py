"""Rate limits: a token bucket, and how it says no."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from sweeproom.game.moment import Refusal


class RateLimited(Refusal):
    """Too much of something, for now."""

    def __init__(self, what: str, retry_after_s: int) -> None:
        super().__init__("rate_limited", f"Too {what}. Try again in {retry_after_s} s.")
        self.retry_after_s = retry_after_s


class Allowance:
    """Fills at a steady rate, up to a burst. It may be overdrawn by something whose cost is only known afterwards."""

    __slots__ = ("_burst", "_filled_at", "_left", "_per_second", "_what")

    def __init__(self, what: str, per_second: float, burst: float) -> None:
        """`what` follows the word "Too" in a refusal."""
        self._what, self._per_second, self._burst = what, per_second, burst
        self._left, self._filled_at = burst, monotonic()

    def check(self) -> None:
        """Raise `RateLimited` if it is used up."""
        self._fill(self._burst)
        if self._left < 1:
            raise RateLimited(self._what, math.ceil((1 - self._left) / self._per_second))

    def spend(self, cost: float) -> None:
        """Use some, whether or not it is there."""
        self._left -= cost

    def take(self, cost: float = 1) -> None:
        """Use some, or raise `RateLimited`."""
        self.check()
        self._left -= cost

    @contextmanager
    def saving_up(self) -> Iterator[None]:
        """Fill beyond the burst while the server is not listening, so that what queues meanwhile counts as it came."""
        self._fill(self._burst)
        try:
            yield
        finally:
            self._fill(math.inf)

    def _fill(self, most: float) -> None:
        now = monotonic()
        if self._left < most:
            self._left = min(self._left + (now - self._filled_at) * self._per_second, most)
        self._filled_at = now
