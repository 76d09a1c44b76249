"""The games that are open in one back end. Any of them can be closed, and opened again from its save."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.backend import limits
from shipadventure.gui_adapter.backend.devices import Devices
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.forms import Branch, NewGame, players_of
from shipadventure.gui_adapter.backend.library import Library, Save
from shipadventure.gui_adapter.backend.room import Room
from shipadventure.gui_adapter.table.players import Player
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import message
from shipadventure.narration.game import Game


class Lobby(ABC):
    def __init__(
        self, library: Library, components: Components, guest: str | None = None, *, shares: bool = False
    ) -> None:
        self.library = library
        self.components = components
        self.guest = guest
        self.shares = shares
        self._lock = threading.RLock()
        self._rooms: list[Room] = []

    @abstractmethod
    def _new_room(self, save: Save, devices: Devices) -> Room: ...

    def close(self) -> None:
        self._close(lambda room: True)

    def leave(self, left: Room) -> None:
        """Closes a game that its last screen has left on purpose, so that a terminal can take it up."""
        self._close(lambda room: room is left and not room.devices.counts())

    def room(self, key: str) -> Room:
        with self._lock:
            room = self.open_room(key) or self._open(partial(self.library.take_up, key, phones=self.shares))
            room.last_used = time.monotonic()
            return room

    def open_room(self, key: str) -> Room | None:
        """The game's room, if it is open already."""
        return next((room for room in self._rooms if room.key == key), None)

    def last_played(self) -> Room | None:
        """For an evening to go on from. An unfinished game is not opened for that, since its AI would start to play."""
        with self._lock, suppress(ShipAdventureError, OSError):
            key = next(iter(self.library.kept()), "")
            return self.room(key) if self.open_room(key) or self.library.entry(key).record.result else None
        return None

    def start(self, new: NewGame) -> Room:
        table = Table.new(
            new.setup_line(),
            players_of(new.seats, new.game, self.library.records(), self.guest, patient=new.patient),
            components=self.components,
            real=new.real,
            fair_deal=Thinker().fair_deal,
            started=_now(),
            phones=self.shares,
        )
        table = table.request(HOST, "share", shared=new.shared).request(HOST, "timer", seconds=new.timer)
        if not new.after:
            return self._open(partial(self.library.create, table))
        with self._lock, self.room(new.after).passing_on(links=new.shared) as last:
            return self._open(partial(self.library.create, table.after(last)))

    def branch(self, key: str, request: Branch) -> Room:
        record = self.library.entry(key).record
        game = parse_setup(record.setup).game
        players = players_of(request.seats, game, self.library.records(), self.guest, patient=request.patient)
        table = Table.from_record(record, request.at, players, started=_now(), phones=self.shares)
        return self._open(partial(self.library.create, table))

    def start_from(self, game: Game, players: Mapping[str, Player]) -> Room:
        table = Table.from_position(game, players, started=_now(), phones=self.shares)
        return self._open(partial(self.library.create, table))

    def open_unsaved(self, save: Save) -> Room:
        return self._open(lambda: save)

    def rename(self, key: str, name: str) -> None:
        with self._lock:
            if room := self.open_room(key):
                room.request(HOST, "rename", name=name)
            else:
                self.library.rename(key, name)

    def delete(self, key: str) -> None:
        with self._lock:
            self._close(lambda room: room.key == key, "server-game-deleted")
            self.library.delete(key)

    def _open(self, take_up: Callable[[], Save]) -> Room:
        with self._lock:
            if len(self._rooms) >= limits.OPEN_GAMES:
                empty = [room for room in self._rooms if not room.devices.counts()]
                if not empty:
                    raise RequestError(message("server-too-many-games", limit=limits.OPEN_GAMES), 429)
                self.leave(min(empty, key=lambda room: room.last_used))
            save, devices = take_up(), Devices()
            if self.guest is None and any(engine.cmd for engine in save.table.record.engines.values()):
                devices.tell_host(message("server-guest-stood-in-for"))
            self._rooms = [*self._rooms, room := self._new_room(save, devices)]
            room.refresh()
            return room

    def _close(self, is_meant: Callable[[Room], bool], why: str = "server-game-closed") -> None:
        with self._lock:
            for room in filter(is_meant, self._rooms):
                self._rooms = [other for other in self._rooms if other is not room]
                room.close(message(why))


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
