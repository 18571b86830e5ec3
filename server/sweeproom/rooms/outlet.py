"""The sending side of a connection, and what is sent through it."""

import struct
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, Self

from sweeproom.game.view import Change, Viewer, updates
from sweeproom_protocol.events import Event, Presence

_FINAL_TEXT_FRAME = 0x81


class Parcel:
    """Events that are encoded once, however many connections they go to."""

    __slots__ = ("_framed", "messages")

    def __init__(self, messages: list[bytes]) -> None:
        self.messages = messages
        self._framed: bytes | None = None

    @classmethod
    def of(cls, *events: Event) -> Self:
        """Encode events as JSON."""
        return cls([event.__pydantic_serializer__.to_json(event) for event in events])

    @classmethod
    def of_changes(cls, changes: Iterable[Change], viewer: Viewer, company: Callable[[], Presence]) -> Self:
        """Encode what one kind of viewer is told of some changes."""
        return cls.of(*(event for change in changes for event in updates(change, viewer, company)))

    @classmethod
    def joined(cls, parcels: Sequence["Parcel"]) -> Self:
        """Put parcels together, to be sent in one write."""
        whole = cls([message for parcel in parcels for message in parcel.messages])
        whole._framed = b"".join([parcel.framed for parcel in parcels])
        return whole

    @property
    def framed(self) -> bytes:
        """The messages as WebSocket frames. A server's frames are not masked, so they suit every connection."""
        if self._framed is None:
            self._framed = b"".join([_header(len(message)) + message for message in self.messages])
        return self._framed


class Outlet(Protocol):
    """Neither method waits or fails, so no connection can hold up a room."""

    def send(self, parcel: Parcel) -> None:
        """Send messages, unless the connection is closed."""

    def close(self, code: int, reason: str) -> None:
        """Close the connection once what was sent has gone out."""


def _header(length: int) -> bytes:
    if length < 126:
        return bytes((_FINAL_TEXT_FRAME, length))
    if length < 1 << 16:
        return struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
