"""Sets the table for a new or a saved game, and picks a file for it that holds no other game."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from shipadventure.engine.components import load_components
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.saves import Save, Tell, games_folder, lone_entry, new_path, now, sound_saves
from shipadventure.gui_adapter.table.my_level import at_my_level
from shipadventure.gui_adapter.table.players import NEWCOMER_SKILL, Character, Computer, Person, Player
from shipadventure.gui_adapter.table.positions import first_to_move, game_of_line
from shipadventure.gui_adapter.table.saving import line_of_a_copy
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.terminal.vocabulary import Vocabulary
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import message
from shipadventure.records.format import RESIGNED, RecordError, read_entries, sound


def new_game(
    thinker: Thinker,
    words: Vocabulary,
    *,
    setup: str | None,
    position: str | None,
    people: str | None,
    name: Sequence[str],
    skill: int | Literal["auto"] | None,
    character: Character | None,
    components: Path | None,
    engine: str | None,
    patient: bool,
    save: Path | None,
    **setup_keys: str | None,
) -> Save:
    line = " ".join([*(f"{key}={value}" for key, value in setup_keys.items() if value is not None), setup or ""])
    parts = load_components(components) if components else None
    if position is not None and line.strip():
        raise TableError(message("practice-position-and-setup"))
    start = None if position is None else game_of_line(position, parts)
    seats, game = (start.seats, start.name) if start else (parse_setup(line).seats, parse_setup(line).game)
    if start and people is None and len(name) < 2:
        people = first_to_move(start)
    named = _people(seats, people and words.understood(people.lower()), name)
    computer = Computer(skill if isinstance(skill, int) else NEWCOMER_SKILL, engine, patient, character)
    players: dict[str, Player] = {seat: named.get(seat, computer) for seat in seats}
    if skill == "auto":
        records = (record for _, record in sound_saves(games_folder(), lambda damage: None))
        players = at_my_level(players, seats, records, game)
    if start:
        table = Table.from_position(start, players, started=now(), phones=False)
    else:
        table = Table.new(line, players, components=parts, fair_deal=thinker.fair_deal, started=now(), phones=False)
    return Save.create(save or new_path(games_folder()), table)


def _people(seats: str, people: str | None, names: Sequence[str]) -> dict[str, Person]:
    """Unless it is said where the people sit, there is one for each name, in the first seats."""
    people = seats[: len(names) or 1] if people is None else "".join(dict.fromkeys(people.replace("none", "")))
    if strangers := set(people) - set(seats):
        raise TableError(message("terminal-error-stranger", letter=quoted(min(strangers)), letters=seats))
    if len(names) > len(people):
        raise TableError(message("terminal-error-names", count=len(people)))
    return {seat: Person(name) for seat, name in zip_longest(people, names, fillvalue="")}


def latest_game(tell: Tell) -> Path:
    unfinished = (path for path, record in sound_saves(games_folder(), tell) if not record.result)
    if not (path := next(unfinished, None)):
        raise TableError(message("terminal-error-nothing-to-resume", path=str(games_folder())))
    return path


def resumed_game(path: Path, *, engine: str | None, save: Path | None) -> Save | Table:
    """A finished game is only looked at, so it is given without its file.

    Any other goes on in its own file, unless `save` names another or the file belongs to a match.
    """
    if not (entry := lone_entry(path)):
        sound(next(read_entries(path)))
        raise RecordError(message("terminal-error-several-games", path=str(path)))
    record = entry.record
    if engine is None and any(player.cmd is not None for player in record.engines.values()) and not record.result:
        raise TableError(message("terminal-error-engine-wanted"))
    if save or (record.forfeit and record.forfeit.reason != RESIGNED) or (record.match and not record.result):
        return Save.create(save or new_path(games_folder()), Table.open(line_of_a_copy(entry), phones=False))
    return Table.open(entry.line, phones=False) if record.result else Save.reopen(path, phones=False)
