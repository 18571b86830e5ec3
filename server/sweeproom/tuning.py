"""Fitting the process for tens of thousands of sockets."""

import asyncio
import gc
import sys
from contextlib import suppress

from sweeproom.rooms.callers import Callers

_FEWEST_DEPARTURES = 200
# For HTTP requests, the database and the solver's pipes.
_SPARE_FILES = 256
# macOS reports no hard limit, and then refuses more than this.
_MACOS_MOST_FILES = 10240


def make_room_for(connections: int) -> int:
    """Raise the limit on open files as far as the system allows, and return how many of these connections fit."""
    if sys.platform == "win32":
        return connections
    import resource

    most, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, max(_MACOS_MOST_FILES, most)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            most = wanted
            break
    return connections if most == resource.RLIM_INFINITY else min(connections, max(most - _SPARE_FILES, most // 2))


async def pace_the_collector(callers: Callers) -> None:
    """Collect garbage when sockets have closed, which is what leaves it, and not whenever memory grows.

    A full collection stops the server for a time that goes with the number of sockets. Left to itself, Python makes
    several just as a crowd arrives.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)
    collected_at = 0
    while True:
        await asyncio.sleep(1)
        if callers.departures - collected_at > max(_FEWEST_DEPARTURES, callers.connections // 2):
            collected_at = callers.departures
            gc.collect()
