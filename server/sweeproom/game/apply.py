"""Folding facts into a state. No rule is checked here: facts have already happened."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from sweeproom.game import facts
from sweeproom.game.board import CLOSED, Board, count_numbers, overwrite
from sweeproom.game.layout import Layout
from sweeproom.game.state import Game, Lobby, RoomState, Seat


def apply(state: RoomState | None, happened: Iterable[facts.Fact], at: int) -> RoomState:
    """Return the state after some facts. With no state, the first fact must be `Dealt`."""
    for fact in happened:
        if isinstance(fact, facts.Dealt):
            state = RoomState(fact.lobby, Game(fact.game, fact.settings, fact.chosen, fact.start))
        elif state is not None:
            state = _apply(state, fact, at)
    if state is None:
        raise ValueError("a room's history begins with a deal")
    return state


def _apply(state: RoomState, fact: facts.Fact, at: int) -> RoomState:
    lobby, game = state.lobby, state.game
    match fact:
        case facts.Moved():
            game = _moved(game, fact, at)
        case facts.Seated(seat):
            lobby = _seated(lobby, seat)
        case facts.MinesLaid(rows):
            game = replace(game, layout=Layout.from_rows(rows))
        case facts.BoardsSet(players):
            blank = CLOSED * len(game.grid.cells)
            game = replace(game, boards=tuple(Board(player, blank, game.settings.lives) for player in players))
        case facts.Began():
            game = replace(game, status="playing", began_at=at)
        case facts.Hinted():
            game = replace(game, hinted=True)
        case facts.BoardEnded(index, status):
            game = replace(game, boards=_with_board(game, index, replace(game.boards[index], status=status)))
        case facts.Ended(winners, elapsed_ms):
            game = replace(game, status="over", winners=winners, final_ms=elapsed_ms, unranked=fact.unranked)
        case facts.Dealt():
            raise AssertionError("a deal replaces the state")
        case _:
            assert_never(fact)
    return RoomState(lobby, game)


def _seated(lobby: Lobby, seat: Seat) -> Lobby:
    seats = {old.player: old for old in lobby.seats} | {seat.player: seat}
    return replace(lobby, seats=tuple(seats.values()), next_player=max(lobby.next_player, seat.player + 1))


def _moved(game: Game, move: facts.Moved, at: int) -> Game:
    board = game.boards[move.board]
    board = replace(
        board,
        cells=overwrite(board.cells, zip(move.changed, move.shown, strict=True)),
        lives=move.lives,
        cleared=board.cleared + count_numbers(move.shown),
    )
    return replace(game, boards=_with_board(game, move.board, board), moved_at={**game.moved_at, move.player: at})


def _with_board(game: Game, index: int, board: Board) -> tuple[Board, ...]:
    return (*game.boards[:index], board, *game.boards[index + 1 :])
