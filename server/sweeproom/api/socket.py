"""The socket endpoint: let a client in, find its room, then hand each frame to a session."""

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from sweeproom import metrics
from sweeproom.api.errors import refusal_response
from sweeproom.api.origin import is_foreign
from sweeproom.api.outlets import AsgiOutlet, outlet_for
from sweeproom.api.services import Services
from sweeproom.game.moment import Refusal
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.reading import read_command
from sweeproom.rooms.session import PlayerSession, SpectatorSession
from sweeproom.storage.database import StoreFailure
from sweeproom_protocol.events import CloseCode

_PREFIX = "/ws/"


class Sockets:
    """ASGI middleware that serves `/ws/{code}`.

    As a route, each socket would hold a dozen more layers in memory, and each of its frames would wake them all.
    """

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Serve a socket, or pass on anything else."""
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
        elif scope["path"].startswith(_PREFIX):
            await _serve(WebSocket(scope, receive, send), self._services)
        else:
            await send({"type": "websocket.close"})


async def _serve(socket: WebSocket, services: Services) -> None:
    if is_foreign(socket, services.config.public_url):
        metrics.REFUSALS.labels("foreign_origin").inc()
        return await socket.close()
    caller = services.caller(socket)
    try:
        caller.requests.take()
        services.callers.check_connection(caller)
    except Refusal as refusal:
        return await socket.send_denial_response(refusal_response(refusal))
    services.callers.count_connection(caller, +1)
    try:
        await socket.accept()
        outlet = outlet_for(socket, services.config.max_unsent_bytes)
        try:
            await _visit(socket, outlet, services, caller)
        except (StoreFailure, Refusal):
            outlet.close(CloseCode.TRY_AGAIN, "unavailable")
        await outlet.finish()
    except OSError:
        pass  # The client left during the handshake.
    finally:
        services.callers.count_connection(caller, -1)


async def _visit(socket: WebSocket, outlet: AsgiOutlet, services: Services, caller: Caller) -> None:
    registry, code = services.registry, socket.scope["path"].removeprefix(_PREFIX)
    room = await registry.enter(code)
    if room is None:
        return outlet.close(CloseCode.NO_SUCH_ROOM, "no_such_room")
    try:
        watching = code == room.address.watch_code
        if watching:
            await room.sequencer.be_current()
        if watching and len(room.gallery.audience) >= services.config.max_spectators:
            metrics.REFUSALS.labels("audience_full").inc()
            return outlet.close(CloseCode.TRY_AGAIN, "audience_full")
        if room.closed:
            return outlet.close(CloseCode.TRY_AGAIN, "room_failed")
        session = SpectatorSession(room, outlet, caller) if watching else PlayerSession(room, outlet, caller, code)
        connections = metrics.CONNECTIONS.labels("spectator" if watching else "player")
        connections.inc()
        try:
            while (message := await socket.receive())["type"] == "websocket.receive" and not outlet.closed:
                if not registry.stopping:
                    await session.receive(read_command(message.get("text")))
        finally:
            connections.dec()
            session.end()
    finally:
        registry.leave(room)
