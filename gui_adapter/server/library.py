"""The games that the page may open: those saved here, and those of the last few uploads.

The page names a game by a key that this module gave it. A key is looked up, and never made into a path.
"""

import os
import secrets
from collections import deque
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.saves import (
    Save,
    delete_table_file,
    home_of,
    lone_entry,
    new_path,
    newest_first,
    with_its_table_file,
)
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.errors import RequestError
from shipadventure.gui_adapter.table.review import summary
from shipadventure.gui_adapter.table.saving import line_of_a_copy, notes_of
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.protocol.web.guard import is_key
from shipadventure.records.files import OwnedFile
from shipadventure.records.format import Entry, RecordError, parse_entries, read_entries, sound

LISTED = 100


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._uploads: deque[dict[str, Entry | RecordError]] = deque(maxlen=limits.UPLOADS)
        self._links: dict[Path, tuple[object, list[str]]] = {}

    def paths(self) -> dict[str, Path]:
        """By key, the last one played first."""
        return {home_of(path): path for path in newest_first(self.folder)}

    def entry(self, key: str) -> Entry:
        for upload in list(self._uploads):
            if key in upload:
                return sound(upload[key])
        return _first_game(self._path(key))

    def linked_by(self, offered: str) -> str | None:
        """The game whose file holds a link with this key. Only the files that have changed are read again."""
        known, found = self._links, {}
        for path in newest_first(self.folder):
            with suppress(OSError):
                stamp = (status := path.stat()).st_ino, status.st_mtime_ns, status.st_ctime_ns
                found[path] = known[path] if path in known and known[path][0] == stamp else (stamp, _links(path))
        self._links = found
        for path, (_, keys) in found.items():
            if any(is_key(offered, key) for key in keys):
                return home_of(path)
        return None

    def take_up(self, key: str, *, phones: bool) -> Save:
        """A game to play on, in its own file. One that was uploaded, or shares its file, gets a new one."""
        entry, path = self.entry(key), self.paths().get(key)
        if path and lone_entry(path):
            return Save.reopen(path, phones=phones)
        if entry.record.result:
            raise RequestError("that game is over")
        return Save.create(new_path(self.folder), Table.open(line_of_a_copy(entry), phones=phones))

    def saved(self) -> list[dict[str, Any]]:
        listing = []
        for key, path in list(self.paths().items())[:LISTED]:
            try:
                played = datetime.fromtimestamp(path.stat().st_mtime, UTC)
                listing.append(
                    summary(_first_game(path)) | {"key": key, "played": played, "several": _holds_several(path)}
                )
            except (ShipAdventureError, OSError) as error:
                listing.append({"key": key, "error": escaped(str(error))})
        return listing

    def rename(self, key: str, name: str) -> None:
        """Of a game that is not open here. It keeps its place among those last played."""
        with closing(Save.reopen(path := self._path(key), phones=True)) as save:
            status = path.stat()
            save.keep(save.table.request(HOST, "rename", name=name), lambda notice: None)
            with suppress(OSError):
                os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def delete(self, key: str) -> None:
        with OwnedFile(path := self._path(key)):  # a terminal may be playing it
            if _holds_several(path):
                raise RequestError(f"{path.name} holds several games, so it is left for you to delete")
            path.unlink()
            delete_table_file(path)

    def upload(self, data: bytes) -> list[dict[str, Any]]:
        """A damaged game is listed by its error, unless no game is sound."""
        batch, listing = secrets.token_hex(4), []
        entries = {f"upload-{batch}-{number}": entry for number, entry in enumerate(parse_entries(data), 1)}
        for number, (key, entry) in enumerate(entries.items(), 1):
            try:
                listing.append(summary(sound(entry)) | {"key": key})
            except ShipAdventureError as error:
                listing.append({"key": key, "error": str(error) if error is entry else f"game {number}: {error}"})
        if all("error" in game for game in listing):
            raise RequestError(listing[0]["error"])
        self._uploads.append(entries)
        return listing

    def _path(self, key: str) -> Path:
        if path := self.paths().get(key):
            return path
        raise RequestError("that game is no longer here", 404)


def _first_game(path: Path) -> Entry:
    return with_its_table_file(next(entry for entry in read_entries(path) if isinstance(entry, Entry)), path)


def _links(path: Path) -> list[str]:
    with suppress(RecordError):
        if (entry := lone_entry(path)) and (notes := notes_of(entry)) and notes.home == home_of(path):
            return list(notes.links.values())
    return []


def _holds_several(path: Path) -> bool:
    try:
        return lone_entry(path) is None
    except RecordError:
        return path.read_bytes().strip().count(b"\n") > 0
