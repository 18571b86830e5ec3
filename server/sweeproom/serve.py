"""Starting and stopping the server. What can go wrong at start does so here, before uvicorn runs, and in one line."""

import asyncio
import errno
import socket
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from types import FrameType
from typing import Any

import uvicorn
from pydantic import ValidationError

from sweeproom import metrics
from sweeproom.admin import AdminToken
from sweeproom.api.app import create_app
from sweeproom.api.services import Services
from sweeproom.api.wire import RequestProtocol, WireProtocol
from sweeproom.config import Config
from sweeproom.failure import Failure
from sweeproom.logs import Log
from sweeproom.rooms.archive import Archive
from sweeproom.rooms.callers import Callers
from sweeproom.rooms.dealer import Dealer
from sweeproom.rooms.node import Node
from sweeproom.rooms.pool import SolverPool
from sweeproom.rooms.registry import Registry
from sweeproom.rooms.upkeep import expire_the_old, measure_loop_lag
from sweeproom.storage.database import CannotOpen
from sweeproom.storage.sqlite import FILE_NAME, Sqlite
from sweeproom.storage.store import Store
from sweeproom.tuning import make_room_for, pace_the_collector

_BACKLOG = 4096
_COMMIT_GRACE_S = 2
_CLOSE_GRACE_S = 1


def load_config(**options: Any) -> Config:
    """Return the settings: these options where given, then variables, then defaults."""
    try:
        return Config(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        name = str(error["loc"][0])
        source = f"--{name.replace('_', '-')}" if options.get(name) is not None else f"SWEEPROOM_{name.upper()}"
        raise Failure(f"{source}: {error['msg'].removeprefix('Value error, ')}") from None


def run(config: Config) -> None:
    """Serve until told to stop, or raise `Failure`."""
    log = Log(as_json=config.log_format == "json")
    config = config.model_copy(update={"max_connections": make_room_for(config.max_connections)})
    with _listen(config) as listener, asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(_serve(config, listener, log))


def _loop_factory() -> Any:
    with suppress(ImportError):
        import uvloop

        return uvloop.new_event_loop
    return None


def _listen(config: Config) -> socket.socket:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    try:
        return socket.create_server((config.host, config.port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"port {config.port} is in use; choose another with --port") from None
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise Failure(f"cannot listen on {config.host} port {config.port}: {cause}") from None


async def _serve(config: Config, listener: socket.socket, log: Log) -> None:
    async with AsyncExitStack() as stack:
        try:
            config.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            database = Sqlite(config.data_dir / FILE_NAME)
            stack.push_async_callback(database.close)
            admin = AdminToken.of(config)
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise Failure(
                f"cannot write to the data folder {config.data_dir}: {cause}; choose another with --data-dir"
            ) from None
        except CannotOpen as reason:
            raise Failure(str(reason)) from None
        pool = SolverPool(config.solver_processes, config.max_solver_jobs)
        stack.callback(pool.close)
        dealer, callers = Dealer(pool, config.ready_boards), Callers(config)
        registry = Registry(Node(config, Store(database), pool, dealer))
        metrics.ROOMS.set_function(lambda: len(registry))
        metrics.SOLVER_JOBS.set_function(lambda: pool.jobs)
        chores = dealer.keep_stocked(callers.unlimited), registry.run(), expire_the_old(registry), measure_loop_lag()
        for chore in (*chores, pace_the_collector(callers)):
            stack.callback(asyncio.create_task(chore).cancel)
        server = _Server(Services(config, registry, Archive(registry.node), callers, admin))
        _announce(config, listener, admin, log)
        await server.serve([listener])


def _announce(config: Config, listener: socket.socket, admin: AdminToken, log: Log) -> None:
    host = {"0.0.0.0": "localhost", "::": "localhost"}.get(config.host, config.host)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    log.announce(f"Sweeproom {version('sweeproom')} is at {address}/")
    if config.public_url:
        log.announce(f"Public URL:  {config.public_url}/")
    log.announce(f"Data folder: {config.data_dir.absolute()}")
    log.announce(f"Admin token: {admin.notice}")


class _Server(uvicorn.Server):
    """Commits what is queued before the sockets close, and ends with status 0 on a signal."""

    def __init__(self, services: Services) -> None:
        self._registry = services.registry
        super().__init__(
            uvicorn.Config(
                create_app(services),
                http=RequestProtocol,
                ws=WireProtocol,
                ws_per_message_deflate=False,
                ws_max_size=services.config.max_frame_bytes,
                forwarded_allow_ips=services.config.trusted_proxies,
                lifespan="off",
                backlog=_BACKLOG,
                # Paths hold codes, so neither requests nor handshakes are logged.
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_graceful_shutdown=_CLOSE_GRACE_S,
            )
        )

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.force_exit, self.should_exit = self.should_exit, True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._registry.finish(), _COMMIT_GRACE_S)
        await super().shutdown(sockets)
