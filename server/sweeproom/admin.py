"""The admin token, which guards the top tens."""

import hmac
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sweeproom.config import Config
from sweeproom.rooms.codes import new_secret, token_hash

_FILE_NAME = "admin-token"


@dataclass(frozen=True, slots=True)
class AdminToken:
    """A way to check the token, and what the operator is told about it at start."""

    hash: str
    notice: str

    @classmethod
    def of(cls, config: Config) -> Self:
        """Take the token from the settings or the data folder, or make one there."""
        if config.admin_token and (token := config.admin_token.get_secret_value().strip()):
            return cls(token_hash(token), "set by SWEEPROOM_ADMIN_TOKEN")
        path = config.data_dir / _FILE_NAME
        if token := _read(path):
            return cls(token_hash(token), f"in {path}")
        token = new_secret()
        path.touch(mode=0o600)
        path.write_text(token + "\n")
        return cls(token_hash(token), f"{token} (Game > Clear top ten asks for it; it is kept in {path})")

    def accepts(self, token: str) -> bool:
        """Whether this is the token."""
        return hmac.compare_digest(token_hash(token.strip()), self.hash)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip() if path.exists() else ""
