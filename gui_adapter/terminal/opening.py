"""Sets the table for a new or a saved game, and picks a file for it that holds no other game."""

from itertools import islice
from pathlib import Path

from shipadventure.arena.records import Record, RecordError, read_records
from shipadventure.engine.components import load_components
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.saves import games_folder, new_path, newest_first
from shipadventure.gui_adapter.table import NEWCOMER_SKILL, Computer, Person, Player, Table, TableError
from shipadventure.protocol.client import Limit


def new_table(
    *,
    setup: str | None,
    people: str | None,
    skill: int | None,
    components: Path | None,
    engine: str | None,
    limit: Limit,
    save: Path | None,
    **setup_keys: str | None,
) -> Table:
    line = " ".join([*(f"{key}={value}" for key, value in setup_keys.items() if value is not None), setup or ""])
    seats = parse_setup(line).seats
    people = seats[0] if people is None else people.lower().replace("none", "")
    if strangers := set(people) - set(seats):
        raise TableError(f"--people names {min(strangers)!r}, but the seats are {seats}; add colours with --seats")
    computer = Computer(skill or NEWCOMER_SKILL, engine)
    players: dict[str, Player] = {seat: Person() if seat in people else computer for seat in seats}
    parts = load_components(components) if components else None
    return Table.new(line, players, components=parts, limit=limit, save_to=_unused(save))


def resumed_table(path: Path | None, *, engine: str | None, limit: Limit, save: Path | None) -> Table:
    """The game goes on in its own file, unless `save` names another or the file belongs to a match."""
    path = path or _latest_unfinished()
    record = _only_record(path)
    if engine is None and any(player.cmd is not None for player in record.engines.values()) and not record.result:
        raise TableError("that game was played against another engine: name it again with --engine")
    if "token:?" in record.events and not record.result:
        raise TableError(f"{path} is a game at a real table with hidden tokens: go on with it in `shipadventure gui`")
    save_to = _unused(save) if save or record.match or record.forfeit else path
    return Table.resume(record, command=engine, limit=limit, save_to=save_to)


def _unused(save: Path | None) -> Path:
    if save is None:
        return new_path(games_folder())
    if save.exists():
        raise TableError(f"{save} already exists: go on with it by --resume, or give --save a new name")
    return save


def _only_record(path: Path) -> Record:
    record, *others = islice(read_records(path), 2)
    if others:
        raise RecordError(f"{path} holds several games; copy the line of one into a file of its own")
    return record


def _latest_unfinished() -> Path:
    for path in newest_first(games_folder()):
        if next(read_records(path)).result is None:
            return path
    raise TableError(f"there is no unfinished game in {games_folder()}")
