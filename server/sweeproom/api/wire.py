"""Writing ready-made frames straight to a socket, which ASGI has no way to do.

This is the only file that relies on undocumented parts of uvicorn: `scope`, `transport`, `close_sent` and
`run_asgi`. pyproject.toml bounds uvicorn's version for that reason.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

EXTENSION = "sweeproom.wire"
_LINGER_S = 5


class WireProtocol(WebSocketsSansIOProtocol):
    """Offers itself to the endpoint as an ASGI extension."""

    _doomed = False

    async def run_asgi(self) -> None:
        """Run the endpoint, and leave no socket behind."""
        self.scope["extensions"][EXTENSION] = {"wire": self}
        await super().run_asgi()
        del self.scope["extensions"][EXTENSION]
        self.abort_if_stalled()

    def write(self, frames: bytes) -> int:
        """Send whole frames without waiting, and return how many bytes the peer has yet to be sent."""
        if self.close_sent or self.transport.is_closing():
            self.abort_if_stalled()
            return 0
        self.transport.write(frames)
        return self.transport.get_write_buffer_size()

    def abort(self) -> None:
        """Drop the connection and whatever is unsent."""
        self.transport.abort()

    def abort_if_stalled(self) -> None:
        """Bound a close, which otherwise waits for ever on a peer that does not read."""
        if not self._doomed and not self.disconnected and self.transport.get_write_buffer_size():
            self._doomed = True
            self.loop.call_later(_LINGER_S, self.abort)

    def shutdown(self) -> None:
        """Close with 1012, and wait for no peer that does not read."""
        if not self.transport.is_closing():
            super().shutdown()
        if self.transport.get_write_buffer_size():
            self.abort()
