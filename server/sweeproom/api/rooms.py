"""Making rooms, and finding public ones."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from sweeproom.api.errors import problems
from sweeproom.api.services import Calling, Served
from sweeproom_protocol.http import CreatedRoom, LiveRooms
from sweeproom_protocol.settings import Settings

_MOST_LISTED = 100

router = APIRouter(tags=["rooms"])


@router.post("/api/rooms", status_code=201, responses=problems(413, 422, 503))
async def create_room(
    request: Request, services: Served, caller: Calling, settings: Annotated[Settings | None, Body()] = None
) -> CreatedRoom:
    """Make a room. No settings at all is the classic game."""
    keys, base = await services.registry.create(settings or Settings(), caller), services.base_url(request)
    return CreatedRoom(
        **keys._asdict(), play_url=f"{base}/play/{keys.play_code}", watch_url=f"{base}/watch/{keys.watch_code}"
    )


@router.get("/api/rooms")
async def list_rooms(services: Served) -> LiveRooms:
    """List the public rooms that have a player online."""
    rooms = sorted(services.registry.public_rooms(), key=lambda room: (-room.spectators, room.watch_code))
    return LiveRooms(rooms=rooms[:_MOST_LISTED])
