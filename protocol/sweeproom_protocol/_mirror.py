"""Keeping a snapshot up to date with the events that follow it."""

from typing import TypeVar

from pydantic import BaseModel

from sweeproom_protocol.events import Board, Diff, Event, NewGame, Presence, Snapshot, Status, Tick

Model = TypeVar("Model", bound=BaseModel)


def applied(room: Snapshot, event: Event) -> Snapshot:
    """Return the room after an event."""
    match event:
        case Snapshot():
            return event
        case NewGame() | Presence():
            return _with_fields_of(room, event)
        case Status() | Tick() | Diff():
            if isinstance(event, Diff):
                boards = list(room.game.boards)
                boards[event.board] = _board_after(boards[event.board], event)
                game = room.game.model_copy(update={"boards": boards, "elapsed_ms": event.elapsed_ms})
            else:
                game = _with_fields_of(room.game, event)
            return room.model_copy(update={"game": game, "seq": getattr(event, "seq", room.seq)})
    return room


def _board_after(board: Board, diff: Diff) -> Board:
    rows = board.rows and list(board.rows)
    if rows:
        for run in diff.cells:
            rows[run.y] = rows[run.y][: run.x] + run.v + rows[run.y][run.x + len(run.v) :]
    return _with_fields_of(board, diff).model_copy(update={"rows": rows, "owners": board.owners | diff.owners})


def _with_fields_of(model: Model, event: BaseModel) -> Model:
    shared = type(model).model_fields.keys() - {"type"}
    return model.model_copy(update={name: value for name, value in event if name in shared})
