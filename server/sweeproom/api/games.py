"""Games that are over."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException

from sweeproom.api.errors import problems
from sweeproom.api.services import Served
from sweeproom.game.record import History, game_record
from sweeproom.rooms.codes import well_formed
from sweeproom_protocol.http import GameRecord

router = APIRouter(tags=["games"], responses=problems(404, 422, 503))


async def _finished_game(services: Served, game: str) -> History:
    history = await services.store.games.history(game) if well_formed(game) else None
    if history is None:
        raise HTTPException(404, "There is no finished game with this id. It may still be running, or have expired.")
    return history


Finished = Annotated[History, Depends(_finished_game)]


@router.get("/api/games/{game}")
def get_game(history: Finished) -> GameRecord:
    """Return a finished game: its layout, its statistics and every move."""
    return game_record(history)
