"""The server's library: a folder with one file for each game."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.library import Library, gone
from shipadventure.gui_adapter.saves import (
    Save,
    Tell,
    amend_notebook,
    delete_table_file,
    home_of,
    lone_entry,
    new_path,
    newest_first,
    read_notebook,
    sound_saves,
    with_its_table_file,
)
from shipadventure.gui_adapter.table.saving import notes_of
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.language.facts import message
from shipadventure.protocol.web.guard import is_key
from shipadventure.records.files import OwnedFile
from shipadventure.records.format import Entry, RecordError, read_entries


class FileSave(Save):
    @property
    def key(self) -> str:
        return home_of(self.path)


@dataclass(frozen=True)
class GameFile:
    path: Path

    def entries(self) -> Iterator[Entry]:
        return (with_its_table_file(entry, self.path) for entry in read_entries(self.path) if isinstance(entry, Entry))

    def description(self) -> dict[str, Any]:
        return {"played": datetime.fromtimestamp(self.path.stat().st_mtime, UTC), "several": _holds_several(self.path)}


class FolderLibrary(Library):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._links: dict[Path, tuple[object, list[str]]] = {}

    def kept(self) -> dict[str, GameFile]:
        return {home_of(path): GameFile(path) for path in newest_first(self.folder)}

    def last_unfinished(self, tell: Tell) -> str | None:
        path, record = next(sound_saves(self.folder, tell), (None, None))
        return home_of(path) if path and record and not record.result else None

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

    def notebook(self) -> bytes | None:
        return read_notebook(self.folder)

    def amend_notebook(self, amend: Callable[[bytes | None], bytes]) -> None:
        amend_notebook(self.folder, amend)

    def create(self, table: Table) -> FileSave:
        return FileSave.create(new_path(self.folder), table)

    def reopen(self, key: str, *, phones: bool) -> FileSave | None:
        file = self.kept().get(key)
        return FileSave.reopen(file.path, phones=phones) if file and lone_entry(file.path) else None

    def rename(self, key: str, name: str) -> None:
        with closing(Save.reopen(path := self._path(key), phones=True)) as save:
            status = path.stat()
            save.keep(save.table.request(HOST, "rename", name=name), lambda notice: None)
            with suppress(OSError):
                os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def delete(self, key: str) -> None:
        with OwnedFile(path := self._path(key)):  # a terminal may be playing it
            if _holds_several(path):
                raise RequestError(message("server-several-games", file=path.name))
            path.unlink()
            delete_table_file(path)

    def _path(self, key: str) -> Path:
        if file := self.kept().get(key):
            return file.path
        raise gone()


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
