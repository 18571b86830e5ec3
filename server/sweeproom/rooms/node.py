"""What the rooms of one server process share."""

from dataclasses import dataclass, field

from sweeproom.config import Config
from sweeproom.rooms.clock import Clock
from sweeproom.rooms.dealer import Dealer
from sweeproom.rooms.peers import Peers
from sweeproom.rooms.pool import SolverPool
from sweeproom.storage.store import Store


@dataclass(slots=True)
class Node:
    """The services that a room draws on."""

    config: Config
    store: Store
    pool: SolverPool
    dealer: Dealer
    clock: Clock = field(default_factory=Clock)
    peers: Peers = field(default_factory=Peers)
    queued: int = 0
    """How many commands are waiting in all rooms together."""
