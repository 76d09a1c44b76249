"""Sets the table for a new or a saved game, and picks a file for it that holds no other game."""

from pathlib import Path

from shipadventure import Limit, RecordError, load_components
from shipadventure.gui_adapter.players import NEWCOMER_SKILL, Computer, Person, Player
from shipadventure.gui_adapter.saves import Save, games_folder, lone_entry, new_path, sound_saves
from shipadventure.gui_adapter.table import Table, TableError, Tell
from shipadventure.toolkit import HIDDEN_DRAW, parse_setup, read_entries, sound


def new_table(
    *,
    setup: str | None,
    people: str | None,
    skill: int | None,
    components: Path | None,
    engine: str | None,
    limit: Limit,
    patient: bool,
    save: Path | None,
    tell: Tell,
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
    path = save or new_path(games_folder())
    return Table.new(
        line, players, components=parts, limit=limit, patient=patient, save=lambda: Save.create(path), tell=tell
    )


def resumed_table(
    path: Path | None, *, engine: str | None, limit: Limit, patient: bool, save: Path | None, tell: Tell
) -> tuple[Table, Path]:
    """Also gives the file that was read. A finished game is only looked at.

    Any other goes on in its own file, unless `save` names another or the file belongs to a match.
    """
    unfinished = (each for each, record in sound_saves(games_folder(), tell) if not record.result)
    if not (path := path or next(unfinished, None)):
        raise TableError(f"there is no unfinished game in {games_folder()}")
    if not (entry := lone_entry(path)):
        sound(next(read_entries(path)))
        raise RecordError(f"{path} holds several games; copy the line of one into a file of its own")
    record, file = entry.record, None
    if engine is None and any(player.cmd is not None for player in record.engines.values()) and not record.result:
        raise TableError("that game was played against another engine: name it again with --engine")
    if HIDDEN_DRAW in record.events and not record.result:
        raise TableError(f"{path} is a game at a real table with hidden tokens: go on with it in `shipadventure gui`")
    if save or (record.forfeit and not record.resigned) or (record.match and not record.result):
        file = Save.create(save or new_path(games_folder()), entry)
    elif not record.result:
        file, record = Save.reopen(path)
    return Table.resume(record, command=engine, limit=limit, patient=patient, save=file, tell=tell), path
