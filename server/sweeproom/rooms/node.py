"""What the rooms of one server process share."""

from dataclasses import dataclass, field

from sweeproom.rooms.clock import Clock
from sweeproom.rooms.dealer import Dealer
from sweeproom.storage.store import Store


@dataclass(frozen=True, slots=True)
class Node:
    """The services that a room draws on."""

    store: Store
    dealer: Dealer = field(default_factory=Dealer)
    clock: Clock = field(default_factory=Clock)
