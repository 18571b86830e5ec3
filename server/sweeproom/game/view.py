"""What a viewer may see: the one filter between a state, which holds the mines, and a socket.

Events are found by comparing two states, not by reading facts, so a snapshot with its later events always equals a
fresh snapshot. The layout is read in one place, `_cells`, and only once the game is over.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sweeproom.game.board import BLAST, FOUND, MARKED, Board, with_mines_shown
from sweeproom.game.facts import Step
from sweeproom.game.grid import Grid
from sweeproom.game.state import Game, Lobby, RoomState
from sweeproom_protocol import events


@dataclass(frozen=True, slots=True)
class Change:
    """One committed step, as the states on either side of it."""

    before: RoomState
    after: RoomState
    step: Step
    seq: int
    at: int


def presence(lobby: Lobby, online: Collection[int], spectators: int) -> events.Presence:
    """Return who is in a room."""
    players = [
        events.Player(
            id=seat.player, name=seat.name, host=seat.player == lobby.host, online=seat.player in online, bot=seat.bot
        )
        for seat in lobby.seats
    ]
    return events.Presence(players=players, spectators=spectators)


def snapshot(state: RoomState, seq: int, now: int, company: events.Presence) -> events.Snapshot:
    """Return the whole room."""
    return events.Snapshot(seq=seq, settings=state.game.settings, game=game_view(state, now), **_fields(company))


def game_view(state: RoomState, now: int) -> events.Game:
    """Return the current game."""
    game = state.game
    boards = [
        events.Board(player=board.player, rows=game.grid.rows(_cells(game, board)), **_counters(game, board))
        for board in game.boards
    ]
    start = None if game.start is None else point(game.grid, game.start)
    return events.Game(id=game.id, start=start, boards=boards, **_progress(state, now))


def updates(change: Change) -> list[events.Event]:
    """Return the events that take a viewer across a change."""
    old, new = change.before.game, change.after.game
    if old.id != new.id:
        return [events.NewGame(seq=change.seq, settings=new.settings, game=game_view(change.after, change.at))]
    ending = new.status == "over" and old.status != "over"
    found: list[events.Event] = [
        _diff(change, index) for index, board in enumerate(old.boards) if ending or board is not new.boards[index]
    ]
    if (progress := _progress(change.after, change.at)) != _progress(change.before, change.at):
        found.append(events.Status(seq=change.seq, game=new.id, **progress))
    return found


def tick(game: Game, now: int) -> events.Tick:
    """Return the game's clock."""
    return events.Tick(game=game.id, elapsed_ms=game.elapsed_ms(now))


def point(grid: Grid, cell: int) -> events.Cell:
    """Return a cell as the protocol writes it."""
    x, y = grid.xy(cell)
    return events.Cell(x=x, y=y)


def runs(width: int, old: str, new: str) -> list[events.Run]:
    """Return one run for each row that differs, from its first changed cell to its last."""
    found = []
    for row_start in range(0, len(new), width):
        first, end = row_start, row_start + width
        if old[first:end] != new[first:end]:
            while old[first] == new[first]:
                first += 1
            while old[end - 1] == new[end - 1]:
                end -= 1
            found.append(events.Run(x=first - row_start, y=row_start // width, v=new[first:end]))
    return found


def _diff(change: Change, index: int) -> events.Diff:
    old, new = change.before.game, change.after.game
    board = new.boards[index]
    return events.Diff(
        seq=change.seq,
        game=new.id,
        board=index,
        by=change.step.by,
        cells=runs(new.settings.width, _cells(old, old.boards[index]), _cells(new, board)),
        elapsed_ms=new.elapsed_ms(change.at),
        **_counters(new, board),
    )


def _cells(game: Game, board: Board) -> str:
    if game.status == "over" and game.layout is not None:
        return with_mines_shown(game.layout, board.cells)
    return board.cells


def _counters(game: Game, board: Board) -> dict[str, Any]:
    accounted = board.cells.count(MARKED) + board.cells.count(BLAST) + board.cells.count(FOUND)
    mines_left = 0 if board.status == "won" else game.settings.mines - accounted
    return {"status": board.status, "mines_left": mines_left, "lives": board.lives, "cleared": board.cleared}


def _progress(state: RoomState, now: int) -> dict[str, Any]:
    game = state.game
    return {
        "status": game.status,
        "elapsed_ms": game.elapsed_ms(now),
        "turn": None,
        "scores": [],
        "winners": game.winners,
    }


def _fields(company: events.Presence) -> dict[str, Any]:
    return {name: value for name, value in company if name != "type"}
