"""The store of the terminal and the server: one game to a file, which one sitting owns at a time."""

import os
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Self
from urllib.parse import quote

import platformdirs

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.faults import fault_of
from shipadventure.gui_adapter.table.saving import in_table_file, line_of_a_copy, notes_of, with_table_file
from shipadventure.gui_adapter.table.state import Notes
from shipadventure.gui_adapter.table.table import Table
from shipadventure.language.facts import Message, message
from shipadventure.records.files import FileInUseError, OwnedFile, WriteError
from shipadventure.records.format import Entry, Record, read_entries, replay, sound

Tell = Callable[[Message], None]
"""Hears what the host should be told, such as that an engine was restarted. Any thread may call it."""

NOTEBOOK = "practice.json"
_NOTING = threading.Lock()
_LONGEST_TABLE_FILE = 64 << 10


def games_folder() -> Path:
    folder = platformdirs.user_data_path("shipadventure", appauthor=False) / "games"
    with suppress(OSError):
        folder.chmod(0o700)  # which also covers saves that an earlier release left open to every account
    return folder


def new_path(folder: Path) -> Path:
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.jsonl"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def newest_first(folder: Path) -> list[Path]:
    times = {}
    for path in folder.glob("*.jsonl"):
        with suppress(FileNotFoundError):  # another sitting has just deleted it
            if path.is_file():
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: -times[path])


def read_notebook(folder: Path) -> bytes | None:
    with suppress(FileNotFoundError):
        return (folder / NOTEBOOK).read_bytes()
    return None


def amend_notebook(folder: Path, amend: Callable[[bytes | None], bytes]) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with _NOTING, OwnedFile(folder / NOTEBOOK, private=True) as file:
        file.replace(amend(read_notebook(folder)))


def home_of(path: Path) -> str:
    """Text, whatever the bytes of the file's name."""
    return quote(os.fsencode(path.stem))


def with_its_table_file(entry: Entry, path: Path) -> Entry:
    """Release 0.2 kept a game's name and links beside it. The next save takes them in, and deletes that file."""
    has_one = path.suffix == ".jsonl" and path.with_suffix(".table").exists()
    return with_table_file(entry, _in_table_file(path), home_of(path)) if has_one else entry


def delete_table_file(path: Path) -> None:
    """Not one that is damaged, or is somebody else's."""
    if path.suffix == ".jsonl" and _in_table_file(path) not in (None, Notes()):
        with suppress(OSError):
            path.with_suffix(".table").unlink()


def _in_table_file(path: Path) -> Notes | None:
    with suppress(OSError), path.with_suffix(".table").open("rb") as stream:
        return in_table_file(stream.read(_LONGEST_TABLE_FILE))
    return None


def lone_entry(path: Path) -> Entry | None:
    """The game in a file that holds nothing else."""
    first, *others = islice(read_entries(path), 2)
    return None if others else with_its_table_file(sound(first), path)


def sound_saves(folder: Path, tell: Tell) -> Iterator[tuple[Path, Record]]:
    """The files that hold one game, the last one played first. Damaged ones are passed over, and named."""
    for path in newest_first(folder):
        try:
            if entry := lone_entry(path):
                replay(entry.record)
                yield path, entry.record
        except (ShipAdventureError, OSError) as error:
            fault = fault_of(error)
            cause = fault.get("error", fault) if "path" in fault else fault  # the file is named once
            tell(message("table-save-damaged", path=path.name, error=cause))


class Save:
    """A table in its file. It holds every secret, so the file is private."""

    def __init__(self, file: OwnedFile, table: Table) -> None:
        self._file = file
        self.table = table

    @classmethod
    def create(cls, path: Path, table: Table) -> Self:
        with suppress(OSError):  # the claim names the cause
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
        file = _claim(path)
        try:
            if path.exists():
                raise WriteError(message("error-save-exists", path=str(path)))
            file.replace(table.saved(home_of(path)))
        except BaseException:
            file.close()
            raise
        return cls(file, table)

    @classmethod
    def reopen(cls, path: Path, *, phones: bool) -> Self:
        """Reads the file only once it is ours, or another sitting could play on in between."""
        file = _claim(path)
        try:
            if not (entry := lone_entry(path)):
                raise WriteError(message("error-save-several", path=str(path)))
            table = Table.open(entry.line, phones=phones, home=home_of(path))
            if table.is_over and not entry.record.result:  # nobody had a choice left
                file.replace(table.saved(home_of(path)))
        except BaseException:
            file.close()
            raise
        return cls(file, table)

    @property
    def path(self) -> Path:
        return self._file.path

    def keep(self, table: Table, tell: Tell) -> None:
        """A change stands only once it is on the disk."""
        if table is self.table:
            return
        try:
            if self._file.was_changed_by_others and self.path.exists():
                self._move_out(tell)
            self._file.replace(table.saved(home_of(self.path)))
        except WriteError as error:
            raise WriteError(message("error-save-failed", error=error)) from error
        self.table = table
        delete_table_file(self.path)

    def close(self) -> None:
        self._file.close()

    def _move_out(self, tell: Tell) -> None:
        """The links go with the game. Left behind, they would outlast being revoked."""
        left, self._file = self._file, _claim(new_path(self.path.parent))
        with left, suppress(ShipAdventureError, OSError):
            if (entry := lone_entry(left.path)) and (notes := notes_of(entry)) and notes.links:
                left.replace(line_of_a_copy(entry))
        tell(message("table-save-moved", path=str(left.path), other_path=str(self.path)))


def _claim(path: Path) -> OwnedFile:
    try:
        return OwnedFile(path, private=True)
    except FileInUseError:
        raise FileInUseError(message("error-save-in-use", path=str(path))) from None
