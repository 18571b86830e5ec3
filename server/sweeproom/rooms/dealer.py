"""Preparing new games: the part of dealing that needs randomness and time."""

import asyncio
import secrets
from contextlib import suppress
from random import Random, SystemRandom

from sweeproom.game.dealing import Setup, lay_mines
from sweeproom.game.grid import Grid
from sweeproom.game.layout import Layout
from sweeproom.game.modes import mode_of
from sweeproom.game.moment import Refusal
from sweeproom.game.state import Game
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.codes import new_public_code
from sweeproom.rooms.pool import SolverPool, Uncountable
from sweeproom.solver.excuse import no_board_found
from sweeproom.solver.no_guess import generate
from sweeproom.solver.position import Impossible
from sweeproom_protocol.settings import PRESETS, RoomSettings, Settings, Size

_GENERATE_S = 3
_CELLS_OF_ONE_DEAL = 30 * 16


class Dealer:
    """Turns settings into a `Setup`, or raises `Refusal`."""

    def __init__(self, pool: SolverPool, ready_boards: int) -> None:
        self._pool = pool
        self._ready_boards = ready_boards
        self._stock: dict[Size, list[tuple[Layout, int]]] = {size: [] for size in PRESETS.values()}
        self._taken = asyncio.Event()

    async def setup(self, asked: Settings, caller: Caller) -> Setup:
        """Prepare a game with new settings."""
        return await self._prepare(asked.filled_in(), Layout.from_rows(asked.layout) if asked.layout else None, caller)

    async def again(self, game: Game, caller: Caller) -> Setup:
        """Prepare another game like this one. A chosen layout is played again."""
        return await self._prepare(game.settings, game.layout if game.chosen else None, caller)

    async def keep_stocked(self, caller: Caller) -> None:
        """Keep a few no-guess boards of each preset ready, until cancelled."""
        while True:
            self._taken.clear()
            with suppress(Refusal):
                for size, boards in self._stock.items():
                    while len(boards) < self._ready_boards:
                        boards.append(await self._generate(size, caller))
            await self._taken.wait()

    async def _prepare(self, settings: RoomSettings, chosen: Layout | None, caller: Caller) -> Setup:
        # What a game can cost the server, in floods and snapshots, goes with its area.
        caller.deals.take(max(settings.width * settings.height / _CELLS_OF_ONE_DEAL, 1))
        if settings.deal == "opening" and not mode_of(settings).shared_board:
            # Racers share a layout, so it cannot wait for anyone's first click.
            start = secrets.randbelow(settings.width * settings.height)
            return Setup(new_public_code(), settings, lay_mines(settings, start, SystemRandom()), start=start)
        if settings.deal != "no_guess":
            return Setup(new_public_code(), settings, chosen, chosen=chosen is not None)
        size = Size(settings.width, settings.height, settings.mines)
        self._taken.set()
        layout, start = ready.pop() if (ready := self._stock.get(size)) else await self._generate(size, caller)
        return Setup(new_public_code(), settings, layout, start=start)

    async def _generate(self, size: Size, caller: Caller) -> tuple[Layout, int]:
        grid, chance = Grid(size.width, size.height), Random(secrets.randbits(256))
        try:
            return await self._pool.run(caller, _GENERATE_S, generate, grid, size.mines, chance)
        except (Uncountable, Impossible) as failure:
            excuse = no_board_found(grid, size.mines, certain=isinstance(failure, Impossible))
            raise Refusal("bad_settings", f"{excuse}, or another deal") from None
