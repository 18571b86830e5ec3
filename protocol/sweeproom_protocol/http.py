"""The bodies of HTTP answers."""

from datetime import datetime
from typing import Literal

from sweeproom_protocol._base import Outgoing
from sweeproom_protocol.events import Run
from sweeproom_protocol.settings import RoomSettings

MoveKind = Literal["click", "mark", "chord", "bomb", "start"]
Unranked = Literal["mode", "chosen_board", "custom_size", "lives", "together", "bot", "hint", "too_easy"]


class Problem(Outgoing):
    """The body of every error."""

    detail: str
    """The cause, in plain words."""


class Health(Outgoing):
    """The answer of a health check that passed."""

    status: Literal["ok"] = "ok"
    version: str


class CreatedRoom(Outgoing):
    """The ways into a new room."""

    play_code: str
    watch_code: str
    host_token: str
    play_url: str
    watch_url: str


class TopScore(Outgoing):
    """One line of a top ten."""

    name: str
    elapsed_ms: int
    game: str
    won_at: datetime


class TopTen(Outgoing):
    """The fastest wins, and of equal times the earlier first."""

    scores: list[TopScore]


class Stats(Outgoing):
    """How much work a layout is."""

    bbbv: int
    """3BV: the fewest clicks that clear the board without chords."""
    openings: int
    islands: int


class Move(Outgoing):
    """One move that changed a board."""

    kind: MoveKind
    """`start` is the opening that the server makes for each racer."""
    player: int
    board: int
    x: int
    y: int
    elapsed_ms: int
    cells: list[Run]


class GameRecord(Outgoing):
    """A game that is over."""

    id: str
    settings: RoomSettings
    layout: list[str]
    elapsed_ms: int
    ended_at: datetime
    winners: list[int]
    unranked: Unranked | None
    """Why a win cannot enter a top ten. Null for a win that can, and for a game that nobody won."""
    stats: Stats
    moves: list[Move]
