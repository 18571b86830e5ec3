"""One connection's conversation with a room."""

import asyncio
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
from sweeproom.rooms.allowance import RateLimited
from sweeproom.rooms.callers import Caller
from sweeproom.rooms.outlet import Gathering, Outlet, Parcel
from sweeproom.rooms.pointers import pointing
from sweeproom.rooms.reading import Unreadable
from sweeproom.rooms.replies import Replies, answer
from sweeproom.rooms.room import Room
from sweeproom.rooms.sequencer import Decision, Proposal, nothing
from sweeproom.solver.hint import advise
from sweeproom.storage.database import StoreFailure
from sweeproom_protocol.commands import Command, Cursor, Hello, Hint, Ping, ReplaceInvite, Reset, Sign, Start, Sync
from sweeproom_protocol.events import CloseCode, NoSeat

_NOT_FOR_THE_RULES = Hello | Cursor | Ping | Sync | ReplaceInvite | Reset | Hint | Sign
_HINT_S = 2
# Beyond this a connection is not read, so that one client cannot fill the server's queue.
_MOST_UNANSWERED = 128
# Refusing is work too, so a flood is read no faster than this.
_PAUSE_AFTER_REFUSAL_S = 0.001


class Session(ABC):
    """What the socket endpoint drives."""

    __slots__ = ("_allowance", "_caller", "_outlet", "_room")

    def __init__(self, room: Room, outlet: Outlet, caller: Caller) -> None:
        self._room = room
        self._outlet = outlet
        self._caller = caller
        self._allowance = caller.connection_allowance()

    async def receive(self, command: Command | Unreadable) -> None:
        """Take the next command."""
        try:
            self._allowance.take()
            self._caller.commands.take()
        except RateLimited as refusal:
            self._refuse(command.id, refusal.with_traceback(None))
            await asyncio.sleep(_PAUSE_AFTER_REFUSAL_S)
            return
        if isinstance(command, Unreadable):
            self._refuse(command.id, command.refusal)
        else:
            await self._carry_out(command)

    @abstractmethod
    def end(self) -> None:
        """Leave the room."""

    @abstractmethod
    async def _carry_out(self, command: Command) -> None: ...

    def _refuse(self, command_id: int | None, refusal: Refusal) -> None:
        answer(self._outlet, command_id, refusal)


class SpectatorSession(Session):
    """A connection that sees and changes nothing."""

    __slots__ = ()

    def __init__(self, room: Room, outlet: Outlet, caller: Caller) -> None:
        super().__init__(room, outlet, caller)
        room.gallery.admit(outlet)

    def end(self) -> None:
        """Leave the audience."""
        self._room.gallery.audience.remove(self._outlet)

    async def _carry_out(self, command: Command) -> None:
        refusal = None if isinstance(command, Hello) else Refusal("read_only", "A watch link cannot change anything.")
        answer(self._outlet, command.id, refusal)


