"""What a room needs from the other nodes. `cluster.Cluster` provides it when there can be any."""

from dataclasses import dataclass

from sweeproom.rooms.pointers import Pointer
from sweeproom_protocol.http import LiveRoom


@dataclass(frozen=True, slots=True)
class Note:
    """News of a room. It may be lost, and holds no mine: whoever hears it reads the rest from the database."""

    seq: int = 0
    """The sender has stored this entry."""
    wants: bool = False
    """The sender keeps losing the next `seq` to others, and asks them to hold back."""
    company: bool = False
    """A player has come or gone."""
    pointers: tuple[Pointer, ...] = ()


class Peers:
    """Those of a node that is alone: nobody to tell, and nothing to learn."""

    @property
    def cut_off(self) -> bool:
        """Whether rooms may have moved on without this node's knowing."""
        return False

    def follow(self, room: int) -> None:
        """Hear news of a room that has been loaded."""

    def unfollow(self, room: int) -> None:
        """Hear no more of it."""

    def tell(self, room: int, note: Note) -> None:
        """Send news."""

    async def learn_company(self, room: int) -> None:
        """Find out who is in a room through other nodes."""

    async def report_company(self, room: int) -> None:
        """Make known who is in a room through this one."""

    def report_company_soon(self, room: int) -> None:
        """Do that without waiting."""

    async def public_rooms(self, most: int) -> list[LiveRoom]:
        """Return the rooms that other nodes list."""
        return []
