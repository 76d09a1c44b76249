"""A match's records on disk: a line is added after each game, and read back to resume."""

import hashlib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, Self

import msgspec

from shipadventure.arena.players import Build
from shipadventure.arena.records import Record, RecordError, decode_record, encode_record, numbered_lines
from shipadventure.arena.schedule import Schedule
from shipadventure.arena.settings import Match, MatchError
from shipadventure.engine.components import builtin_components, components_text
from shipadventure.protocol.text import printable

_RECORD_START = b'{"version":'


def match_settings(match: Match, schedule: Schedule, builds: Sequence[Build]) -> dict[str, str]:
    """All that decides how a game goes and is counted. The number of games, and where they run, are free to change."""
    settings = {"setup": str(schedule.setup), "seed": str(match.seed), "schedule": match.schedule}
    optional = {"sprt": match.sprt, "margin": match.margin, "timeout": match.timeout}
    settings |= {name: str(value) for name, value in optional.items() if value is not None}
    if match.components and match.components != builtin_components():
        settings["components"] = hashlib.sha256(components_text(match.components).encode()).hexdigest()[:16]
    for number, (entrant, build) in enumerate(zip(match.entrants, builds, strict=True), 1):
        options = sorted(f"option.{name.lower()}={value}" for name, value in entrant.options.items())
        command = [] if entrant.cmd is None else [f"cmd={entrant.cmd!r}"]
        settings[f"engine {number}"] = " ".join([f"name={entrant.name}", *command, str(entrant.control), *options])
        settings[f"engine {number} build"] = f"{build.id} ({build.digest})"
    return settings


class MatchFile:
    """Nothing that is in the file changes until `begin`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stream: BinaryIO = path.open("a+b")
        self._keep = 0
        if not _claim(self._stream):
            self._stream.close()
            raise MatchError(f"another match is writing to {path}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stream.close()

    def earlier_games(self, settings: dict[str, str]) -> Iterator[Record]:
        """The games to keep. A last line that was cut short is passed over, and its game is played again."""
        self._stream.seek(0)
        damaged = None
        for number, line in numbered_lines(self._stream, str(self._path)):
            if damaged:
                raise damaged
            where = f"cannot resume {self._path}: line {number}"
            try:
                record = decode_record(line)
            except RecordError as error:
                damaged = MatchError(f"{where}: {error}")
                if not _is_cut_record(line):
                    raise damaged from error
                continue
            if record.match is None or record.result is None:
                raise MatchError(f"{where} is not a finished game of a match")
            if record.match.settings != settings:
                raise MatchError(f"{where} was played otherwise:{_differences(record.match.settings, settings)}")
            self._keep = self._stream.tell()
            yield record

    def begin(self) -> None:
        """Drops all but the games that `earlier_games` gave."""
        if self._stream.seek(0, os.SEEK_END) > self._keep:
            self._stream.truncate(self._keep)
        if self._keep:
            self._stream.seek(self._keep - 1)
            if self._stream.read(1) != b"\n":
                self._stream.write(b"\n")
        self._stream.flush()

    def append(self, record: Record) -> None:
        self._stream.write(encode_record(record))
        self._stream.flush()


def _is_cut_record(line: bytes) -> bool:
    start = line.strip(b"\0\r\n")  # a power cut can leave zeros
    try:
        msgspec.json.decode(start)
    except (ValueError, RecursionError):
        return _RECORD_START.startswith(start[: len(_RECORD_START)])
    return False


def _differences(before: dict[str, str], now: dict[str, str]) -> str:
    return "".join(
        f"\n  {printable(name)} was {printable(before.get(name, 'not set'))}, "
        f"and is now {printable(now.get(name, 'not set'))}"
        for name in before | now
        if before.get(name) != now.get(name)
    )


def _claim(stream: BinaryIO) -> bool:
    """Takes a lock that ends with the process. Windows, and some network file systems, go without."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True
