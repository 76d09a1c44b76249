"""The games that the page may open: those saved here, and those of the last upload.

The page names a game by a key that this module gave it. A key is looked up, and never made into a path.
"""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import escaped
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.saves import Save, lone_entry, new_path, newest_first
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.records.format import Entry, Record, RecordError, parse_entries, read_entries, sound

LISTED = 100


def key_of(path: Path) -> str:
    """Text, whatever the bytes of the file's name."""
    return quote(os.fsencode(path.stem))


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._uploaded: dict[str, Entry | RecordError] = {}

    def paths(self) -> dict[str, Path]:
        """By key, the last one played first."""
        return {key_of(path): path for path in newest_first(self.folder)}

    def entry(self, key: str) -> Entry:
        if key in self._uploaded:
            return sound(self._uploaded[key])
        if path := self.paths().get(key):
            return _first_game(path)
        raise RequestError("that game is no longer here; open its file again", 404)

    def take_up(self, key: str) -> tuple[Save, Record]:
        """A game to play on, in its own file. One that was uploaded, or shares its file, gets a new one."""
        entry, path = self.entry(key), self.paths().get(key)
        if entry.record.result:
            raise RequestError("that game is over")
        if path and lone_entry(path):
            return Save.reopen(path)
        return Save.create(new_path(self.folder), entry), entry.record

    def saved(self) -> list[dict[str, Any]]:
        listing = []
        for key, path in list(self.paths().items())[:LISTED]:
            try:
                listing.append(summary(key, _first_game(path).record))
            except (ShipAdventureError, OSError) as error:
                listing.append({"key": key, "error": escaped(str(error))})
        return listing

    def upload(self, data: bytes) -> list[dict[str, Any]]:
        """A damaged game is listed by its error, unless no game is sound."""
        batch, listing = secrets.token_hex(4), []
        entries = {f"upload-{batch}-{number}": entry for number, entry in enumerate(parse_entries(data), 1)}
        for number, (key, entry) in enumerate(entries.items(), 1):
            try:
                listing.append(summary(key, sound(entry).record))
            except ShipAdventureError as error:
                listing.append({"key": key, "error": str(error) if error is entry else f"game {number}: {error}"})
        if all("error" in game for game in listing):
            raise RequestError(listing[0]["error"])
        self._uploaded = entries
        return listing


def _first_game(path: Path) -> Entry:
    return next(entry for entry in read_entries(path) if isinstance(entry, Entry))


def summary(key: str, record: Record) -> dict[str, Any]:
    setup = parse_setup(record.setup)
    if record.result and not set(record.result.winners) <= set(setup.seats):
        raise RequestError(f"a record names the winners {record.result.winners!r:.20}, but its seats are {setup.seats}")
    return {
        "key": key,
        "game": setup.game,
        "started": record.started,
        "result": record.result,
        "takebacks": record.takebacks,
        "players": {
            seat: {"name": record.player_name(seat) or "", "ai": seat in record.engines} for seat in setup.seats
        },
    }
