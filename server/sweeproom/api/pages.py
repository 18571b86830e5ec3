"""The web client's pages and files."""

import mimetypes
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template

import segno
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from sweeproom.api.errors import problems
from sweeproom.api.services import Served
from sweeproom.rooms.codes import well_formed

_PACKAGED = Path(__file__).parents[1] / "web"
# An editable install has no packaged copy, and serves the checkout's.
_WEB = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "web"
# Only the page's script reads the code. As an argument it would make OpenAPI promise a 422 that cannot happen.
_CODE = {"parameters": [{"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}]}

router = APIRouter(tags=["pages"], default_response_class=HTMLResponse)


class _Svg(Response):
    media_type = "image/svg+xml"


def assets() -> StaticFiles:
    """Return the app that serves scripts, styles and icons."""
    # Windows' registry may call these plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    return StaticFiles(directory=_WEB)


@router.get("/")
async def new_game_page(request: Request, services: Served) -> str:
    """Start a classic game in a new room."""
    return _page(request, services, "room", "Sweeproom", "Play Minesweeper alone or together, and watch it live.")


@router.get("/play/{code}", openapi_extra=_CODE)
async def invite_page(request: Request, services: Served) -> str:
    """Take a seat in a room."""
    return _page(request, services, "room", "Join my game · Sweeproom", "You are invited to a game of Minesweeper.")


@router.get("/play/{code}/qr.svg", response_class=_Svg, responses=problems(404), openapi_extra=_CODE)
def invite_qr_code(request: Request, services: Served) -> Response:
    """Draw an invite link as a QR code."""
    if not well_formed(code := request.path_params["code"]):
        raise HTTPException(404, "That is not a play code.")
    image = BytesIO()
    segno.make_qr(f"{services.base_url(request)}/play/{code}").save(image, kind="svg", light="#fff", omitsize=True)
    return _Svg(image.getvalue())


@router.get("/room/{code}", openapi_extra=_CODE)
async def seat_page(request: Request, services: Served) -> str:
    """Return to the seat that this browser has in the room with this watch code, or else watch."""
    return _page(request, services, "room", "Sweeproom", "Watch a game of Minesweeper, live.")


@router.get("/watch")
async def live_rooms_page(request: Request, services: Served) -> str:
    """List the public rooms."""
    return _page(request, services, "watch", "Watch · Sweeproom", "Games of Minesweeper that are being played now.")


@router.get("/watch/{code}", openapi_extra=_CODE)
async def watch_page(request: Request, services: Served) -> str:
    """Watch a room."""
    return _page(request, services, "room", "Watch live · Sweeproom", "Watch a game of Minesweeper, live.")


@router.get("/game/{code}", openapi_extra=_CODE)
async def replay_page(request: Request, services: Served) -> str:
    """Replay a finished game."""
    return _page(
        request, services, "replay", "Replay · Sweeproom", "A game of Minesweeper, move by move, with the odds."
    )


def _page(request: Request, services: Served, script: str, title: str, description: str) -> str:
    # Links are relative, so the pages work under any sub-path without being told of it.
    root = "../" * (request.url.path.count("/") - 1) or "./"
    shell = Template((_WEB / "page.html").read_text(encoding="utf-8"))
    base = escape(services.base_url(request))
    return shell.substitute(root=root, base=base, script=script, title=title, description=description)
