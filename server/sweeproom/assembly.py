"""Putting a node together from its settings, and taking it apart again."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Any

from sweeproom import metrics
from sweeproom.admin import AdminToken
from sweeproom.api.services import Services
from sweeproom.config import Config
from sweeproom.failure import Failure, cluster_extra
from sweeproom.rooms.archive import Archive
from sweeproom.rooms.bus import Bus
from sweeproom.rooms.callers import Callers
from sweeproom.rooms.clock import SharedClock
from sweeproom.rooms.cluster import Cluster
from sweeproom.rooms.dealer import Dealer
from sweeproom.rooms.node import Node
from sweeproom.rooms.pool import SolverPool
from sweeproom.rooms.registry import Registry
from sweeproom.rooms.showcase import Showcase
from sweeproom.rooms.upkeep import expire_the_old, measure_loop_lag, pace_the_collector
from sweeproom.storage.database import CannotOpen, Database, StoreFailure
from sweeproom.storage.sqlite import FILE_NAME, Sqlite
from sweeproom.storage.store import Store

logger = logging.getLogger(__name__)


@asynccontextmanager
async def running_node(config: Config) -> AsyncIterator[Services]:
    """Open the store and start the chores, or raise `Failure`."""
    async with AsyncExitStack() as stack:

        def start(chore: Coroutine[Any, Any, None]) -> None:
            task = asyncio.create_task(chore)
            task.add_done_callback(_report_failure)
            stack.callback(task.cancel)

        pool, callers = SolverPool(config.solver_processes, config.max_solver_jobs), Callers(config)
        with _failures_in_one_line(config):
            config.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            bus, database = await _bus(config), await _database(config)
            stack.push_async_callback(database.close)
            node = Node(config, Store(database), pool, Dealer(pool, config.ready_boards))
            registry = Registry(node)
            admin = await AdminToken.of(config, node.store)
            if database.shared:
                clock = node.clock = SharedClock()
                cluster = node.peers = Cluster(registry, bus, clock)
                await cluster.join()
                stack.push_async_callback(cluster.leave)
                start(cluster.run())
        stack.callback(pool.close)
        start(node.dealer.keep_stocked(callers.unlimited))
        start(registry.run())
        start(expire_the_old(registry))
        start(measure_loop_lag())
        start(pace_the_collector(callers))
        metrics.ROOMS.set_function(lambda: len(registry.rooms))
        metrics.SOLVER_JOBS.set_function(lambda: pool.jobs)
        yield Services(config, registry, Archive(node), Showcase(registry), callers, admin)


async def _database(config: Config) -> Database:
    if config.database_url is None:
        return Sqlite(config.data_dir / FILE_NAME)
    with cluster_extra():
        from sweeproom.storage.postgres import Postgres
    return await Postgres.open(config.database_url)


async def _bus(config: Config) -> Bus:
    if config.redis_url is None:
        return Bus()
    if config.database_url is None:
        raise Failure("--redis-url is for nodes that share a database: give --database-url too")
    with cluster_extra():
        from sweeproom.rooms.redis_bus import RedisBus
    return await RedisBus.open(config.redis_url)


@contextmanager
def _failures_in_one_line(config: Config) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Failure(
            f"cannot write to the data folder {config.data_dir}: {cause}; choose another with --data-dir"
        ) from None
    except CannotOpen as reason:
        raise Failure(str(reason)) from None
    except StoreFailure as reason:
        raise Failure(f"cannot use the database: {reason}") from None


def _report_failure(chore: asyncio.Task[None]) -> None:
    if not chore.cancelled() and chore.exception():
        logger.critical("One of the server's chores has stopped. Restart it.", exc_info=chore.exception())
