"""The host's key, which opens every call to the server."""

import secrets
from pathlib import Path

import platformdirs

from shipadventure.toolkit import OwnedFile

_KEY_BYTES = 24


class Keys:
    """The lasting key, and a ticket that can be swapped for it once.

    The browser is opened with the ticket, since any account on the machine can read a program's command line.
    """

    def __init__(self, key: str) -> None:
        self.key = key
        self.ticket: str | None = secrets.token_hex(_KEY_BYTES)

    def admits(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(), self.key.encode())

    def redeem(self, offered: str) -> bool:
        if self.ticket and secrets.compare_digest(offered.encode(), self.ticket.encode()):
            self.ticket = None
            return True
        return self.admits(offered)


def key_file() -> Path:
    return platformdirs.user_data_path("shipadventure", appauthor=False) / "board.key"


def lasting_key(path: Path) -> str:
    """The same after a restart, so that a browser that has it goes on working."""
    if not _read_key(path):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with OwnedFile(path, private=True) as file:
            if not _read_key(path):
                file.replace(secrets.token_hex(_KEY_BYTES).encode() + b"\n")
    return _read_key(path)


def _read_key(path: Path) -> str:
    key = path.read_bytes().strip() if path.exists() else b""
    return key.decode() if key.isalnum() and len(key) == 2 * _KEY_BYTES else ""
