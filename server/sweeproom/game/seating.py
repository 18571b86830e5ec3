"""Who may sit in a room."""

from collections.abc import Collection
from dataclasses import replace

from sweeproom.game.decide import mode_of
from sweeproom.game.facts import Fact, Seated
from sweeproom.game.state import CREATOR, Lobby, RoomState, Seat
from sweeproom_protocol.commands import Hello


class NotAdmitted(Exception):
    """A `hello` that gets no seat. The message is the socket's close reason, one word for programs to read."""


def new_lobby(play_code: str, watch_code: str, host_token_hash: str) -> Lobby:
    """Return the lobby of a new room, with a seat kept for its creator."""
    return Lobby(play_code, watch_code, (Seat(CREATOR, _default_name(CREATOR), host_token_hash),))


def admit(state: RoomState, hello: Hello, token_hash: str, online: Collection[int]) -> list[Fact]:
    """Give a player their seat again, or a new one if they brought no token."""
    lobby = state.lobby
    if seat := lobby.seat_with(token_hash):
        # A seat that has declared a bot stays one, or a bot could finish a game as a person.
        updated = replace(seat, name=hello.name or seat.name, bot=seat.bot or hello.bot)
        return [] if updated == seat else [Seated(updated)]
    if hello.token is not None:
        raise NotAdmitted("unknown_token")
    _check_space(state, online)
    player = lobby.next_player
    return [Seated(Seat(player, hello.name or _default_name(player), token_hash, hello.bot))]


def seat_for(state: RoomState, token_hash: str, online: Collection[int]) -> int:
    """Return the player who may come online with this token."""
    seat = state.lobby.seat_with(token_hash)
    if seat is None:
        raise NotAdmitted("unknown_token")
    if seat.player not in online and seat.player != CREATOR:
        _check_space(state, online)
    return seat.player


def _check_space(state: RoomState, online: Collection[int]) -> None:
    if len(online) >= mode_of(state.game.settings).capacity:
        raise NotAdmitted("full")


def _default_name(player: int) -> str:
    return f"Player {player}"
