"""The games that the page may open: those saved here, and those of the last few uploads.

The page names a game by a key that this module gave it. A key is looked up, and never made into a path.
"""

import os
import secrets
from collections import deque
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from shipadventure import Record, RecordError, ShipAdventureError
from shipadventure.gui_adapter.saves import Save, lone_entry, new_path, newest_first
from shipadventure.gui_adapter.web import limits
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.labels import Label, Labels
from shipadventure.toolkit import Entry, OwnedFile, escaped, parse_entries, parse_setup, read_entries, sound

LISTED = 100


def key_of(path: Path) -> str:
    """Text, whatever the bytes of the file's name."""
    return quote(os.fsencode(path.stem))


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.labels = Labels(folder)
        self._uploads: deque[dict[str, Entry | RecordError]] = deque(maxlen=limits.UPLOADS)

    def paths(self) -> dict[str, Path]:
        """By key, the last one played first."""
        return {key_of(path): path for path in newest_first(self.folder)}

    def path(self, key: str) -> Path:
        if path := self.paths().get(key):
            return path
        raise RequestError("that game is no longer here", 404)

    def is_shared(self, key: str) -> bool:
        path = self.paths().get(key)
        return path is not None and bool(self.labels.of(path).links)

    def entry(self, key: str) -> Entry:
        for upload in list(self._uploads):
            if key in upload:
                return sound(upload[key])
        if path := self.paths().get(key):
            return _first_game(path)
        raise RequestError("that game is no longer here; open its file again", 404)

    def take_up(self, key: str) -> tuple[Save, Record]:
        """A game to play on, in its own file. One that was uploaded, or shares its file, gets a new one."""
        entry, path = self.entry(key), self.paths().get(key)
        if path and lone_entry(path):
            return Save.reopen(path)
        if entry.record.result:
            raise RequestError("that game is over")
        return Save.create(new_path(self.folder), entry), entry.record

    def saved(self) -> list[dict[str, Any]]:
        listing = []
        for key, path in list(self.paths().items())[:LISTED]:
            try:
                label, record = self.labels.of(path), _first_game(path).record
                played = datetime.fromtimestamp(path.stat().st_mtime, UTC)
                listing.append(summary(key, record) | {"name": label.name, "played": played})
            except (ShipAdventureError, OSError) as error:
                listing.append({"key": key, "error": escaped(str(error))})
        return listing

    def rename(self, key: str, name: str) -> None:
        path = self.path(key)
        self.labels.put(path, Label(" ".join(name.split()), self.labels.of(path).links))

    def delete(self, key: str) -> None:
        with OwnedFile(path := self.path(key)):  # a terminal may be playing it
            if _holds_several(path):
                raise RequestError(f"{path.name} holds several games, so it is left for you to delete")
            path.unlink()
        self.labels.put(path, Label())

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
        self._uploads.append(entries)
        return listing


def _first_game(path: Path) -> Entry:
    return next(entry for entry in read_entries(path) if isinstance(entry, Entry))


def _holds_several(path: Path) -> bool:
    try:
        return lone_entry(path) is None
    except RecordError:
        return path.read_bytes().strip().count(b"\n") > 0


def summary(key: str, record: Record) -> dict[str, Any]:
    setup = parse_setup(record.setup)
    if record.result and not set(record.result.winners) <= set(setup.seats):
        raise RequestError(f"a record names the winners {record.result.winners!r:.20}, but its seats are {setup.seats}")
    return {
        "key": key,
        "game": setup.game,
        "boxes": setup.boxes,
        "deal": record.deal,
        "real": record.dice is None and bool(record.people),
        "round": sum(event.startswith("spin:") for event in record.events),
        "started": record.started,
        "result": record.result,
        "takebacks": record.takebacks,
        "players": {
            seat: {"name": record.player_name(seat) or "", "ai": seat in record.engines} for seat in setup.seats
        },
    }
