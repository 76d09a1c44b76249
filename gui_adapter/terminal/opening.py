"""Sets the table for a new or a saved game, and picks a file for it that holds no other game."""

from pathlib import Path

from shipadventure.engine.components import load_components
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.saves import Save, Tell, games_folder, lone_entry, new_path, now, sound_saves
from shipadventure.gui_adapter.table.players import NEWCOMER_SKILL, Computer, Person, Player
from shipadventure.gui_adapter.table.saving import line_of_a_copy
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.records.format import RESIGNED, RecordError, read_entries, sound


def new_game(
    thinker: Thinker,
    *,
    setup: str | None,
    people: str | None,
    skill: int | None,
    components: Path | None,
    engine: str | None,
    patient: bool,
    save: Path | None,
    **setup_keys: str | None,
) -> Save:
    line = " ".join([*(f"{key}={value}" for key, value in setup_keys.items() if value is not None), setup or ""])
    seats = parse_setup(line).seats
    people = seats[0] if people is None else people.lower().replace("none", "")
    if strangers := set(people) - set(seats):
        raise TableError(f"--people names {min(strangers)!r}, but the seats are {seats}; add colours with --seats")
    computer = Computer(skill or NEWCOMER_SKILL, engine, patient)
    players: dict[str, Player] = {seat: Person() if seat in people else computer for seat in seats}
    parts = load_components(components) if components else None
    table = Table.new(line, players, components=parts, fair_deal=thinker.fair_deal, started=now(), phones=False)
    return Save.create(save or new_path(games_folder()), table)


def latest_game(tell: Tell) -> Path:
    unfinished = (path for path, record in sound_saves(games_folder(), tell) if not record.result)
    if not (path := next(unfinished, None)):
        raise TableError(f"there is no unfinished game in {games_folder()}")
    return path


def resumed_game(path: Path, *, engine: str | None, save: Path | None) -> Save | Table:
    """A finished game is only looked at, so it is given without its file.

    Any other goes on in its own file, unless `save` names another or the file belongs to a match.
    """
    if not (entry := lone_entry(path)):
        sound(next(read_entries(path)))
        raise RecordError(f"{path} holds several games; copy the line of one into a file of its own")
    record = entry.record
    if engine is None and any(player.cmd is not None for player in record.engines.values()) and not record.result:
        raise TableError("that game was played against another engine: name it again with --engine")
    if save or (record.forfeit and record.forfeit.reason != RESIGNED) or (record.match and not record.result):
        return Save.create(save or new_path(games_folder()), Table.open(line_of_a_copy(entry), phones=False))
    return Table.open(entry.line, phones=False) if record.result else Save.reopen(path, phones=False)
