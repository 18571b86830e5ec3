"""From a command to facts. Each function returns what happens, which may be nothing, or raises `Refusal`."""

from sweeproom.game.coop import Coop
from sweeproom.game.dealing import Setup
from sweeproom.game.facts import BoardsSet, Dealt, Fact, Hinted, MinesLaid
from sweeproom.game.mode import Mode, Play
from sweeproom.game.moment import Moment, Refusal
from sweeproom.game.state import Game, Lobby, RoomState
from sweeproom_protocol.settings import RoomSettings

_MODES: dict[str, Mode] = {"coop": Coop()}


def mode_of(settings: RoomSettings) -> Mode:
    """Return the rules that these settings ask for."""
    return _MODES[settings.mode]


def decide(state: RoomState, player: int, command: Play, moment: Moment) -> list[Fact]:
    """Carry out a seated player's command."""
    check_current(state.game, command.game)
    return mode_of(state.game.settings).play(state, player, command, moment)


def check_current(game: Game, seen: str | None) -> None:
    """Refuse a command that was meant for an earlier game."""
    if seen is not None and seen != game.id:
        raise Refusal("stale_game", "That was meant for a game that has been replaced.")


def check_reset(state: RoomState, player: int, seen: str | None) -> None:
    """Refuse a reset that would let a guest wreck a running game."""
    check_current(state.game, seen)
    if state.game.running and player != state.lobby.host:
        raise Refusal("not_allowed", "Only the host can restart a game that is running.")


def note_hint(state: RoomState, seen: str | None) -> list[Fact]:
    """Record that a hint is given, if this game allows one."""
    check_current(state.game, seen)
    if not mode_of(state.game.settings).gives_hints:
        raise Refusal("not_allowed", "Hints are for co-op games.")
    if state.game.status == "over":
        raise Refusal("not_playing", "This game is over.")
    return [] if state.game.hinted else [Hinted()]


def deal(lobby: Lobby, setup: Setup) -> list[Fact]:
    """Put a new game on the table."""
    happened: list[Fact] = [Dealt(setup.game, setup.settings, lobby, setup.chosen, setup.start)]
    if setup.layout is not None:
        happened.append(MinesLaid(tuple(setup.layout.rows())))
    if mode_of(setup.settings).shared_board:
        happened.append(BoardsSet((None,)))
    return happened
