"""What a decision may know besides the state, and how it says no."""

from random import Random
from typing import NamedTuple

from sweeproom_protocol.events import ErrorCode


class Moment(NamedTuple):
    """The time, the dice and the company, handed in so that the rules stay pure."""

    now: int
    chance: Random
    online: tuple[int, ...] = ()
    """The players who are online, longest first."""


class Refusal(Exception):
    """A command that cannot be carried out, with the protocol's code and a reason for the player."""

    def __init__(self, code: ErrorCode, reason: str) -> None:
        super().__init__(reason)
        self.code: ErrorCode = code
