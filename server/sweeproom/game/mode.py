"""The one interface behind which each way of playing lives."""

from abc import ABC, abstractmethod

from sweeproom.game.facts import Fact
from sweeproom.game.moment import Moment
from sweeproom.game.state import RoomState
from sweeproom_protocol.commands import Chord, Click, Mark

Play = Click | Mark | Chord


class Mode(ABC):
    """The rules of one mode. Outside these classes, nothing asks which mode a room plays."""

    capacity = 16
    """How many players may be online at once."""
    shared_board = True
    """Whether everyone plays on one board, which is there from the deal."""
    gives_hints = False

    @abstractmethod
    def play(self, state: RoomState, player: int, command: Play, moment: Moment) -> list[Fact]:
        """Return what a player's command leads to, or raise `Refusal`."""
