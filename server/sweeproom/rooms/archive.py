"""Finished games and their analysis. A whole audience asks for these at once, so recent answers are kept."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from sweeproom.game.history import History
from sweeproom.game.record import game_record
from sweeproom.rooms.allowance import RateLimited
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.node import Node
from sweeproom.solver.position import Position
from sweeproom.solver.review import review
from sweeproom.solver.risk import risks

T = TypeVar("T")

_REVIEW_S = 8
_POSITION_S = 2
# A long game costs its reader more than one request.
_MOVES_READ_A_REQUEST, _MOVES_WALKED_A_REQUEST = 50, 200


class Recent(Generic[T]):
    """Shares one computation among all who ask within a short while. Failures and None are not kept."""

    def __init__(self, most: int, keep_s: float) -> None:
        self._most, self._keep_s = most, keep_s
        self._tasks: dict[Hashable, tuple[float, asyncio.Task[T]]] = {}

    async def get(self, key: Hashable, compute: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Return the answer for a key."""
        while True:
            began, task = self._tasks.pop(key, (0.0, None))
            own = task is None or (task.done() and (time.monotonic() - began > self._keep_s or _came_to_nothing(task)))
            if own or task is None:
                began, task = time.monotonic(), asyncio.create_task(compute())
            self._tasks[key] = began, task
            if len(self._tasks) > self._most:
                del self._tasks[next(iter(self._tasks))]
            try:
                return await asyncio.shield(task)
            except RateLimited:
                # Another asker's limit is not this one's.
                if own:
                    raise


def _came_to_nothing(task: asyncio.Task[T]) -> bool:
    return task.cancelled() or task.exception() is not None or task.result() is None


class Archive:
    """Reads games from the store, and has the solver's pool analyse them."""

    def __init__(self, node: Node) -> None:
        self._node = node
        # A signature changes a game's names, so these are kept only briefly.
        self._histories = Recent[History | None](16, keep_s=2)
        self._records = Recent[bytes](16, keep_s=2)
        self._reviews = Recent[bytes](64, keep_s=600)
        self._risks = Recent[list[float | None]](64, keep_s=600)

    async def history(self, game: str, caller: Caller) -> History | None:
        """Return a game that is over and has not expired."""

        async def read() -> History | None:
            async with caller.reading_turn:
                caller.requests.check()
                history = await self._node.store.games.history(game)
                caller.requests.spend(len(history.moves) / _MOVES_READ_A_REQUEST if history else 0)
                return history

        if history := await self._histories.get(game, read):
            caller.requests.take(len(history.moves) / _MOVES_WALKED_A_REQUEST)
        return history

    async def record(self, history: History) -> bytes:
        """Return a `GameRecord` as JSON."""
        key = history.game.id, *history.names.values()
        return await self._records.get(key, lambda: asyncio.to_thread(_record_json, history))

    async def review(self, history: History, caller: Caller) -> bytes:
        """Return a `Review` as JSON."""

        async def compute() -> bytes:
            return (await self._node.pool.run(caller, _REVIEW_S, review, history)).model_dump_json().encode()

        return await self._reviews.get(history.game.id, compute)

    async def risks(self, position: Position, caller: Caller) -> list[float | None]:
        """Return each cell's chance of a mine."""
        return await self._risks.get(position, lambda: self._node.pool.run(caller, _POSITION_S, risks, position))


def _record_json(history: History) -> bytes:
    return game_record(history).model_dump_json().encode()
