"""The site's library: a copy of the games in the browser's database, and the changes that are still to be stored."""

import secrets
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.backend.library import Library, gone
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.language.facts import Message, message
from shipadventure.records.format import Entry, decode_record, replay

_NOTEBOOK = "practice"
"""The key of the one row that holds no game."""


class Row(msgspec.Struct, frozen=True):
    """One game in the database. Every later release must read it."""

    line: str
    """As in a file of records."""
    played: float
    """In seconds since 1970."""

    def entries(self) -> Iterator[Entry]:
        yield Entry(decode_record(line := self.line.encode()), line)

    def description(self) -> dict[str, Any]:
        return {"played": datetime.fromtimestamp(self.played, UTC), "several": False}


class RowSave:
    def __init__(self, library: "RowLibrary", key: str, table: Table) -> None:
        self.key = key
        self.table = table
        self._library = library
        self._line = library.rows[key].line

    def keep(self, table: Table, tell: Callable[[Message], None]) -> None:
        self._line = self._library.write(self.key, table)
        self.table = table

    def catch_up(self) -> bool:
        """Reads its row again if another tab has changed that, or the last change was not stored, and says if so."""
        if (row := self._library.rows.get(self.key)) is None:
            raise gone()
        if has_changed := row.line != self._line:
            self.table, self._line = Table.open(row.line.encode(), phones=False), row.line
        return has_changed

    def close(self) -> None:
        """A game belongs to no tab: each change is made under a lock, on the game as it is stored."""


class RowLibrary(Library):
    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, Row] = {}
        self._changes: dict[str, Row | None] = {}

    def take_changes(self) -> dict[str, Row | None]:
        """None deletes a row."""
        changes, self._changes = self._changes, {}
        return changes

    def write(self, key: str, table: Table, played: float | None = None) -> str:
        # A browser's clock is coarse, and may be set back.
        newest = max((row.played for row in self.rows.values()), default=0)
        played = played or max(datetime.now(UTC).timestamp(), newest + 0.001)
        self.rows[key] = self._changes[key] = row = Row(table.saved().decode(), played)
        return row.line

    def kept(self) -> dict[str, Row]:
        games = (item for item in self.rows.items() if item[0] != _NOTEBOOK)
        return dict(sorted(games, key=lambda item: -item[1].played))

    def notebook(self) -> bytes | None:
        return row.line.encode() if (row := self.rows.get(_NOTEBOOK)) else None

    def amend_notebook(self, amend: Callable[[bytes | None], bytes]) -> None:
        self.rows[_NOTEBOOK] = self._changes[_NOTEBOOK] = Row(amend(self.notebook()).decode(), 0)

    def last_unfinished(self, tell: Callable[[Message], None]) -> str | None:
        for key, row in self.kept().items():
            try:
                replay(record := next(row.entries()).record)
                return None if record.result else key
            except ShipAdventureError as error:
                tell(message("site-damaged-game", error=error))
        return None

    def create(self, table: Table) -> RowSave:
        self.write(key := secrets.token_hex(8), table)
        return RowSave(self, key, table)

    def reopen(self, key: str, *, phones: bool) -> RowSave | None:
        row = self.kept().get(key)
        return RowSave(self, key, Table.open(row.line.encode(), phones=phones)) if row else None

    def rename(self, key: str, name: str) -> None:
        if not (save := self.reopen(key, phones=False)):
            raise gone()
        self.write(key, save.table.request(HOST, "rename", name=name), self.rows[key].played)

    def delete(self, key: str) -> None:
        if key == _NOTEBOOK or not self.rows.pop(key, None):
            raise gone()
        self._changes[key] = None
