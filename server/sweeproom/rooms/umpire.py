"""What happens in a room without anyone asking: deadlines, and a change of host."""

import asyncio
from collections.abc import Callable

from sweeproom.game.decide import overdue
from sweeproom.game.facts import Fact
from sweeproom.game.hosting import pass_host
from sweeproom.game.moment import Moment
from sweeproom.game.state import RoomState
from sweeproom.rooms.clock import Clock
from sweeproom.rooms.sequencer import Decision, Proposal, Sequencer

_LONGEST_BLINK_MS = 3000


class Umpire:
    """Its rulings are proposals like any other: they do nothing unless they are still due when decided."""

    def __init__(self, sequencer: Sequencer, clock: Clock, online: Callable[[], tuple[int, ...]]) -> None:
        self._sequencer = sequencer
        self._clock = clock
        self._online = online
        self._timer: asyncio.TimerHandle | None = None
        self._host, self._host_seen_at = sequencer.head.state.lobby.host, clock.now()
        self._looked_at = clock.now()
        self._waiting: set[Decision] = set()

    def set_alarm(self) -> None:
        """Act on the game's deadline, now or when it comes."""
        self.stop()
        remaining_ms = self._sequencer.head.state.game.remaining_ms(self._clock.now())
        if remaining_ms == 0:
            self._propose(overdue)
        elif remaining_ms is not None:
            self._timer = asyncio.get_running_loop().call_later(remaining_ms / 1000, self.set_alarm)

    def beat(self) -> None:
        """Once a second: look for the host, and try again a deadline that could not be stored."""
        self.set_alarm()
        lobby, online, now = self._sequencer.head.state.lobby, self._online(), self._clock.now()
        # Time in which this node was cut off or paused, and so did not look, is no absence.
        if lobby.host in online or lobby.host != self._host or now - self._looked_at > _LONGEST_BLINK_MS:
            self._host, self._host_seen_at = lobby.host, now
        self._looked_at = now
        if online and pass_host(lobby, online, now - self._host_seen_at):
            self._propose(self._pass_host)

    def stop(self) -> None:
        """Switch the alarm off."""
        if self._timer is not None:
            self._timer.cancel()

    def _pass_host(self, state: RoomState, moment: Moment) -> list[Fact]:
        away_ms = moment.now - self._host_seen_at if state.lobby.host == self._host else 0
        return pass_host(state.lobby, moment.online, away_ms)

    def _propose(self, decision: Decision) -> None:
        if decision not in self._waiting:
            self._waiting.add(decision)
            self._sequencer.propose(Proposal(None, decision, lambda _: self._waiting.discard(decision)))
