"""The server's lobby, which guests enter by their links."""

import time
from collections.abc import Callable

from shipadventure.engine.components import Components
from shipadventure.gui_adapter.backend.devices import Devices
from shipadventure.gui_adapter.backend.library import Save
from shipadventure.gui_adapter.backend.lobby import Lobby
from shipadventure.gui_adapter.backend.room import Room
from shipadventure.gui_adapter.saves import Tell
from shipadventure.gui_adapter.server.library import FolderLibrary
from shipadventure.gui_adapter.server.room import ThreadedRoom
from shipadventure.gui_adapter.thinkers.thinker import Thinker

IDLE_SECONDS = 600
"""After this long with no device and no move, a game gives up its engines and its file."""


class ServerLobby(Lobby):
    library: FolderLibrary

    def __init__(
        self,
        library: FolderLibrary,
        components: Components,
        new_thinker: Callable[[Tell], Thinker],
        guest: str | None = None,
        *,
        shares: bool = False,
    ) -> None:
        super().__init__(library, components, guest, shares=shares)
        self.new_thinker = new_thinker

    def close_idle(self) -> None:
        self._close(lambda room: not room.devices.counts() and time.monotonic() - room.last_used > IDLE_SECONDS)

    def linked(self, offered: str) -> tuple[Room, str] | None:
        """The open game and the role that a link's key is for. The table itself has the last word."""
        return next(((room, role) for room in self._rooms if (role := room.table.role_of(offered))), None)

    def open_linked(self, offered: str) -> tuple[Room, str] | None:
        """While the links pass from one game to the next they are in neither, so it waits for that to end."""
        with self._lock:
            if self.shares and not self.linked(offered) and (key := self.library.linked_by(offered)):
                self.room(key)
            return self.linked(offered)

    def _new_room(self, save: Save, devices: Devices) -> Room:
        return ThreadedRoom(save, devices, self.new_thinker(devices.tell_host))
