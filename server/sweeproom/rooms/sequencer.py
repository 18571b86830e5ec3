"""Putting one room's commands in order: decide, commit, publish, and only then answer."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from sweeproom import metrics
from sweeproom.game.apply import apply
from sweeproom.game.decide import winding_up
from sweeproom.game.facts import Dealt, Ended, Fact, Step
from sweeproom.game.moment import Moment, Refusal
from sweeproom.game.seating import NotAdmitted
from sweeproom.game.state import RoomState
from sweeproom.game.view import Change
from sweeproom.rooms.courtesy import Courtesy
from sweeproom.rooms.head import Head
from sweeproom.rooms.node import Node
from sweeproom.storage.database import StoreFailure, StoreUncertain
from sweeproom.storage.entry import Entry

logger = logging.getLogger(__name__)

# Deciding does not yield to the event loop, so a draft is kept short.
_MOST_PROPOSALS = 64

Decision = Callable[[RoomState, Moment], list[Fact]]


def nothing(_state: RoomState, _moment: Moment) -> list[Fact]:
    """Decide nothing. Its being settled shows that the room is up to date."""
    return []


@dataclass(slots=True)
class Proposal:
    """Something that may happen. It is decided again if another writer gets in first."""

    by: int | None
    decide: Decision
    settle: Callable[[Exception | None], None]
    """Called once, with None if it is stored or changed nothing, and otherwise with the reason."""


class Stage(Protocol):
    """What the sequencer needs from its room."""

    def moment(self, state: RoomState, now: int) -> Moment:
        """Return the circumstances of a decision."""

    async def publish(self, entry: Entry, changes: list[Change]) -> None:
        """Tell everyone of a stored entry. The events go out before the first `await`."""

    def fail(self) -> None:
        """Give up the room after a fault."""


class Sequencer:
    """Keeps at most one entry in flight. What arrives meanwhile shares the next."""

    def __init__(self, head: Head, node: Node, stage: Stage) -> None:
        self.head = head
        """Only ever what is committed."""
        self._journal, self._clock = node.store.journal, node.clock
        self._node = node
        self._loop = asyncio.get_running_loop()
        self._stage = stage
        self._queue: deque[Proposal] = deque()
        self._shared = node.store.database.shared
        self.courtesy = Courtesy(partial(node.peers.tell, head.entry.room))
        self._behind = False
        self._look: asyncio.Future[Exception | None] | None = None
        self._worker: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        """Whether nothing is queued or in flight."""
        return self._worker is None

    def propose(self, proposal: Proposal) -> None:
        """Queue a proposal, or settle it at once if the server has too many."""
        if self._node.queued >= self._node.config.max_queued_commands:
            proposal.settle(Refusal("unavailable", "The server is too busy. Try again in a moment."))
            return
        self._node.queued += 1
        self._queue.append(proposal)
        if self._worker is None:
            self._worker = self._loop.create_task(self._work())

    async def carry_out(self, by: int | None, decide: Decision) -> None:
        """Propose something and wait for it. Raise the `Refusal` or `StoreFailure` that it meets."""
        settled: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self.propose(Proposal(by, decide, settled.set_result))
        if failure := await asyncio.shield(settled):
            raise failure

    def look_again(self) -> None:
        """Read whatever other nodes have stored."""
        self._behind = True
        self._next_look()

    async def be_current(self) -> None:
        """Wait until the head includes all that any node has stored by now, or raise `StoreFailure` or `Refusal`."""
        if self._shared and (failure := await asyncio.shield(self._next_look())):
            raise failure

    async def finish(self) -> None:
        """Wait until all that is queued has been answered."""
        if self._worker is not None:
            await asyncio.shield(self._worker)

    def _next_look(self) -> asyncio.Future[Exception | None]:
        """All who ask before the database is next consulted share one place in the queue, as a crowd must."""
        if self._look is None or self._look.done():
            self._look = self._loop.create_future()
            self.propose(Proposal(None, nothing, self._look.set_result))
        return self._look

    async def _work(self) -> None:
        try:
            while self._queue:
                await self._commit_some()
        except Exception:
            logger.exception("A room failed and was closed. It loads afresh when its players reconnect.")
            self._stage.fail()
            self._settle([StoreUncertain("the room failed")] * len(self._queue))
        finally:
            self._worker = None

    async def _commit_some(self) -> None:
        queued_before_reading = len(self._queue) if self._behind else 0
        try:
            if self._behind:
                await self._catch_up()
        except StoreFailure as failure:
            self._behind = True
            self._settle([failure] * len(self._queue))
            return
        changes, outcomes = self._draft()
        if not changes:
            if self._shared:
                # The journal's key checks only what is written. A no-op or a refusal needs a head read since it came.
                del outcomes[queued_before_reading:]
                self._behind = self._behind or not outcomes
            self._settle(outcomes)
        elif self.courtesy.owes_a_turn():
            await self.courtesy.hold_back()
        else:
            await self._commit(changes, outcomes)

    async def _commit(self, changes: list[Change], outcomes: list[Exception | None]) -> None:
        entry, self._look = self.head.next_entry(changes), None
        try:
            stored = await self._journal.append(entry, changes[-1].after.game.id)
        except StoreFailure as failure:
            self._behind = self._behind or isinstance(failure, StoreUncertain)
            self._settle([failure] * len(outcomes))
            return
        if stored:
            if self._shared:
                self.courtesy.won(entry.seq)
            metrics.MOVES.inc(len(changes))
            await self._advance(entry, changes)
            self._settle(outcomes)
        else:
            self.courtesy.lost()
            self._behind = True

    def _draft(self) -> tuple[list[Change], list[Exception | None]]:
        """Decide the first proposals of the queue, each on the state that those before it would leave."""
        state, seq = self.head.state, self.head.entry.seq + 1
        # Time never runs backwards in a journal.
        moment = self._stage.moment(state, max(self._clock.now(), self.head.entry.at))
        changes: list[Change] = []
        outcomes: list[Exception | None] = []
        for proposal in self._queue:
            outcome: Exception | None = None
            try:
                facts = proposal.decide(state, moment)
                if self.head.steps + len(changes) > self._node.config.max_game_moves:
                    facts = winding_up(state, proposal.by, facts)
            except (Refusal, NotAdmitted) as refusal:
                facts, outcome = [], refusal.with_traceback(None)
            # An entry belongs to one game: a deal comes first in its entry, and an end last.
            if facts and changes and isinstance(facts[0], Dealt):
                break
            outcomes.append(outcome)
            if facts:
                step = Step(proposal.by, tuple(facts))
                changes.append(Change(state, state := apply(state, facts, moment.now), step, seq, moment.now))
                if changes[-1].before.lobby is not state.lobby:
                    moment = self._stage.moment(state, moment.now)
            if (facts and isinstance(facts[-1], Ended)) or len(outcomes) == _MOST_PROPOSALS:
                break
        return changes, outcomes

    async def _catch_up(self) -> None:
        self._behind, self._look = False, None
        for entry in await self._journal.after(self.head.entry.room, self.head.entry.seq):
            if entry.seq != self.head.entry.seq + 1:
                raise LookupError("the entries that this node missed have expired")
            await self._advance(entry, self.head.changes(entry))

    async def _advance(self, entry: Entry, changes: list[Change]) -> None:
        self.head = self.head.advanced(entry, changes[-1].after)
        await self._stage.publish(entry, changes)

    def _settle(self, outcomes: list[Exception | None]) -> None:
        self._node.queued -= len(outcomes)
        for outcome in outcomes:
            self._queue.popleft().settle(outcome)
