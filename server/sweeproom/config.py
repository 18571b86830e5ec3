"""What an operator can set. Each field is also a variable: `port` is SWEEPROOM_PORT."""

from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

_DAY_S = 24 * 3600


def _networks(listed: str) -> str:
    return ",".join(str(ip_network(each.strip(), strict=False)) for each in listed.split(","))


def _public_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError("give an address such as https://example.org/mines")
    return url.rstrip("/")


class Config(BaseSettings):
    """The server's settings. docs/hosting.md describes each, and a test holds it to that."""

    model_config = SettingsConfigDict(env_prefix="SWEEPROOM_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = user_data_path("sweeproom", appauthor=False)
    public_url: Annotated[str, AfterValidator(_public_url)] | None = None
    admin_token: SecretStr | None = None

    trusted_proxies: Annotated[str, AfterValidator(_networks)] = "127.0.0.1,::1"
    log_format: Literal["text", "json"] = "text"

    rate_limits: Literal["on", "off"] = "on"
    commands_per_s: PositiveInt = 30
    command_burst: PositiveInt = 100
    max_frame_bytes: PositiveInt = 32 * 1024
    max_body_bytes: PositiveInt = 256 * 1024
    max_unsent_bytes: PositiveInt = 2 * 1024 * 1024
    hello_timeout_s: PositiveInt = 10

    address_connections: PositiveInt = 400
    address_commands_per_s: PositiveInt = 1200
    address_requests_per_minute: PositiveInt = 12_000
    address_rooms_per_minute: PositiveInt = 200
    address_deals_per_minute: PositiveInt = 2400
    address_solver_s_per_minute: PositiveInt = 30
    address_wrong_tokens_per_minute: PositiveInt = 10

    max_connections: PositiveInt = 30_000
    max_spectators: PositiveInt = 20_000
    max_queued_commands: PositiveInt = 20_000
    max_game_moves: PositiveInt = 50_000

    unplayed_room_s: PositiveInt = 3600
    idle_room_s: PositiveInt = 30 * _DAY_S
    old_game_s: PositiveInt = 90 * _DAY_S

    solver_processes: Annotated[int, Field(ge=1, le=32)] = 2
    ready_boards: NonNegativeInt = 3
    max_solver_jobs: PositiveInt = 100
