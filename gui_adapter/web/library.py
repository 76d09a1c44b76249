"""The games that the page may open: those saved here, and those of the last upload.

The page names a game by a key that this module gave it. A key is looked up, and never made into a path.
"""

import secrets
from pathlib import Path
from typing import Any

from shipadventure.arena.records import Record, parse_records, read_records
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.saves import new_path, newest_first
from shipadventure.gui_adapter.web.errors import RequestError

LISTED = 100


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._uploaded: dict[str, Record] = {}

    def paths(self) -> dict[str, Path]:
        """By key, the last one played first."""
        return {path.stem: path for path in newest_first(self.folder)}

    def record(self, key: str) -> Record:
        if key in self._uploaded:
            return self._uploaded[key]
        if path := self.paths().get(key):
            return next(read_records(path))
        raise RequestError("that game is no longer here; open its file again", 404)

    def own_path(self, key: str) -> Path:
        """Where to save a game that is played on. A file that holds other games too is never written over."""
        path = self.paths().get(key)
        return path if path and sum(1 for _ in read_records(path)) == 1 else new_path(self.folder)

    def saved(self) -> list[dict[str, Any]]:
        listing = []
        for key, path in list(self.paths().items())[:LISTED]:
            try:
                listing.append(summary(key, next(read_records(path))))
            except (ShipAdventureError, OSError) as error:
                listing.append({"key": key, "error": str(error)})
        return listing

    def upload(self, data: bytes) -> list[dict[str, Any]]:
        batch = secrets.token_hex(4)
        records = {f"upload-{batch}-{number}": record for number, record in enumerate(parse_records(data), 1)}
        listing = [summary(key, record) for key, record in records.items()]
        self._uploaded = records
        return listing


def summary(key: str, record: Record) -> dict[str, Any]:
    setup = parse_setup(record.setup)
    if record.result and not set(record.result.winners) <= set(setup.seats):
        raise RequestError(f"a record names the winners {record.result.winners!r:.20}, but its seats are {setup.seats}")
    return {
        "key": key,
        "game": setup.game,
        "started": record.started,
        "result": record.result,
        "players": {
            seat: {"name": record.player_name(seat) or "", "ai": seat in record.engines} for seat in setup.seats
        },
    }
