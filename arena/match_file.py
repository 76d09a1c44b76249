"""A match's records on disk: a line is added after each game, and read back to resume."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from shipadventure.arena.players import Build
from shipadventure.arena.schedule import Schedule
from shipadventure.arena.settings import Match, MatchError, seed_in
from shipadventure.engine.components import builtin_components, components_text
from shipadventure.engine.input.text import printable
from shipadventure.records.files import OwnedFile, WriteError
from shipadventure.records.format import Record, RecordError, decode_record, encode_record, numbered_lines

_RECORD_START = b'{"version":'
OPENING_ORDER = "opening order"
"""A setting of the games of a match with openings, which those of 0.2.0 lack."""


def match_settings(match: Match, schedule: Schedule, builds: Sequence[Build]) -> dict[str, str]:
    """All that decides how a game goes and is counted. The number of games, and where they run, are free to change."""
    settings = {"setup": str(schedule.setup), "seed": str(match.seed), "schedule": match.schedule}
    optional = {"sprt": match.sprt, "margin": match.margin, "timeout": match.timeout, "adjudicate": match.adjudication}
    settings |= {name: str(value) for name, value in optional.items() if value is not None}
    if match.fair:
        settings["fair"] = "true"
    if match.openings:
        lines = msgspec.json.encode([(str(each.setup), each.state, each.moves) for each in match.openings])
        settings["openings"] = hashlib.sha256(lines).hexdigest()[:16]
    if match.components and match.components != builtin_components():
        settings["components"] = hashlib.sha256(components_text(match.components).encode()).hexdigest()[:16]
    for number, (entrant, build) in enumerate(zip(match.entrants, builds, strict=True), 1):
        options = sorted(f"option.{name.lower()}={value}" for name, value in entrant.options.items())
        command = [] if entrant.cmd is None else [f"cmd={entrant.shown_cmd!r}"]
        settings[f"engine {number}"] = " ".join([f"name={entrant.name}", *command, str(entrant.control), *options])
        settings[f"engine {number} build"] = f"{build.id} ({build.digest})"
    return settings


class MatchFile(OwnedFile):
    """Nothing that is in the file changes until a game is added. It holds the seed, so it is private."""

    def __init__(self, path: Path, *, resume: bool = False, overwrite: bool = False) -> None:
        super().__init__(path, private=True)
        self._resumes = resume and path.exists()
        self._kept_bytes = 0
        self._missing_line_end = b""
        if path.exists() and path.stat().st_size and not (resume or overwrite):
            self.close()
            raise MatchError(f"{path} exists already: add --resume to finish its match, or --overwrite to replace it")

    def seed(self) -> int | None:
        """That of the match to be resumed."""
        for record, _ in self._games():
            return seed_in(record.match.settings) if record.match else None
        return None

    def sets_in_file_order(self) -> int:
        """How many sets of a match with openings were begun by 0.2.0."""
        places = (record.match for record, _ in self._games() if record.match)
        return max((place.set for place in places if OPENING_ORDER not in place.settings), default=0)

    def earlier_games(self, settings: dict[str, str]) -> Iterator[Record]:
        """The games to keep. A last line that was cut short is passed over, and its game is played again."""
        for record, where in self._games():
            if record.match is None or record.result is None:
                raise MatchError(f"{where} is not a finished game of a match")
            if changes := differences(record.match.settings, settings):
                raise MatchError(f"{where} was played otherwise:{changes}")
            yield record

    def add(self, record: Record) -> None:
        """Adds a game after those that `earlier_games` gave."""
        if self.was_changed_by_others:
            raise WriteError(f"another program has changed {self.path}")
        content = self._missing_line_end + encode_record(record)
        self.append(content, after=self._kept_bytes)
        self._kept_bytes, self._missing_line_end = self._kept_bytes + len(content), b""

    def _games(self) -> Iterator[tuple[Record, str]]:
        if not self._resumes:
            return
        damaged = None
        with self.path.open("rb") as stream:
            for number, line, end in numbered_lines(stream, str(self.path)):
                if damaged:
                    raise damaged
                where = f"cannot resume {self.path}: line {number}"
                try:
                    record = decode_record(line)
                except RecordError as error:
                    damaged = MatchError(f"{where}: {error}")
                    if not _is_fragment(line):
                        raise damaged from error
                    continue
                self._kept_bytes, self._missing_line_end = end, b"" if line.endswith((b"\n", b"\r")) else b"\n"
                yield record, where


def _is_fragment(line: bytes) -> bool:
    """Whether the line is the beginning of one record, and nothing else."""
    start = line.strip(b"\0\r\n")  # a power cut can leave zeros
    if not _RECORD_START.startswith(start[: len(_RECORD_START)]) or start.count(_RECORD_START) > 1:
        return False
    try:
        msgspec.json.decode(start, type=msgspec.Raw)
    except (ValueError, RecursionError) as fault:
        message = str(fault)  # after a cut in a number, it names the byte beyond the last
        return "truncated" in message or (f"(byte {len(start)})" in message and "trailing" not in message)
    return False


def differences(before: dict[str, str], now: dict[str, str]) -> str:
    return "".join(
        f"\n  {printable(name)} was {printable(before.get(name, 'not set'))}, "
        f"and is now {printable(now.get(name, 'not set'))}"
        for name in before | now
        if before.get(name) != now.get(name) and name != OPENING_ORDER
    )
