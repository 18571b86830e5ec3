"""The processes that do the solver's work, so that the event loop never waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from sweeproom.game.moment import Refusal
from sweeproom.rooms.allowance import RateLimited
from sweeproom.rooms.callers import Caller
from sweeproom.solver.position import TooHard

T = TypeVar("T")

_LONGEST_WAIT_S = 8
# A budget is processor time, so that a busy machine does not make a position look hard. This bounds the wall time.
_MOST_STRETCH = 3
_OVERRUN_S = 10


class Uncountable(Refusal):
    """A job that used up its time."""

    def __init__(self) -> None:
        super().__init__("unavailable", "This position is too hard to count.")


class SolverPool:
    """A few workers, started when first needed, behind a queue of bounded length and wait."""

    def __init__(self, processes: int, most_jobs: int) -> None:
        self._processes = processes
        self._most_jobs = most_jobs
        self._free = asyncio.Semaphore(processes)
        self._executor: ProcessPoolExecutor | None = None
        self.jobs = 0
        """How many are running or waiting."""

    async def run(self, caller: Caller, budget_s: float, function: Callable[..., T], *arguments: object) -> T:
        """Return `function(*arguments, out_of_time)`, at the caller's expense, or raise `Refusal`."""
        busy = Refusal("unavailable", "The solver is busy. Try again in a moment.")
        if self.jobs >= self._most_jobs:
            raise busy
        if caller.solver_jobs >= caller.most_solver_jobs:
            raise RateLimited("much work for the solver from your address", 1)
        self.jobs += 1
        caller.solver_jobs += 1
        try:
            async with asyncio.timeout(_LONGEST_WAIT_S) as patience, caller.solver_turn:
                caller.solver_seconds.check()
                async with self._free:
                    patience.reschedule(None)
                    began = time.monotonic()
                    try:
                        return await self._run(budget_s, function, arguments)
                    finally:
                        caller.solver_seconds.spend(time.monotonic() - began)
        except (TimeoutError, BrokenExecutor):
            raise busy from None
        except TooHard:
            raise Uncountable from None
        finally:
            self.jobs -= 1
            caller.solver_jobs -= 1

    def close(self) -> None:
        """End the workers, whatever they are doing. The next job starts new ones."""
        if self._executor is not None:
            for worker in multiprocessing.active_children():
                worker.kill()
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _run(self, budget_s: float, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        # Forked workers would hold the listening socket and the database's lock.
        executor = self._executor = self._executor or ProcessPoolExecutor(
            self._processes, multiprocessing.get_context("spawn"), _become_worker
        )
        try:
            job = asyncio.wrap_future(executor.submit(_within, budget_s, function, arguments))
            return await asyncio.wait_for(job, budget_s * _MOST_STRETCH + _OVERRUN_S)
        except (TimeoutError, BrokenExecutor):
            if self._executor is executor:
                self.close()
            raise


def _within(budget_s: float, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    began, spent = time.monotonic(), time.process_time()

    def out_of_time() -> bool:
        waited = time.monotonic() - began
        return waited > budget_s and (time.process_time() - spent > budget_s or waited > budget_s * _MOST_STRETCH)

    return function(*arguments, out_of_time)


def _become_worker() -> None:
    # Ctrl-C reaches the whole process group, and the server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
