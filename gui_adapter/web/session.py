"""The one game that the server referees. Requests arrive on several threads; no lock is held while an engine thinks."""

import hashlib
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from shipadventure.engine.backs import common_events
from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.game import Game
from shipadventure.engine.input.text import escaped
from shipadventure.engine.narration.primer import Primer, primer
from shipadventure.gui_adapter.marches import March, marches
from shipadventure.gui_adapter.saves import Save, new_path, sound_saves
from shipadventure.gui_adapter.table import Computer, Hint, Person, Player, Table
from shipadventure.gui_adapter.web import real_table
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.library import Library, key_of
from shipadventure.gui_adapter.web.requests import At, Back, Chair, Group, NewGame, Play, Saved, Undo
from shipadventure.gui_adapter.web.view import table_view, waiting_for
from shipadventure.protocol.errors import CommandError, EngineError
from shipadventure.search.limit import Limit

View = dict[str, Any] | None
GLANCE = Limit(nodes=1500)
"""The search behind the bar of chances, which is repeated at every decision."""


class Session:
    def __init__(self, library: Library, components: Components, limit: Limit, guest: str | None = None) -> None:
        self.library = library
        self.components = components
        self.guest = guest
        self.table: Table | None = None
        self._limit = limit
        self._lock = threading.RLock()
        self._revision = ""
        self._watched_chances: dict[str, float] | None = None
        self._notices: deque[str] = deque()
        try:
            path, record = next(sound_saves(library.folder, self._tell), (None, None))
            if path and record and not record.result:
                self._seat(self._resumed(key_of(path)))
        except (ShipAdventureError, OSError) as error:
            self._tell(f"The last game could not be reopened: {error}")

    def close(self) -> None:
        if self.table:
            self.table.close()

    def take_notices(self) -> list[str]:
        with self._lock:
            return [self._notices.popleft() for _ in range(len(self._notices))]

    def view(self) -> View:
        with self._lock:
            if self.table is None:
                return None
            own = {"key": _key(self.table), "revision": self._revision, "chances": self._watched_chances}
            return table_view(self.table) | own

    def primers(self) -> dict[str, Primer]:
        components = self.table.game.components if self.table else self.components
        return {name: primer(name, components) for name in ("treasure", "conquest")}

    def start(self, new: NewGame) -> View:
        players: dict[str, Player] = {seat: self._player(chair) for seat, chair in new.seats.items()}
        self._seat(
            Table.new(
                new.setup_line(),
                players,
                components=self.components,
                real=new.real,
                limit=self._limit,
                save=partial(Save.create, new_path(self.library.folder)),
                tell=self._tell,
            )
        )
        return self.view()

    def resume(self, saved: Saved) -> View:
        if not (self.table and _key(self.table) == saved.key):
            self._seat(self._resumed(saved.key))
        return self.view()

    def play(self, request: Play) -> View:
        def enter(table: Table) -> None:
            seat, trial = table.game.turn, table.game.copy()
            for event in request.events:
                if trial.turn != seat or event not in _choices(trial, table):
                    raise RequestError(f"{event} is not one of the choices now")
                trial.play(event)
            table.play(*request.events)

        return self._change(request, ("person", "chance"), enter)

    def uncover(self, request: At) -> View:
        return self._change(request, ("handover",), Table.uncover)

    def tell_back(self, request: Back) -> View:
        return self._change(request, ("back",), lambda table: real_table.tell_back(table, request.zone))

    def undo(self, request: Undo) -> View:
        def take_back(table: Table) -> None:
            if table.dice is None:
                table.undo(amend=partial(real_table.without_unseen_backs, table))
            else:
                table.undo(request.yeses)

        return self._change(request, None, take_back)

    def advance(self, request: At) -> View:
        """Has the AI make one decision. The page asks once it has shown the last, which sets the pace."""
        if not (moment := self._moment(request, "ai")):
            return self.view()
        table, game = moment
        try:
            result = table.think(game)
        except EngineError:
            if table is self.table:
                raise
            return self.view()  # a new game ended this engine

        def decide(table: Table) -> None:
            table.play(result.bestmove)
            if result.report and not table.people:  # a search can betray its seat's tokens, so only to spectators
                self._watched_chances = result.report.lines[0].winprob

        return self._change(request, ("ai",), decide)

    def hints(self, request: At) -> list[Hint]:
        table, game = self._persons_moment(request)
        try:
            return table.hints(game=game)
        except CommandError as error:
            if error.code == "nothing-to-search":
                raise RequestError("there is no hint for a seat whose tokens the AI has not seen") from error
            raise

    def chances(self, request: At) -> dict[str, float] | None:
        """Each seat's chance to win as the deciding person can judge it, where that can be had."""
        if moment := self._moment(request, "person"):
            table, game = moment
            with suppress(EngineError):
                return next((hint.winprob for hint in table.hints(1, game=game, limit=GLANCE)), None)
        return None

    def marches(self, group: Group) -> list[March]:
        _, game = self._persons_moment(group)
        return marches(game, group.cell, group.ships, group.crews)

    def _player(self, chair: Chair) -> Player:
        if chair.kind == "person":
            return Person()
        if chair.kind == "guest" and self.guest is None:
            raise RequestError("there is no guest engine; start the server with --engine")
        return Computer(chair.skill, self.guest if chair.kind == "guest" else None)

    def _tell(self, notice: str) -> None:
        self._notices.append(escaped(notice))

    def _resumed(self, key: str) -> Table:
        save, record = self.library.take_up(key)
        if self.guest is None and any(engine.cmd for engine in record.engines.values()):
            self._tell("The built-in AI stands in for this game's guest engine. Use --engine to seat it.")
        return Table.resume(record, command=self.guest, limit=self._limit, save=save, tell=self._tell)

    def _seat(self, table: Table) -> None:
        with self._lock:
            previous, self.table = self.table, table
            self._revision, self._watched_chances = _revision(table), None
        if previous:
            previous.close()

    def _moment(self, request: At, waiting: str) -> tuple[Table, Game] | None:
        """A copy of the game to work on without the lock, if it still stands as the request saw it."""
        with self._lock:
            table = self.table
            if table and request.revision == self._revision and waiting_for(table) == waiting:
                return table, table.game.copy()
            return None

    def _persons_moment(self, request: At) -> tuple[Table, Game]:
        if moment := self._moment(request, "person"):
            return moment
        raise RequestError("the game has moved on in another window; reload this page")

    def _change(self, request: At, waiting: tuple[str, ...] | None, change: Callable[[Table], None]) -> View:
        with self._lock:
            if self.table and request.revision == self._revision:
                if waiting and waiting_for(self.table) not in waiting:
                    raise RequestError("that cannot be done now")
                change(self.table)
                self._revision = _revision(self.table)
            return self.view()


def _key(table: Table) -> str:
    assert table.save
    return key_of(table.save.path)


def _revision(table: Table) -> str:
    """Names a position, the same way after a restart. A hash of hidden backs could be searched, so it has none."""
    public = [
        _key(table),
        str(table.takebacks),
        *common_events(table.game, table.game.seats),
        str(real_table.wanted_back(table)),
    ]
    return hashlib.sha256(" ".join(public).encode()).hexdigest()[:16]


def _choices(game: Game, table: Table) -> list[str]:
    if game.decision != "token":
        return game.legal()
    return [option["event"] for option in real_table.hide_draw(game.prompt(), table)["options"]]
