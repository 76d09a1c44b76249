"""The games that are open on one server. Any of them can be closed, and opened again from its file."""

import threading
import time
from collections.abc import Callable
from functools import partial

from shipadventure.engine.components import Components
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.saves import Save, Tell, home_of, new_path, now, sound_saves
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.devices import Devices
from shipadventure.gui_adapter.server.errors import RequestError
from shipadventure.gui_adapter.server.forms import Branch, NewGame, players_of
from shipadventure.gui_adapter.server.library import Library
from shipadventure.gui_adapter.server.room import Room
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import ENGLISH

IDLE_SECONDS = 600
"""After this long with no device and no move, a game gives up its engines and its file."""


class Lobby:
    def __init__(
        self,
        library: Library,
        components: Components,
        new_thinker: Callable[[Tell], Thinker],
        guest: str | None = None,
        *,
        shares: bool = False,
    ) -> None:
        self.library = library
        self.components = components
        self.new_thinker = new_thinker
        self.guest = guest
        self.shares = shares
        self._lock = threading.RLock()
        self._rooms: list[Room] = []

    def close(self) -> None:
        self._close(lambda room: True)

    def close_idle(self) -> None:
        self._close(lambda room: not room.devices.counts() and time.monotonic() - room.last_used > IDLE_SECONDS)

    def leave(self, left: Room) -> None:
        """Closes a game that its last screen has left on purpose, so that a terminal can take it up."""
        self._close(lambda room: room is left and not room.devices.counts())

    def last_game(self) -> dict[str, object]:
        """The key of the game that was played last, unless it is over, and what was wrong with any later file."""
        notices: list[Message] = []
        path, record = next(sound_saves(self.library.folder, notices.append), (None, None))
        key = home_of(path) if path and record and not record.result else None
        return {"key": key, "notices": [escaped(ENGLISH.say(notice)) for notice in notices]}

    def room(self, key: str) -> Room:
        with self._lock:
            room = self._open_room(key) or self._open(partial(self.library.take_up, key, phones=self.shares))
            room.last_used = time.monotonic()
            return room

    def linked(self, offered: str) -> tuple[Room, str] | None:
        """The open game and the role that a link's key is for. The table itself has the last word."""
        return next(((room, role) for room in self._rooms if (role := room.table.role_of(offered))), None)

    def open_linked(self, offered: str) -> tuple[Room, str] | None:
        if self.shares and (key := self.library.linked_by(offered)):
            self.room(key)
        return self.linked(offered)

    def start(self, new: NewGame) -> Room:
        table = Table.new(
            new.setup_line(),
            players_of(new.seats, self.guest, patient=new.patient),
            components=self.components,
            real=new.real,
            fair_deal=Thinker().fair_deal,
            started=now(),
            phones=self.shares,
        ).request(HOST, "share", shared=new.shared)
        return self._open(partial(Save.create, new_path(self.library.folder), table))

    def branch(self, key: str, request: Branch) -> Room:
        record, players = self.library.entry(key).record, players_of(request.seats, self.guest)
        table = Table.from_record(record, request.at, players, started=now(), phones=self.shares)
        return self._open(partial(Save.create, new_path(self.library.folder), table))

    def rename(self, key: str, name: str) -> None:
        with self._lock:
            if room := self._open_room(key):
                room.request(HOST, "rename", name=name)
            else:
                self.library.rename(key, name)

    def delete(self, key: str) -> None:
        with self._lock:
            self._close(lambda room: room.key == key, "this game has been deleted")
            self.library.delete(key)

    def _open_room(self, key: str) -> Room | None:
        return next((room for room in self._rooms if room.key == key), None)

    def _open(self, take_up: Callable[[], Save]) -> Room:
        with self._lock:
            if len(self._rooms) >= limits.OPEN_GAMES:
                empty = [room for room in self._rooms if not room.devices.counts()]
                if not empty:
                    raise RequestError(f"{limits.OPEN_GAMES} games are open, which is the limit; close a page", 429)
                self.leave(min(empty, key=lambda room: room.last_used))
            save, devices = take_up(), Devices()
            if self.guest is None and any(engine.cmd for engine in save.table.record.engines.values()):
                devices.tell_host(
                    message(
                        "error-in-english",
                        text="The built-in AI stands in for this game's guest engine. Use --engine to seat it.",
                    )
                )
            self._rooms = [*self._rooms, room := Room(save, self.new_thinker(devices.tell_host), devices)]
            return room

    def _close(self, is_meant: Callable[[Room], bool], *why: str) -> None:
        with self._lock:
            for room in filter(is_meant, self._rooms):
                self._rooms = [other for other in self._rooms if other is not room]
                room.close(*why)
