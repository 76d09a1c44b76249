"""Who is asking: the host, with the server's key, or a guest, with a link to one role at one game."""

import secrets
from dataclasses import replace
from pathlib import Path

import platformdirs

from shipadventure.gui_adapter.backend.calls import Caller
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.server.limits import Throttle
from shipadventure.gui_adapter.server.lobby import ServerLobby
from shipadventure.gui_adapter.table.requests import Request, Text
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.language.facts import message
from shipadventure.protocol.web.guard import is_key
from shipadventure.records.files import OwnedFile

NO_KEY = message("server-no-key")
_KEY_BYTES = 24


class Admission(Request, frozen=True, kw_only=True):
    offered: Text


class Keys:
    """The lasting key, and a ticket that can be swapped for it once.

    The browser is opened with the ticket, since any account on the machine can read a program's command line.
    """

    def __init__(self, key: str) -> None:
        self.key = key
        self.ticket: str | None = secrets.token_hex(_KEY_BYTES)

    def admits(self, offered: str) -> bool:
        return is_key(offered, self.key)

    def redeem(self, offered: str) -> bool:
        if is_key(offered, self.ticket or ""):
            self.ticket = None
            return True
        return self.admits(offered)


class Door:
    def __init__(self, keys: Keys, lobby: ServerLobby) -> None:
        self._keys = keys
        self._lobby = lobby
        self._throttle = Throttle()

    def identify(self, offered: str, address: str, language: str) -> Caller:
        """A guest's game is opened, if it is not open yet."""
        if self._keys.admits(offered):
            return Caller(self._lobby, HOST, language)
        link = self._lobby.linked(offered)
        self._throttle.count(offered if link else address)  # before a wrong key costs any work on the disk
        if not (link := link or self._lobby.open_linked(offered)):
            raise RequestError(NO_KEY, 403)
        room, role = link
        return Caller(self._lobby, role, language, room.key, offered)

    def still(self, caller: Caller) -> Caller:
        """After a wait, in which a guest's link may have been replaced, or have gone on to the next game."""
        if caller.role == HOST:
            return caller
        if not (link := self._lobby.linked(caller.link) or self._lobby.open_linked(caller.link)):
            raise RequestError(NO_KEY, 403)
        room, role = link
        return replace(caller, role=role, key=room.key)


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
