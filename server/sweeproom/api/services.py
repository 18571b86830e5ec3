"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from sweeproom.admin import AdminToken
from sweeproom.config import Config
from sweeproom.rooms.archive import Archive
from sweeproom.rooms.callers import Caller, Callers
from sweeproom.rooms.registry import Registry
from sweeproom.rooms.showcase import Showcase
from sweeproom.storage.store import Store


@dataclass(frozen=True, slots=True)
class Services:
    """The long-lived parts of one server."""

    config: Config
    registry: Registry
    archive: Archive
    showcase: Showcase
    callers: Callers
    admin: AdminToken

    @property
    def store(self) -> Store:
        """Everything that is stored."""
        return self.registry.node.store

    def caller(self, connection: HTTPConnection) -> Caller:
        """Return the allowances of the address that a connection comes from."""
        return self.callers.at(connection.client.host if connection.client else "")

    def base_url(self, connection: HTTPConnection) -> str:
        """Return the address that links begin with, without its last slash."""
        return self.config.public_url or str(connection.base_url).rstrip("/")


async def _services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Served = Annotated[Services, Depends(_services_of)]


async def _caller_of(connection: HTTPConnection, services: Served) -> Caller:
    return services.caller(connection)


Calling = Annotated[Caller, Depends(_caller_of)]
