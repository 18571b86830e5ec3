"""The chores that a node does for as long as it runs."""

import asyncio
import gc
import logging

from sweeproom import metrics
from sweeproom.rooms.callers import Callers
from sweeproom.rooms.registry import Registry
from sweeproom.storage.database import StoreFailure

logger = logging.getLogger(__name__)

_LONGEST_ROUND_S = 60
_LAG_PROBE_S = 0.1
_FEWEST_DEPARTURES = 200


async def expire_the_old(registry: Registry) -> None:
    """Note which rooms are in use, and remove the rooms and games whose time is up."""
    node, config = registry.node, registry.node.config
    while True:
        await asyncio.sleep(min(config.unplayed_room_s / 4, config.idle_room_s / 4, _LONGEST_ROUND_S))
        now = node.clock.now()
        try:
            await node.store.directory.touch(registry.take_visited(), now)
            await node.store.retention.expire_rooms(
                now - 1000 * config.unplayed_room_s, now - 1000 * config.idle_room_s
            )
            await node.store.retention.expire_games(now - 1000 * config.old_game_s)
        except StoreFailure as failure:
            logger.warning("Old rooms and games could not be removed: %s", failure)


async def measure_loop_lag() -> None:
    """Keep finding out how late a timer runs."""
    loop = asyncio.get_running_loop()
    while True:
        due = loop.time() + _LAG_PROBE_S
        await asyncio.sleep(_LAG_PROBE_S)
        metrics.LOOP_LAG.observe(max(loop.time() - due, 0))


async def pace_the_collector(callers: Callers) -> None:
    """Collect garbage when sockets have closed, which is what leaves it, and not whenever memory grows.

    A full collection stops the server for a time that goes with the number of sockets. Left to itself, Python makes
    several just as a crowd arrives.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 4, 100)
    collected_at = 0
    while True:
        await asyncio.sleep(1)
        if callers.departures - collected_at > max(_FEWEST_DEPARTURES, callers.connections // 2):
            collected_at = callers.departures
            gc.collect()
