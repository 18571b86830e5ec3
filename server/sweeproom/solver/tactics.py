"""What a bot does next. It is given the game as the protocol shows it to a player, and nothing more."""

from sweeproom.game.board import CLOSED, UNOPENED
from sweeproom.game.grid import Grid
from sweeproom.solver.guess import next_clicks
from sweeproom.solver.position import OutOfTime, Position
from sweeproom_protocol import events
from sweeproom_protocol.commands import Click, Mark
from sweeproom_protocol.settings import RoomSettings


def playable_board(game: events.Game, player: int) -> events.Board | None:
    """Return the board on which this player may move now."""
    if game.status not in ("ready", "playing"):
        return None
    return next((board for board in game.boards if board.player in (None, player) and board.status == "playing"), None)


def next_move(
    game: events.Game, settings: RoomSettings, player: int, last: tuple[int, int], out_of_time: OutOfTime
) -> Click | Mark | None:
    """Choose a move, near the last one as a person would. A mark that is in the way is cleared first."""
    board = playable_board(game, player)
    if board is None or board.rows is None:
        return None
    grid, cells = Grid(settings.width, settings.height), "".join(board.rows)
    if game.start is not None and not cells.strip(UNOPENED):
        choices = [(game.start.x, game.start.y)]
    else:
        choices = [grid.xy(cell) for cell in next_clicks(Position(grid, cells, settings.mines), out_of_time)]
    x, y = min(choices, key=lambda place: (place[0] - last[0]) ** 2 + (place[1] - last[1]) ** 2)
    return Click(game=game.id, x=x, y=y) if board.rows[y][x] == CLOSED else Mark(game=game.id, x=x, y=y, to=".")
