"""Game records: one JSON line a game, shared by matches and by the front-ends. See docs/records.md."""

import io
import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, BinaryIO

import msgspec

from shipadventure.engine.components import builtin_components, components_text, parse_components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.faults import fault_of, library_fault
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import parse_setup
from shipadventure.language.facts import Message, message
from shipadventure.narration.game import Game

VERSION = 1
MAX_LINE_BYTES = 4 << 20
MAX_UPLOAD_BYTES = 16 << 20
"""The limit for records that are held in memory together. A file read line by line may have any length."""
MAX_BAD_LINES = 100
FORFEIT = "forfeit"
ADJUDICATION = "adjudication"
RESIGNED = "resigned"
TABLE = "table"
"""The key under which a save holds its table's private state. It is no field of `Record`, so no copy has it."""
_PROGRESS = ("events", "result", "dice", "takebacks", "forfeit", "resigned", "adjudicated")
"""The fields that change as a game goes on."""
_CASELESS = ("result", "forfeit", "engines", "people", "resigned", "times", "luck")
"""The fields whose own keys, as the record's, may have either letter case."""
_NOT_TEXT = {
    b"\x1f\x8b": "error-record-gzip",
    b"PK\x03\x04": "error-record-zip",
    b"\x89PNG": "error-record-png",
    b"\xff\xd8\xff": "error-record-jpeg",
}
_TOO_LONG = message("error-record-long", limit=MAX_LINE_BYTES >> 20)
_JSON_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?')

Seed = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,19}\Z")]
_Chance = Annotated[int, msgspec.Meta(ge=0, le=10_000)]


class RecordError(ShipAdventureError, ValueError):
    """A record cannot be read, or does not hold a legal game."""


class Result(msgspec.Struct, frozen=True):
    winners: str
    reason: str


class EngineInfo(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An engine in a seat. For information only: nothing runs a command that it read in a record."""

    name: str
    id: str = ""
    """What the engine gave as its `id name`."""
    build: str = ""
    """A hash of the files that it was started from and with."""
    cmd: str | None = None
    """None for this engine."""
    options: dict[str, str] = {}
    limit: str = ""
    """Such as `nodes=1000` or `tc=10+0.1`."""


class Forfeit(msgspec.Struct, frozen=True, kw_only=True):
    seat: str
    reason: str
    """`crash`, `hang`, `flood`, `time`, `illegal`, `refusal` or `resigned`."""
    detail: str
    last_lines: list[str] = []


class Resignation(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: Annotated[int, msgspec.Meta(ge=0)]
    """The number of events before it."""
    name: str | None = None
    """Of whoever had the seat until then."""


class MatchPlace(msgspec.Struct, frozen=True, kw_only=True):
    """Where a game stands in its match, and what must stay the same for the match to be resumed."""

    game: Annotated[int, msgspec.Meta(ge=1)]
    set: Annotated[int, msgspec.Meta(ge=1)]
    settings: dict[str, str]


class Thought(msgspec.Struct, frozen=True, array_like=True):
    """What a search made of one decision, in self-play or in a match. Chances are in ten-thousandths."""

    at: Annotated[int, msgspec.Meta(ge=0)]
    """The number of events before it."""
    is_followed: bool
    """Whether the search's choice was played."""
    chances: list[_Chance]
    """By seat, or none if the engine gave none."""
    options: list[tuple[str, _Chance, Annotated[int, msgspec.Meta(ge=0)]]] = []
    """The best first: its events, the deciding seat's chance, and its nodes."""
    nodes: Annotated[int, msgspec.Meta(ge=0)] = 0
    """Of the whole search."""


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    version: int
    setup: str
    """With its board, and without `deal` or `dice`."""
    events: list[str]
    """The referee's view, chance included."""
    result: Result | None
    """None while the game is unfinished."""
    state: dict[str, Any] | None = None
    """The referee's first state, if the game began from one."""
    deal: Seed | None = None
    dice: Seed | None = None
    chosen_dice: bool = False
    """The user gave `dice`, so taking a move back keeps it."""
    takebacks: Annotated[int, msgspec.Meta(ge=0)] = 0
    """How often moves were taken back after a throw or a back had been shown."""
    components: str | None = None
    """As TOML. None for the built-in ones."""
    engines: dict[str, EngineInfo] = {}
    """By seat."""
    people: dict[str, str] = {}
    """Names by seat."""
    times: dict[str, list[float]] = {}
    """By seat, the milliseconds that each of its decisions took."""
    luck: dict[str, Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]] = {}
    """By seat, in a match: how much more chance gave it than it could expect, in wins."""
    started: str | None = None
    """ISO 8601."""
    forfeit: Forfeit | None = None
    resigned: dict[str, Resignation] = {}
    """By seat."""
    adjudicated: str | None = None
    """The winning seat, if a referee ended the game early."""
    match: MatchPlace | None = None
    thoughts: list[Thought] = []

    def player_name(self, seat: str, at: int | None = None) -> str | None:
        """Who has the seat now or, with `at`, who had it for the event of that index."""
        if at is not None and (left := self.resigned.get(seat)) and at < left.at:
            return left.name
        return self.engines[seat].name if seat in self.engines else self.people.get(seat)


