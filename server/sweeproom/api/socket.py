"""The socket endpoint: find the room, then hand each frame to a session."""

import asyncio

from starlette.websockets import WebSocket

from sweeproom.api.origin import is_foreign
from sweeproom.api.outlets import AsgiOutlet, outlet_for
from sweeproom.api.services import services_of
from sweeproom.rooms.reading import read_command
from sweeproom.rooms.registry import Registry
from sweeproom.rooms.room import Room
from sweeproom.rooms.session import PlayerSession, Session, SpectatorSession
from sweeproom.storage.database import StoreFailure
from sweeproom_protocol.events import CloseCode

_HELLO_TIMEOUT_S = 10


async def endpoint(socket: WebSocket) -> None:
    """Serve `/ws/{code}`."""
    services = await services_of(socket)
    if is_foreign(socket, services.config.public_url):
        await socket.close()
        return
    await socket.accept()
    outlet, registry, code = outlet_for(socket), services.registry, socket.path_params["code"]
    try:
        room = await registry.enter(code)
    except StoreFailure:
        outlet.close(CloseCode.TRY_AGAIN, "unavailable")
    else:
        if room is None:
            outlet.close(CloseCode.NO_SUCH_ROOM, "no_such_room")
        else:
            try:
                await _converse(socket, outlet, registry, _session(room, code, outlet))
            finally:
                registry.leave(room)
    await outlet.finish()


def _session(room: Room, code: str, outlet: AsgiOutlet) -> Session:
    if code == room.address.watch_code:
        return SpectatorSession(room, outlet)
    session = PlayerSession(room, outlet, code)

    def hang_up_if_silent() -> None:
        if session.player is None:
            outlet.close(CloseCode.NO_HELLO, "no_hello")

    asyncio.get_running_loop().call_later(_HELLO_TIMEOUT_S, hang_up_if_silent)
    return session


async def _converse(socket: WebSocket, outlet: AsgiOutlet, registry: Registry, session: Session) -> None:
    try:
        while (message := await socket.receive())["type"] == "websocket.receive" and not outlet.closed:
            if not registry.stopping:
                await session.receive(read_command(message.get("text")))
    finally:
        session.end()
