"""Where the front-ends keep their games: one to a file, which one sitting owns at a time."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Self

import msgspec
import platformdirs

from shipadventure import Record, ShipAdventureError, replay
from shipadventure.toolkit import (
    Entry,
    FileInUseError,
    OwnedFile,
    WriteError,
    amended,
    encode_record,
    read_entries,
    sound,
)

_OF_A_MATCH = ("match", "forfeit", "times", "luck")


def games_folder() -> Path:
    folder = platformdirs.user_data_path("shipadventure", appauthor=False) / "games"
    with suppress(OSError):
        folder.chmod(0o700)  # which also covers saves that an earlier release left open to every account
    return folder


def new_path(folder: Path) -> Path:
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.jsonl"


def newest_first(folder: Path) -> list[Path]:
    files = [path for path in folder.glob("*.jsonl") if path.is_file()]
    return sorted(files, key=lambda path: -path.stat().st_mtime_ns)


def lone_entry(path: Path) -> Entry | None:
    """The game in a file that holds nothing else."""
    first, *others = islice(read_entries(path), 2)
    return None if others else sound(first)


def sound_saves(folder: Path, tell: Callable[[str], None]) -> Iterator[tuple[Path, Record]]:
    """The files that hold one game, the last one played first. Damaged ones are passed over, and named."""
    for path in newest_first(folder):
        try:
            if entry := lone_entry(path):
                replay(entry.record)
                yield path, entry.record
        except (ShipAdventureError, OSError) as error:
            tell(f"{path.name} is damaged, and was passed over: {str(error).removeprefix(str(path)).lstrip(', ')}")


class Save:
    """A game's file. It holds every secret, so it is private."""

    def __init__(self, file: OwnedFile, line: bytes | None) -> None:
        self._file = file
        self._line = line

    @classmethod
    def create(cls, path: Path, source: Entry | None = None) -> Self:
        """A file that does not exist until the first `write`. It keeps what it can of the record that it came from."""
        with suppress(OSError):  # the claim names the cause
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
        file = _claim(path)
        if path.exists():
            file.close()
            raise WriteError(f"{path} already exists: go on with it by --resume, or give --save a new name")
        return cls(file, amended(source.line, without=_OF_A_MATCH) if source else None)

    @classmethod
    def reopen(cls, path: Path) -> tuple[Self, Record]:
        """Reads the file only once it is ours, or another sitting could play on in between."""
        file = _claim(path)
        try:
            if not (entry := lone_entry(path)):
                raise WriteError(f"{path} holds several games")
        except BaseException:
            file.close()
            raise
        return cls(file, entry.line), entry.record

    @property
    def path(self) -> Path:
        return self._file.path

    def write(self, record: Record, tell: Callable[[str], None], changed_keys: Collection[str] = ()) -> None:
        """Of a record that was read, only the progress and `changed_keys` are written anew."""
        if self._file.was_changed_by_others and self.path.exists():
            changed, self._file = self._file, _claim(new_path(self.path.parent))
            changed.close()
            tell(f"Another program has changed {changed.path}, so the game goes on in {self.path}")
        line = encode_record(record) if self._line is None else amended(self._line, record)
        if changed_keys:
            fields = msgspec.json.decode(amended(line, without=changed_keys), type=dict[str, msgspec.Raw])
            line = msgspec.json.encode(fields | {key: getattr(record, key) for key in changed_keys}) + b"\n"
        self._file.replace(line)
        self._line = line

    def close(self) -> None:
        self._file.close()


def _claim(path: Path) -> OwnedFile:
    try:
        return OwnedFile(path, private=True)
    except FileInUseError:
        raise FileInUseError(
            f"{path} is open in another sitting, in a terminal or a browser: go on there, or leave it there first"
        ) from None