@dataclass(frozen=True)
class Entry:
    """A record in a file, with its line as it stands there, which may hold keys that this release does not know."""

    record: Record
    line: bytes = field(repr=False)

    @property
    def table(self) -> Any:
        """The private state of the table that saved it, as parsed JSON, or None."""
        return _lower_keys(msgspec.json.decode(self.line.decode("utf-8-sig"))).get(TABLE)


def record_game(game: Game, *, deal: int | None = None, dice: int | None = None, **fields: Any) -> Record:
    """The record of a game, finished or not. `fields` are further fields of `Record`, such as `engines`."""
    record = Record(
        version=VERSION,
        setup=str(game._rulebook.setup),
        state=game.at(0).state() if game.setup is None else None,
        events=game.events(),
        result=None,
        deal=None if deal is None else str(deal),
        dice=None if dice is None else str(dice),
        components=None if game.components == builtin_components() else components_text(game.components),
        **fields,
    )
    record.result = _outcome(record, game)
    return record


def resign(record: Record, seat: str, stand_in: EngineInfo | None = None) -> Record:
    """The record once a seat has resigned. With more than two seats the game goes on, and `stand_in` has that seat."""
    game = replay(record)
    if seat not in tuple(game.seats):
        raise RecordError(message("error-record-no-seat", text=quoted(seat), letters=game.seats))
    if record.result or seat in record.resigned:
        raise RecordError(
            message("error-game-over") if record.result else message("error-resigned", letter=seat, colour=seat)
        )
    resigned = record.resigned | {seat: Resignation(at=game.event_count, name=record.player_name(seat))}
    record = msgspec.structs.replace(record, resigned=resigned)
    if len(game.seats) > 2:
        record.people = {other: name for other, name in record.people.items() if other != seat}
        record.engines = record.engines | {seat: stand_in or EngineInfo(name="AI")}
    else:
        record.forfeit = Forfeit(seat=seat, reason=RESIGNED, detail=f"resigned in round {game.round}")
        record.result = _outcome(record, game)
    return record


def replay(record: Record, *, resume: bool = False) -> Game:
    """Plays a record through the rules and checks its result. With `resume`, the game throws on from its `dice`."""
    try:
        components = None if record.components is None else parse_components(record.components)
        setup = msgspec.structs.replace(parse_setup(record.setup), dice=None)
        if record.state is None:
            game, start = Game(str(setup), components=components), f"fen {setup} dice="
        else:
            game, start = (
                Game.from_state(record.state, components=components),
                f"state {json.dumps(record.state)} dice ",
            )
        game.play_all(record.events)
        _check_outcome(record, game.seats, _outcome(record, game))
        if resume and record.dice is not None:
            moves = " ".join(record.events)
            return Game.from_position(f"{start}{record.dice} moves {moves}", components=components)
    except ShipAdventureError as error:
        raise RecordError(message("error-record-unplayable", error=fault_of(error))) from error
    return game


def encode_record(record: Record) -> bytes:
    """One line, with its line feed. A record that would not read back is refused."""
    return _checked_line(msgspec.to_builtins(record), None)


def decode_record(line: bytes) -> Record:
    """Reads one line. It checks the record's shape; `replay` checks its game."""
    record = _decoded(line)
    if (forfeit := record.forfeit) and forfeit.reason == RESIGNED:
        # Release 0.2.0 let a game go on after a resignation, if its board was mended, and left these keys behind.
        stands = record.result is not None and record.result.reason == FORFEIT
        record.resigned = {seat: each for seat, each in record.resigned.items() if stands and seat == forfeit.seat}
        record.forfeit = forfeit if stands else None
    return record


