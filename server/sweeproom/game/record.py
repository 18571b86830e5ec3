"""A finished game, told move by move."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from sweeproom.game.apply import apply
from sweeproom.game.board import overwrite
from sweeproom.game.facts import Fact, Moved
from sweeproom.game.layout import Layout
from sweeproom.game.state import Game, RoomState
from sweeproom.game.statistics import Workload
from sweeproom.game.view import runs
from sweeproom_protocol import http


@dataclass(frozen=True, slots=True)
class History:
    """A game's final state and the moves that led there, each with the game's clock."""

    game: Game
    layout: Layout
    moves: list[tuple[int, Moved]]
    ended_at: int

    @classmethod
    def of(cls, timed_facts: Iterable[tuple[int, Fact]]) -> Self:
        """Fold one game's facts, from its deal to its end."""
        state: RoomState | None = None
        moves, at = [], 0
        for at, fact in timed_facts:
            state = apply(state, [fact], at)
            if isinstance(fact, Moved):
                moves.append((state.game.elapsed_ms(at), fact))
        if state is None or state.game.layout is None:
            raise ValueError("these facts are not a finished game")
        return cls(state.game, state.game.layout, moves, at)


def game_record(history: History) -> http.GameRecord:
    """Return what anyone with the game's id may read."""
    game, workload = history.game, Workload.of(history.layout)
    return http.GameRecord(
        id=game.id,
        settings=game.settings,
        layout=history.layout.rows(),
        elapsed_ms=game.elapsed_ms(history.ended_at),
        ended_at=datetime.fromtimestamp(history.ended_at / 1000, UTC),
        winners=list(game.winners),
        unranked=game.unranked,
        stats=http.Stats(bbbv=workload.bbbv, openings=len(workload.openings), islands=workload.islands),
        moves=_moves(history),
    )


def _moves(history: History) -> list[http.Move]:
    grid = history.layout.grid
    boards = ["." * len(grid.cells)] * len(history.game.boards)
    told = []
    for elapsed_ms, move in history.moves:
        before = boards[move.board]
        boards[move.board] = overwrite(before, zip(move.changed, move.shown, strict=True))
        x, y = grid.xy(move.cell)
        cells = runs(grid.width, before, boards[move.board])
        told.append(
            http.Move(
                kind=move.kind, player=move.player, board=move.board, x=x, y=y, elapsed_ms=elapsed_ms, cells=cells
            )
        )
    return told
