"""The bots that a host adds. They see the game through the same filter as any player."""

import asyncio
import logging
import random
from collections.abc import Callable
from contextlib import suppress

from sweeproom.game.decide import decide
from sweeproom.game.facts import Fact
from sweeproom.game.moment import Moment, Refusal
from sweeproom.game.state import RoomState
from sweeproom.game.view import game_view
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.node import Node
from sweeproom.rooms.sequencer import Sequencer
from sweeproom.solver.tactics import Move, Place, helping_move, next_move, playable_board
from sweeproom.storage.database import StoreFailure
from sweeproom_protocol.commands import Pace

logger = logging.getLogger(__name__)

_SECONDS_A_MOVE: dict[Pace, float] = {"slow": 2.5, "steady": 1, "fast": 0.35}
_UNEVENNESS = 0.3
_THINKING_S = 1


class Bots:
    """Plays a room's bots while a game runs and somebody is there to play with."""

    def __init__(self, sequencer: Sequencer, node: Node, sponsor: Callable[[], Caller | None]) -> None:
        """`sponsor` returns whose allowance the bots think on, or None if they should not play."""
        self._sequencer = sequencer
        self._node = node
        self._sponsor = sponsor
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def wake(self) -> None:
        """Set going any bot that should be playing and is not."""
        for seat in self._sequencer.head.state.lobby.seats:
            if seat.pace and seat.player not in self._tasks and self._should_play(seat.player):
                self._tasks[seat.player] = asyncio.create_task(self._play(seat.player, _SECONDS_A_MOVE[seat.pace]))

    def stop(self) -> None:
        """Stop them all."""
        for task in self._tasks.values():
            task.cancel()

    def _should_play(self, player: int) -> bool:
        state = self._sequencer.head.state
        return state.game.status == "playing" and state.lobby.seat(player) is not None and bool(self._sponsor())

    async def _play(self, player: int, interval_s: float) -> None:
        last: Place | None = None
        stuck_on = None
        try:
            while self._should_play(player):
                await asyncio.sleep(interval_s * random.uniform(1 - _UNEVENNESS, 1 + _UNEVENNESS))
                state = self._sequencer.head.state
                game, settings = game_view(state, player, self._node.clock.now()), state.game.settings
                sponsor, idle = self._sponsor(), state.game is stuck_on or game.status != "playing"
                if sponsor is None or idle or not playable_board(game, player):
                    continue
                # Others move too, and the pool or the store may be busy. The next round looks afresh.
                with suppress(Refusal, StoreFailure):
                    tactic = helping_move if settings.mode == "coop" else next_move
                    if move := await self._node.pool.run(sponsor, _THINKING_S, tactic, game, settings, player, last):
                        last = move.x, move.y
                        await self._make(player, move, interval_s)
                    else:
                        stuck_on = state.game
        except Exception:
            logger.exception("A bot failed. It will be started again.")
        finally:
            del self._tasks[player]

    async def _make(self, player: int, move: Move, interval_s: float) -> None:
        def if_due(state: RoomState, moment: Moment) -> list[Fact]:
            # Two nodes that cannot hear each other may both be playing this bot. It keeps its pace all the same.
            due = state.game.moved_at.get(player, 0) + 1000 * interval_s * (1 - _UNEVENNESS)
            return decide(state, player, move, moment) if moment.now >= due else []

        await self._sequencer.carry_out(player, if_due)
