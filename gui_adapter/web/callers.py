"""Who is asking: the host, with the server's key, or a guest, with a link to one role at one game."""

from dataclasses import dataclass

from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.keys import Keys
from shipadventure.gui_adapter.web.labels import HOST
from shipadventure.gui_adapter.web.library import key_of
from shipadventure.gui_adapter.web.limits import Throttle
from shipadventure.gui_adapter.web.lobby import Lobby

NO_KEY = (
    "this browser lacks the key: open the whole address that `shipadventure gui` printed, "
    "or ask the host for your seat's link"
)


@dataclass(frozen=True)
class Caller:
    role: str
    game: str | None = None

    def game_key(self, asked: str) -> str:
        return asked if self.game is None else self.game


class Callers:
    def __init__(self, keys: Keys, lobby: Lobby) -> None:
        self._keys = keys
        self._lobby = lobby
        self._throttle = Throttle()

    def identify(self, offered: str, address: str) -> Caller:
        if self._keys.admits(offered):
            return Caller(HOST)
        link = self._lobby.linked(offered)
        self._throttle.count(offered if link else address)
        if link is None:
            raise RequestError(NO_KEY, 403)
        path, role = link
        return Caller(role, key_of(path))
