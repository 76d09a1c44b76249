"""The games that are open on one server. Any of them can be closed, and opened again from its file."""

import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from shipadventure import Components, Limit
from shipadventure.gui_adapter.players import Computer, Person, Player
from shipadventure.gui_adapter.saves import Save, new_path, sound_saves
from shipadventure.gui_adapter.table import Table, Tell
from shipadventure.gui_adapter.web import limits
from shipadventure.gui_adapter.web.branching import branched
from shipadventure.gui_adapter.web.devices import Devices
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.library import Library, key_of
from shipadventure.gui_adapter.web.requests import Branch, Chair, NewGame
from shipadventure.gui_adapter.web.room import Room
from shipadventure.toolkit import escaped

IDLE_SECONDS = 600
"""After this long with no device, a game gives up its engines and its file."""


class Lobby:
    def __init__(
        self, library: Library, components: Components, limit: Limit, guest: str | None = None, *, shares: bool = False
    ) -> None:
        self.library = library
        self.components = components
        self.guest = guest
        self.shares = shares
        self._limit = limit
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
        notices: list[str] = []
        path, record = next(sound_saves(self.library.folder, notices.append), (None, None))
        key = key_of(path) if path and record and not record.result else None
        return {"key": key, "notices": [escaped(notice) for notice in notices]}

    def room(self, key: str) -> Room:
        with self._lock:
            room = next((room for room in self._rooms if room.key == key), None) or self._open(
                partial(self._resumed, key)
            )
            room.last_used = time.monotonic()
            return room

    def linked(self, offered: str) -> tuple[Path, str] | None:
        return self.library.labels.opened_by(offered) if self.shares else None

    def start(self, new: NewGame) -> Room:
        if new.shared and not self.shares:
            raise RequestError("to share a game, start the board with --share")
        players: dict[str, Player] = {seat: self._player(chair) for seat, chair in new.seats.items()}
        room = self._open(
            lambda tell: Table.new(
                new.setup_line(),
                players,
                components=self.components,
                real=new.real,
                patient=new.patient,
                limit=self._limit,
                save=partial(Save.create, new_path(self.library.folder)),
                tell=tell,
            )
        )
        if new.shared:
            room.share(True)
        return room

    def branch(self, request: Branch) -> Room:
        """A new game, from a position of another."""
        players: dict[str, Player] = {seat: self._player(chair) for seat, chair in request.seats.items()}
        record = branched(self.library.entry(request.key).record, request.at, players)
        path = new_path(self.library.folder)
        return self._open(lambda tell: Table(record, players, limit=self._limit, save=Save.create(path), tell=tell))

    def rename(self, key: str, name: str) -> None:
        self.library.rename(key, name)
        for room in self._rooms:
            if room.key == key:
                room.refresh()

    def delete(self, key: str) -> None:
        with self._lock:
            self._close(lambda room: room.key == key, "this game has been deleted")
            self.library.delete(key)

    def _open(self, make: Callable[[Tell], Table]) -> Room:
        with self._lock:
            if len(self._rooms) >= limits.OPEN_GAMES:
                empty = [room for room in self._rooms if not room.devices.counts()]
                if not empty:
                    raise RequestError(f"{limits.OPEN_GAMES} games are open, which is the limit; close a page", 429)
                self.leave(min(empty, key=lambda room: room.last_used))
        devices = Devices()
        room = Room(make(devices.tell_host), devices, self.library.labels, may_share=self.shares)
        with self._lock:
            self._rooms = [*self._rooms, room]
        return room

    def _close(self, is_meant: Callable[[Room], bool], *why: str) -> None:
        with self._lock:
            for room in filter(is_meant, self._rooms):
                self._rooms = [other for other in self._rooms if other is not room]
                room.close(*why)

    def _resumed(self, key: str, tell: Tell) -> Table:
        save, record = self.library.take_up(key)
        if self.guest is None and any(engine.cmd for engine in record.engines.values()):
            tell("The built-in AI stands in for this game's guest engine. Use --engine to seat it.")
        return Table.resume(record, command=self.guest, limit=self._limit, save=save, tell=tell)

    def _player(self, chair: Chair) -> Player:
        if chair.kind == "person":
            return Person(" ".join(chair.name.split()) or Person().name)
        if chair.kind == "guest" and self.guest is None:
            raise RequestError("there is no guest engine; start the server with --engine")
        return Computer(chair.skill, self.guest if chair.kind == "guest" else None)
