"""The sending side of a connection, and what is sent through it."""

import asyncio
import struct
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, Self

from sweeproom.game.view import Change, Viewer, updates
from sweeproom_protocol.events import Event, Presence

_FINAL_TEXT_FRAME = 0x81


class Parcel(NamedTuple):
    """Events that are encoded once, however many connections they go to."""

    messages: list[bytes]
    framed: bytes
    """The messages as WebSocket frames. A server's frames are not masked, so they suit every connection."""

    @classmethod
    def of(cls, *events: Event) -> Self:
        """Encode events as JSON."""
        messages, framed = [], b""
        for event in events:
            messages.append(message := event.__pydantic_serializer__.to_json(event))
            framed += _header(len(message)) + message
        return cls(messages, framed)

    @classmethod
    def of_text(cls, message: bytes) -> Self:
        """Frame one message that is JSON already."""
        return cls([message], _header(len(message)) + message)

    @classmethod
    def of_changes(cls, changes: Iterable[Change], viewer: Viewer, company: Callable[[], Presence]) -> Self:
        """Encode what one kind of viewer is told of some changes."""
        return cls.of(*[event for change in changes for event in updates(change, viewer, company)])

    @classmethod
    def joined(cls, parcels: Iterable["Parcel"]) -> Self:
        """Put parcels together, to be sent in one write."""
        messages, frames = [], []
        for parcel in parcels:
            messages += parcel.messages
            frames.append(parcel.framed)
        return cls(messages, b"".join(frames))


class Outlet(Protocol):
    """Neither method waits or fails, so no connection can hold up a room."""

    def send(self, parcel: Parcel) -> None:
        """Send messages, unless the connection is closed."""

    def close(self, code: int, reason: str) -> None:
        """Close the connection once what was sent has gone out."""


class Gathering:
    """An outlet that makes one write of all that it is sent in a turn of the loop, such as a diff and its ack."""

    __slots__ = ("_loop", "_outlet", "_parcels")

    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._loop = asyncio.get_running_loop()
        self._parcels: list[Parcel] = []

    def send(self, parcel: Parcel) -> None:
        """Send messages once the code that is running has finished."""
        if not self._parcels:
            self._loop.call_soon(self._flush)
        self._parcels.append(parcel)

    def close(self, code: int, reason: str) -> None:
        """Close the connection once what was sent has gone out."""
        self._flush()
        self._outlet.close(code, reason)

    def _flush(self) -> None:
        if parcels := self._parcels:
            self._parcels = []
            self._outlet.send(Parcel.joined(parcels))


def _header(length: int) -> bytes:
    if length < 126:
        return bytes((_FINAL_TEXT_FRAME, length))
    if length < 1 << 16:
        return struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