def amended(line: bytes, record: Record | None = None, *, without: Iterable[str] = (), table: object = None) -> bytes:
    """The line with the progress of `record`, and without some keys. All else stays, understood or not.

    The line's own `table` never stays, so the result may be handed on unless another is given.
    With a `record`, a result that would not read back is refused.
    """
    fields = msgspec.json.decode(line.decode("utf-8-sig"), type=dict[str, msgspec.Raw])
    written = {key: value for key, value in msgspec.to_builtins(record).items() if key in _PROGRESS} if record else {}
    dropped = {TABLE, *without, *(_PROGRESS if record else ())} - written.keys()
    kept = {key: written.pop(key.lower(), value) for key, value in fields.items() if key.lower() not in dropped}
    return (_checked_line if record else _line)(kept | written, table)


def read_entries(path: str | Path) -> Iterator[Entry | RecordError]:
    """The games of a file, one at a time, with its error in place of each that is damaged. One at least is sound."""
    with Path(path).open("rb") as stream:
        yield from _entries(stream, str(path))


def read_records(path: str | Path) -> Iterator[Record]:
    """The records of a file that has no damage."""
    return (sound(entry).record for entry in read_entries(path))


def sound(entry: Entry | RecordError) -> Entry:
    if isinstance(entry, RecordError):
        raise entry
    return entry


def parse_entries(data: bytes, name: str | None = None) -> list[Entry | RecordError]:
    """The games of an upload."""
    file = name or message("error-the-file")
    if len(data) > MAX_UPLOAD_BYTES:
        raise RecordError(message("error-record-large-file", path=file, limit=MAX_UPLOAD_BYTES >> 20))
    return list(_entries(io.BytesIO(data), file))


def numbered_lines(stream: BinaryIO, name: str | Message) -> Iterator[tuple[int, bytes, int]]:
    """The lines that are not blank, each with its number and where it ends. LF, CRLF and CR all end a line.

    One that is too long is refused without being held.
    """
    end = 0
    with io.TextIOWrapper(stream, "latin-1", newline="") as lines:  # a character for each byte
        for number, text in enumerate(iter(lambda: lines.readline(MAX_LINE_BYTES + 1), ""), 1):
            if len(text) > MAX_LINE_BYTES:
                raise _at_line(name, number, message("error-record-long-line", limit=MAX_LINE_BYTES >> 20))
            line, end = text.encode("latin-1"), end + len(text)
            if not line.isspace() and line.decode("utf-8-sig", "replace").strip():  # the first test is the quick one
                yield number, line, end


def _objects(stream: BinaryIO, name: str | Message) -> Iterator[tuple[int, bytes]]:
    """Each line with its number. A pretty-printed object, which opens with a lone brace, is joined into one."""
    joined, first, depth = bytearray(), 0, 0
    for number, line, _ in numbered_lines(stream, name):
        if number == 1 and (what := next((kind for mark, kind in _NOT_TEXT.items() if line.startswith(mark)), None)):
            raise RecordError(message(what, path=name))
        if not joined and line.removeprefix(BOM_UTF8).strip() != b"{":
            yield number, line
            continue
        first, bare = first if joined else number, _JSON_STRING.sub(b"", line)
        joined += line.strip() + b" "
        if len(joined) > MAX_LINE_BYTES:
            raise _at_line(name, first, _TOO_LONG)
        if (depth := depth + bare.count(b"{") - bare.count(b"}")) <= 0:
            yield first, bytes(joined.rstrip()) + b"\n"
            joined, depth = bytearray(), 0
    if joined:
        yield first, bytes(joined)


def _entries(stream: BinaryIO, name: str | Message) -> Iterator[Entry | RecordError]:
    faults: list[RecordError] = []
    told, has_game = 0, False
    for number, line in _objects(stream, name):
        try:
            entry = Entry(decode_record(line), line)
        except RecordError as error:
            faults.append(_at_line(name, number, fault_of(error)))
            if len(faults) > MAX_BAD_LINES:
                raise RecordError(message("error-record-many", error=faults[0], limit=MAX_BAD_LINES)) from error
            continue
        yield from faults[told:]
        told, has_game = len(faults), True
        yield entry
    if not has_game:
        raise faults[0] if faults else RecordError(message("error-record-none", path=name))
    yield from faults[told:]


