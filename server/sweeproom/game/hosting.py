"""What a host can do, and who the host is."""

from sweeproom.game.facts import Fact, HostChanged, InviteReplaced, Locked, Unseated
from sweeproom.game.modes import mode_of
from sweeproom.game.moment import Moment, Refusal
from sweeproom.game.seating import add_seat, is_full
from sweeproom.game.state import CREATOR, Lobby, RoomState, Seat
from sweeproom_protocol.commands import AddBot, Kick, Lock

Hosting = Kick | Lock | AddBot

_HOST_AWAY_MS = 30_000
_MOST_BOTS = 7


def check_host(state: RoomState, player: int) -> None:
    """Refuse anyone but the host."""
    if player != state.lobby.host:
        raise Refusal("not_allowed", "Only the host can do that.")


def host(state: RoomState, player: int, command: Hosting, moment: Moment) -> list[Fact]:
    """Carry out a host's command."""
    check_host(state, player)
    if isinstance(command, Lock):
        return [] if command.locked == state.lobby.locked else [Locked(command.locked)]
    if isinstance(command, AddBot):
        return _add_bot(state, command, moment)
    if command.player in (player, CREATOR):
        raise Refusal("not_allowed", "Neither the host nor the room's creator can be removed.")
    if state.lobby.seat(command.player) is None:
        raise Refusal("not_allowed", "There is no such player.")
    return [Unseated(command.player), *mode_of(state.game.settings).give_up(state, command.player, moment)]


def replace_invite(state: RoomState, player: int, play_code: str) -> list[Fact]:
    """Make this the only code that gives new seats."""
    check_host(state, player)
    return [InviteReplaced(play_code)]


def pass_host(lobby: Lobby, online: tuple[int, ...], host_away_ms: int) -> list[Fact]:
    """Give the role to the creator if they are here, or else after a while to the person who has been longest."""
    if CREATOR in online:
        return [] if lobby.host == CREATOR else [HostChanged(CREATOR)]
    if lobby.host in online or host_away_ms < _HOST_AWAY_MS:
        return []
    people = [player for player in online if (seat := lobby.seat(player)) and not seat.bot]
    return [HostChanged(people[0])] if people else []


def _add_bot(state: RoomState, command: AddBot, moment: Moment) -> list[Fact]:
    lobby = state.lobby
    if is_full(state, moment.online):
        raise Refusal("not_allowed", "The room is full.")
    if sum(seat.pace is not None for seat in lobby.seats) >= _MOST_BOTS:
        raise Refusal("not_allowed", f"A room takes {_MOST_BOTS} of the server's bots.")
    # No token hashes to the empty string, so nobody can take this seat over.
    seat = Seat(lobby.next_player, f"{command.pace.title()} bot {lobby.next_player}", "", bot=True, pace=command.pace)
    return add_seat(state, seat, moment.online)
