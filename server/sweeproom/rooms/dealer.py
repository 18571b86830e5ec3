"""Preparing new games: the part of dealing that needs randomness and time."""

from sweeproom.game.dealing import Setup
from sweeproom.game.layout import Layout
from sweeproom.game.moment import Refusal
from sweeproom.game.state import Game
from sweeproom.rooms.codes import new_public_code
from sweeproom_protocol.settings import RoomSettings, Settings


class Dealer:
    """Turns settings into a `Setup`, or raises `Refusal`."""

    async def setup(self, asked: Settings) -> Setup:
        """Prepare a game with new settings."""
        return await self._prepare(asked.filled_in(), Layout.from_rows(asked.layout) if asked.layout else None)

    async def again(self, game: Game) -> Setup:
        """Prepare another game like this one. A chosen layout is played again."""
        return await self._prepare(game.settings, game.layout if game.chosen else None)

    async def _prepare(self, settings: RoomSettings, chosen: Layout | None) -> Setup:
        if settings.mode != "coop" or settings.deal == "no_guess":
            raise Refusal("bad_settings", "This server plays coop with the deals safe, opening and blind.")
        return Setup(new_public_code(), settings, chosen, chosen=chosen is not None)
