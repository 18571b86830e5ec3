"""One connection's conversation with a room."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from sweeproom.game import decide
from sweeproom.game.facts import Fact
from sweeproom.game.hosting import replace_invite
from sweeproom.game.moment import Moment, Refusal
from sweeproom.game.seating import NotAdmitted, admit
from sweeproom.game.state import RoomState
from sweeproom.game.view import game_view
from sweeproom.rooms import codes
from sweeproom.rooms.outlet import Outlet, Parcel
from sweeproom.rooms.pointers import pointing
from sweeproom.rooms.reading import Unreadable
from sweeproom.rooms.replies import Replies, answer
from sweeproom.rooms.room import Room
from sweeproom.rooms.sequencer import Proposal
from sweeproom.solver.hint import advise
from sweeproom.storage.database import StoreFailure
from sweeproom_protocol.commands import Command, Cursor, Hello, Hint, Ping, ReplaceInvite, Reset, Sign, Sync
from sweeproom_protocol.events import CloseCode, NoSeat

_HINT_S = 2


class Session(ABC):
    """What the socket endpoint drives."""

    __slots__ = ("_outlet", "_room")

    def __init__(self, room: Room, outlet: Outlet) -> None:
        self._room = room
        self._outlet = outlet

    @abstractmethod
    async def receive(self, command: Command | Unreadable) -> None:
        """Take the next command."""

    @abstractmethod
    def end(self) -> None:
        """Leave the room."""


class SpectatorSession(Session):
    """A connection that sees and changes nothing."""

    __slots__ = ()

    def __init__(self, room: Room, outlet: Outlet) -> None:
        super().__init__(room, outlet)
        room.gallery.admit(outlet)

    async def receive(self, command: Command | Unreadable) -> None:
        """Ignore a greeting, and refuse all else."""
        refusal: Refusal | None = Refusal("read_only", "A watch link cannot change anything.")
        if isinstance(command, Unreadable):
            refusal = command.refusal
        elif isinstance(command, Hello):
            refusal = None
        answer(self._outlet, command.id, refusal)

    def end(self) -> None:
        """Leave the audience."""
        self._room.gallery.audience.remove(self._outlet)


class PlayerSession(Session):
    """A connection that takes a seat and plays."""

    __slots__ = ("_code", "_replies", "player")

    def __init__(self, room: Room, outlet: Outlet, code: str) -> None:
        super().__init__(room, outlet)
        self._code = code
        self._replies = Replies(outlet)
        self.player: int | None = None

    async def receive(self, command: Command | Unreadable) -> None:
        """Queue a move without waiting for it, or see a slower command through."""
        player = self.player
        if self._room.closed:
            self._outlet.close(CloseCode.TRY_AGAIN, "room_failed")
        elif isinstance(command, Unreadable):
            self._replies.owe(command.id).settle(command.refusal)
        elif player is None:
            await self._greet(command)
        elif isinstance(command, Hello):
            self._replies.owe(command.id).settle(Refusal("not_allowed", "This connection has a seat already."))
        elif isinstance(command, Sync):
            self._replies.owe(command.id).settle(None)
        elif isinstance(command, Reset):
            await self._see_through(command.id, lambda: self._reset(player, command))
        elif isinstance(command, Hint):
            await self._see_through(command.id, lambda: self._hint(player, command))
        elif isinstance(command, Sign):
            await self._see_through(command.id, lambda: self._sign(player, command))
        elif isinstance(command, ReplaceInvite):
            code = codes.replacement_for(self._code)
            settle = self._replies.owe(command.id).settle
            self._room.sequencer.propose(Proposal(player, lambda state, _: replace_invite(state, player, code), settle))
        elif isinstance(command, Cursor | Ping):
            self._replies.owe(command.id).settle(self._point(player, command))
        else:
            settle = self._replies.owe(command.id).settle
            self._room.sequencer.propose(
                Proposal(player, lambda state, moment: decide.decide(state, player, command, moment), settle)
            )

    def end(self) -> None:
        """Go offline. The seat is kept."""
        if self.player is not None:
            self._room.unseat(self.player, self._outlet)

    async def _greet(self, hello: Command) -> None:
        if not isinstance(hello, Hello):
            answer(self._outlet, hello.id, Refusal("bad_message", "Send hello first."))
            return
        token = codes.new_secret() if hello.token is None else hello.token
        token_hash = codes.token_hash(token)
        try:
            await self._room.sequencer.carry_out(
                None, lambda state, at: admit(state, hello, self._code, token_hash, at.online)
            )
            self.player = self._room.seat(token, self._code, self._outlet)
        except NotAdmitted as reason:
            if str(reason) in ("full", "locked"):
                self._outlet.send(Parcel.of(NoSeat(watch_code=self._room.address.watch_code)))
            self._outlet.close(CloseCode.NOT_ADMITTED, str(reason))
        except StoreFailure as failure:
            answer(self._outlet, hello.id, failure)
            self._outlet.close(CloseCode.TRY_AGAIN, "unavailable")
        else:
            answer(self._outlet, hello.id, None)

    def _point(self, player: int, command: Cursor | Ping) -> Refusal | None:
        try:
            self._room.pointers.take(pointing(self._room.state.game, player, command))
        except Refusal as refusal:
            return refusal
        return None

    async def _see_through(self, command_id: int | None, work: Callable[[], Awaitable[None]]) -> None:
        await self._replies.drain()
        try:
            await work()
        except (Refusal, StoreFailure) as failure:
            answer(self._outlet, command_id, failure)
        else:
            answer(self._outlet, command_id, None)

    async def _reset(self, player: int, command: Reset) -> None:
        room, dealer = self._room, self._room.node.dealer
        # Dealing can be costly, so a reset that will be refused is refused first.
        decide.check_reset(room.state, player, command.game)
        setup = await (dealer.setup(command.settings) if command.settings else dealer.again(room.state.game))

        def deal(state: RoomState, moment: Moment) -> list[Fact]:
            decide.check_reset(state, player, command.game)
            decide.check_fit(setup, moment)
            return decide.deal(state.lobby, setup)

        await room.sequencer.carry_out(player, deal)

    async def _hint(self, player: int, command: Hint) -> None:
        room, game = self._room, self._room.state.game
        decide.note_hint(room.state, command.game)
        advice = await room.node.pool.run(_HINT_S, advise, game_view(room.state, player, 0), game.settings)
        # Stored before it is shown, or a failing store would give away hints for a ranked game.
        await room.sequencer.carry_out(player, lambda state, _: decide.note_hint(state, game.id))
        self._outlet.send(Parcel.of(advice))

    async def _sign(self, player: int, command: Sign) -> None:
        scores, room = self._room.node.store.scores, self._room.address.id
        if not (codes.well_formed(command.game) and await scores.sign(room, player, command.game, command.name)):
            raise Refusal("not_allowed", "You have no top-ten entry for that game.")
