"""What a client sends over the socket."""

from typing import Annotated, Literal

from pydantic import Field

from sweeproom_protocol._base import Incoming, Name
from sweeproom_protocol.settings import Settings


class _Command(Incoming):
    id: int | None = None
    """A command with an id gets exactly one `ack` or `error` with that id, in the order sent."""
    game: str | None = None
    """The game that the sender is looking at. The command is refused if that is not the current one."""


class _AtCell(_Command):
    x: int
    y: int


class Hello(_Command):
    """A player's first message: take a new seat, or return to the one that `token` belongs to."""

    type: Literal["hello"] = "hello"
    name: Name | None = None
    token: str | None = None
    bot: bool = False
    """Declares that a program is playing. Its wins are not ranked."""


class Click(_AtCell):
    """Open a closed cell."""

    type: Literal["click"] = "click"


class Mark(_AtCell):
    """Set a closed cell's mark."""

    type: Literal["mark"] = "mark"
    to: Literal["M", "?", "."] | None = None
    """Without it the mark steps from blank to M to ? to blank."""


class Chord(_AtCell):
    """Open the unmarked cells around a number that has as many marks around it."""

    type: Literal["chord"] = "chord"


class Reset(_Command):
    """Deal a new game, with the room's settings or with new ones."""

    type: Literal["reset"] = "reset"
    settings: Settings | None = None


class Sign(_Command):
    """Put a name on one's own top-ten entry."""

    type: Literal["sign"] = "sign"
    game: str
    """The game that was won. It may be an earlier one."""
    name: Name


class Hint(_Command):
    """Co-op: ask for a safe cell, or else the best guess. The game is then unranked."""

    type: Literal["hint"] = "hint"


class Sync(_Command):
    """Do nothing. The ack shows that the connection is alive and that earlier commands are answered."""

    type: Literal["sync"] = "sync"


Command = Annotated[Hello | Click | Mark | Chord | Reset | Sign | Hint | Sync, Field(discriminator="type")]
