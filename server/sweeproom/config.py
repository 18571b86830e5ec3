"""What an operator can set. Each field is also a variable: `port` is SWEEPROOM_PORT."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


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

    solver_processes: Annotated[int, Field(ge=1, le=32)] = 2
    ready_boards: NonNegativeInt = 3
    max_solver_jobs: PositiveInt = 100