def _at_line(name: str | Message, number: int, fault: Message) -> RecordError:
    return RecordError(
        message("error-in-part", path=name, error=message("error-at-line", line=str(number), error=fault))
    )


def _line(fields: dict[str, Any], table: object) -> bytes:
    return msgspec.json.encode(fields if table is None else fields | {TABLE: table}) + b"\n"


def _checked_line(fields: dict[str, Any], table: object) -> bytes:
    """It makes every check of reading that needs no replay."""
    try:
        if len(line := _line(fields, table)) > MAX_LINE_BYTES:
            raise RecordError(_TOO_LONG)
        record = _decoded(line)
        is_by_the_rules = record.result and record.result.reason not in (FORFEIT, ADJUDICATION)
        seats = parse_setup(record.setup).seats
        _check_outcome(record, seats, record.result if is_by_the_rules else _early_outcome(record, seats))
    except (ShipAdventureError, UnicodeEncodeError) as error:
        raise RecordError(message("error-record-not-written", error=fault_of(error))) from error
    return line


def _decoded(line: bytes) -> Record:
    try:
        text = line.decode("utf-8-sig")
        record = _record_from(msgspec.json.decode(text, type=dict[str, Any]))
        json.loads(text, object_pairs_hook=_refuse_repeats, parse_int=str)  # msgspec keeps a repeated key's last value
    except UnicodeDecodeError as error:
        raise RecordError(message("error-record-encoding")) from error
    except (msgspec.DecodeError, RecursionError) as error:
        fault = fault_of(error) if isinstance(error, msgspec.ValidationError) else library_fault(error)
        raise RecordError(message("error-record-shape", error=fault)) from error
    record.events = [event.strip().lower() for event in record.events]
    if record.result:
        record.result = Result(record.result.winners.lower(), record.result.reason.lower())
    if record.forfeit:
        record.forfeit = msgspec.structs.replace(record.forfeit, seat=record.forfeit.seat.lower())
    return record


def _record_from(fields: dict[str, Any]) -> Record:
    fields = _lower_keys(fields)
    if fields.get("version", VERSION) not in (VERSION, str(VERSION)):
        raise RecordError(message("error-record-version", text=f"{fields['version']!r:.20}", version=VERSION))
    fields |= {key: _lower_keys(fields[key]) for key in _CASELESS if isinstance(fields.get(key), dict)}
    return msgspec.convert(fields, Record, strict=False)


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    seen = set()
    for key, _ in pairs:
        if key in seen:
            raise RecordError(message("error-record-key-twice", text=quoted(key)))
        seen.add(key)


def _lower_keys(fields: dict[str, Any]) -> dict[str, Any]:
    lowered = {key.lower(): value for key, value in fields.items()}
    if len(lowered) < len(fields):
        raise RecordError(message("error-record-key-case"))
    return lowered


def _outcome(record: Record, game: Game) -> Result | None:
    return msgspec.convert(game.result, Result) if game.result else _early_outcome(record, game.seats)


def _early_outcome(record: Record, seats: str) -> Result | None:
    if not record.forfeit:
        return None if record.adjudicated is None else Result(record.adjudicated, ADJUDICATION)
    # An engine that holds several seats forfeits them all, or a crash would earn it points.
    offender = record.engines.get(record.forfeit.seat)
    losers = {seat for seat, engine in record.engines.items() if offender and engine.name == offender.name}
    return Result("".join(seat for seat in seats if seat not in {record.forfeit.seat, *losers}), FORFEIT)


def _check_outcome(record: Record, seats: str, expected: Result | None) -> None:
    named = {
        *record.engines,
        *record.people,
        *record.resigned,
        *record.times,
        *record.luck,
        *([record.forfeit.seat] if record.forfeit else []),
        *([] if record.adjudicated is None else [record.adjudicated]),
    }
    if strangers := named - set(seats):
        raise RecordError(message("error-record-stranger", text=f"{min(strangers)!r:.20}", letters=seats))
    if record.result != expected:
        stated, actual = (msgspec.json.encode(result).decode()[:100] for result in (record.result, expected))
        raise RecordError(message("error-record-result", stated=stated, actual=actual))
