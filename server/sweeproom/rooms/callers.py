"""What each network address may use of the server."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from sweeproom.config import Config
from sweeproom.game.moment import Refusal
from sweeproom.rooms.allowance import Allowance, RateLimited

_UNLIMITED = 10**12
_RECONNECT_S = 10
# By then every allowance is full again.
_FORGOTTEN_AFTER_S = 120


class Caller:
    """One address's allowances. Those that are by the minute may be used all at once."""

    def __init__(self, config: Config, *, limited: bool) -> None:
        scale = 1 if limited else _UNLIMITED

        def each_minute(what: str, amount: float) -> Allowance:
            return Allowance(f"{what} from your address", scale * amount / 60, scale * amount)

        self.requests = each_minute("many requests", config.address_requests_per_minute)
        self.rooms = each_minute("many new rooms", config.address_rooms_per_minute)
        self.deals = each_minute("many new games", config.address_deals_per_minute)
        self.solver_seconds = each_minute("much work for the solver", config.address_solver_s_per_minute)
        self.wrong_tokens = each_minute("many wrong admin tokens", config.address_wrong_tokens_per_minute)
        commands = scale * config.address_commands_per_s
        self.commands = Allowance("many commands from your address", commands, 4 * commands)
        self.most_connections = scale * config.address_connections
        self.connections = 0
        self.http_connections = 0
        self.reading_turn = asyncio.Semaphore(scale)
        """One finished game is read at a time, so that what it costs is known before the next."""
        self.solver_turn = asyncio.Semaphore(scale)
        """One job at a time, so that the other workers are free for other addresses."""
        self.most_solver_jobs = scale * max(config.max_solver_jobs // 2, 1)
        self.solver_jobs = 0
        self._connection_limits = scale * config.commands_per_s, scale * config.command_burst

    def connection_allowance(self) -> Allowance:
        """Return the allowance of commands for one new connection."""
        return Allowance("many commands", *self._connection_limits)


class Callers:
    """The addresses that have been heard from lately."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._proxies = list(map(ip_network, config.trusted_proxies.split(",")))
        self._known: OrderedDict[str, tuple[float, Caller]] = OrderedDict()
        self.unlimited = Caller(config, limited=False)
        """The server itself, and everyone when the limits are off."""
        self.connections = 0
        self.departures = 0

    def check_connection(self, caller: Caller) -> None:
        """Refuse a socket that is one too many, for its address or for the server."""
        if caller.connections >= caller.most_connections:
            raise RateLimited("many connections from your address", _RECONNECT_S)
        if self.connections >= self._config.max_connections:
            raise Refusal("unavailable", "The server is full. Try again in a moment.")

    def count_connection(self, caller: Caller, change: int) -> None:
        """Note that a socket has opened or closed."""
        caller.connections += change
        self.connections += change
        self.departures += change < 0

    def behind_no_proxy(self, peer: str) -> Caller:
        """Return the caller of a connection whose headers have not come yet. A trusted proxy speaks for many."""
        with suppress(ValueError):
            if any(ip_address(peer) in network for network in self._proxies):
                return self.unlimited
        return self.at(peer)

    def at(self, address: str) -> Caller:
        """Return the caller that an address belongs to."""
        if self._config.rate_limits == "off":
            return self.unlimited
        key, now = _subscriber(address), monotonic()
        caller = self._known.pop(key)[1] if key in self._known else Caller(self._config, limited=True)
        self._known[key] = now, caller
        while next(iter(self._known.values()))[0] < now - _FORGOTTEN_AFTER_S:
            key, (_, quiet) = self._known.popitem(last=False)
            if quiet.connections or quiet.http_connections:
                self._known[key] = now, quiet
        return caller


def _subscriber(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64) if isinstance(parsed, IPv6Address) else address
