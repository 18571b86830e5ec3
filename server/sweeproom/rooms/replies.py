"""Answering one connection's commands in the order that they were sent."""

import asyncio
from collections import deque
from dataclasses import dataclass

from sweeproom import metrics
from sweeproom.game.moment import Refusal
from sweeproom.rooms.outlet import Outlet, Parcel
from sweeproom.storage.database import StoreUnavailable
from sweeproom_protocol.events import CloseCode, Error

UNAVAILABLE = Refusal("unavailable", "The server cannot store anything just now. Try again in a moment.")
# An `Ack`. Every move has one, and going through the model would cost a thirtieth of the move.
_ACK = b'{"type":"ack","id":%d}'


@dataclass(slots=True)
class Reply:
    """The answer that one command is owed."""

    replies: "Replies"
    id: int | None
    settled: bool = False
    failure: Exception | None = None

    def settle(self, failure: Exception | None) -> None:
        """Give the answer: None for an ack. It goes out once all earlier ones have."""
        self.settled, self.failure = True, failure
        self.replies.flush()


class Replies:
    """Moves are pipelined, so a refusal can be known while an earlier move is still being stored."""

    __slots__ = ("_drained", "_outlet", "_owed")

    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._owed: deque[Reply] = deque()
        self._drained: asyncio.Future[None] | None = None

    def __len__(self) -> int:
        return len(self._owed)

    def owe(self, command_id: int | None) -> Reply:
        """Take the next place in the order."""
        self._owed.append(Reply(self, command_id))
        return self._owed[-1]

    async def drain(self) -> None:
        """Wait until every answer has gone out."""
        if self._owed:
            self._drained = asyncio.get_running_loop().create_future()
            await self._drained

    def flush(self) -> None:
        """Send the answers that are due."""
        while self._owed and self._owed[0].settled:
            reply = self._owed.popleft()
            answer(self._outlet, reply.id, reply.failure)
        if not self._owed and self._drained is not None and not self._drained.done():
            self._drained.set_result(None)


def answer(outlet: Outlet, command_id: int | None, failure: Exception | None) -> None:
    """Send an ack or an error. Where neither would be certain to be true, close the connection."""
    if isinstance(failure, StoreUnavailable):
        failure = UNAVAILABLE
    if isinstance(failure, Refusal):
        metrics.REFUSALS.labels(failure.code).inc()
        outlet.send(Parcel.of(Error(id=command_id, code=failure.code, message=str(failure))))
    elif failure is not None:
        outlet.close(CloseCode.TRY_AGAIN, "outcome_unknown")
    elif command_id is not None:
        outlet.send(Parcel.of_text(_ACK % command_id))