class PlayerSession(Session):
    """A connection that takes a seat and plays. A move is queued without waiting; slower commands are seen through."""

    __slots__ = ("_code", "_patience", "_player", "_replies")

    def __init__(self, room: Room, outlet: Outlet, caller: Caller, code: str) -> None:
        super().__init__(room, Gathering(outlet), caller)
        self._code = code
        self._replies = Replies(self._outlet)
        self._player: int | None = None
        self._patience = asyncio.get_running_loop().call_later(
            room.node.config.hello_timeout_s, outlet.close, CloseCode.NO_HELLO, "no_hello"
        )

    def end(self) -> None:
        """Go offline. The seat is kept."""
        self._patience.cancel()
        if self._player is not None:
            self._room.unseat(self._player, self._outlet)

    def _refuse(self, command_id: int | None, refusal: Refusal) -> None:
        self._replies.owe(command_id).settle(refusal)

    async def _carry_out(self, command: Command) -> None:
        player = self._player
        if self._room.closed:
            self._outlet.close(CloseCode.TRY_AGAIN, "room_failed")
        elif player is None:
            await self._greet(command)
        elif not isinstance(command, _NOT_FOR_THE_RULES):
            if isinstance(command, Start):
                await self._room.learn_company()
            self._queue(command.id, lambda state, moment: decide.decide(state, player, command, moment))
        elif isinstance(command, Cursor | Ping):
            self._replies.owe(command.id).settle(self._point(player, command))
        elif isinstance(command, Sync):
            self._queue(command.id, nothing)
        elif isinstance(command, ReplaceInvite):
            code = codes.replacement_for(self._code)
            self._queue(command.id, lambda state, _: replace_invite(state, player, code))
        elif isinstance(command, Reset):
            await self._see_through(command.id, lambda: self._reset(player, command))
        elif isinstance(command, Hint):
            await self._see_through(command.id, lambda: self._hint(player, command))
        elif isinstance(command, Sign):
            await self._see_through(command.id, lambda: self._sign(player, command))
        else:
            self._refuse(command.id, Refusal("not_allowed", "This connection has a seat already."))
        if len(self._replies) >= _MOST_UNANSWERED:
            with self._allowance.saving_up():
                await self._replies.drain()

    def _queue(self, command_id: int | None, decision: Decision) -> None:
        self._room.sequencer.propose(Proposal(self._player, decision, self._replies.owe(command_id).settle))

    async def _greet(self, hello: Command) -> None:
        if not isinstance(hello, Hello):
            answer(self._outlet, hello.id, Refusal("bad_message", "Send hello first."))
            return
        self._patience.cancel()
        token = codes.new_secret() if hello.token is None else hello.token
        token_hash = codes.token_hash(token)
        try:
            await self._room.learn_company()
            await self._room.sequencer.carry_out(
                None, lambda state, at: admit(state, hello, self._code, token_hash, at.online)
            )
            self._player = await self._room.seat(token, self._code, self._outlet, self._caller)
        except NotAdmitted as reason:
            if str(reason) in ("full", "locked"):
                self._outlet.send(Parcel.of(NoSeat(watch_code=self._room.address.watch_code)))
            self._outlet.close(CloseCode.NOT_ADMITTED, str(reason))
        except (Refusal, StoreFailure) as failure:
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
        try:
            with self._allowance.saving_up():
                await self._replies.drain()
                await self._room.sequencer.be_current()
                await work()
        except (Refusal, StoreFailure) as failure:
            answer(self._outlet, command_id, failure)
        else:
            answer(self._outlet, command_id, None)

    async def _reset(self, player: int, command: Reset) -> None:
        room, dealer, caller = self._room, self._room.node.dealer, self._caller
        # Dealing can be costly, so a reset that will be refused is refused first.
        decide.check_reset(room.state, player, command.game)
        setup = await (
            dealer.setup(command.settings, caller) if command.settings else dealer.again(room.state.game, caller)
        )

        def deal(state: RoomState, moment: Moment) -> list[Fact]:
            decide.check_reset(state, player, command.game)
            decide.check_fit(setup, moment)
            return decide.deal(state.lobby, setup)

        await room.sequencer.carry_out(player, deal)

    async def _hint(self, player: int, command: Hint) -> None:
        room, game = self._room, self._room.state.game
        decide.note_hint(room.state, command.game)
        advice = await room.node.pool.run(
            self._caller, _HINT_S, advise, game_view(room.state, player, 0), game.settings
        )
        # Stored before it is shown, or a failing store would give away hints for a ranked game.
        await room.sequencer.carry_out(player, lambda state, _: decide.note_hint(state, game.id))
        self._outlet.send(Parcel.of(advice))

    async def _sign(self, player: int, command: Sign) -> None:
        scores, room = self._room.node.store.scores, self._room.address.id
        if not (codes.well_formed(command.game) and await scores.sign(room, player, command.game, command.name)):
            raise Refusal("not_allowed", "You have no top-ten entry for that game.")
