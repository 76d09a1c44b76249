"""The games that the page may open: those that are kept here, and those of the last few uploads.

The page names a game by a key that a library gave it. A key is looked up, and never made into a path.
"""

import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Protocol

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.backend import limits
from shipadventure.gui_adapter.backend.errors import RequestError, told
from shipadventure.gui_adapter.table.review import summary
from shipadventure.gui_adapter.table.saving import line_of_a_copy
from shipadventure.gui_adapter.table.table import Table
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import Voice
from shipadventure.records.format import Entry, Record, RecordError, amended, encode_record, parse_entries, sound


class Save(Protocol):
    """A table in the place where it is kept."""

    table: Table

    @property
    def key(self) -> str: ...
    def keep(self, table: Table, tell: Callable[[Message], None]) -> None: ...
    def close(self) -> None: ...


class Unsaved:
    """A table that is kept nowhere, such as a puzzle's."""

    def __init__(self, table: Table) -> None:
        self.key = f"unsaved-{secrets.token_hex(8)}"
        self.table = table

    def keep(self, table: Table, tell: Callable[[Message], None]) -> None:
        self.table = table

    def close(self) -> None:
        """It holds no file."""


class Kept(Protocol):
    """What a library holds under one key."""

    def entries(self) -> Iterator[Entry]:
        """Its sound games. It raises if there is none."""

    def description(self) -> dict[str, Any]:
        """When it was `played`, and whether it holds `several` games."""


class Library(ABC):
    def __init__(self) -> None:
        self._uploads: deque[dict[str, Entry | RecordError]] = deque(maxlen=limits.UPLOADS)

    @abstractmethod
    def kept(self) -> Mapping[str, Kept]:
        """By key, the last one played first."""

    @abstractmethod
    def last_unfinished(self, tell: Callable[[Message], None]) -> str | None:
        """The key of the game that was played last, unless it is over. `tell` hears of later ones that are damaged."""

    @abstractmethod
    def create(self, table: Table) -> Save: ...

    @abstractmethod
    def reopen(self, key: str, *, phones: bool) -> Save | None:
        """None unless the game is kept here, in a place of its own."""

    @abstractmethod
    def rename(self, key: str, name: str) -> None:
        """Of a game that is not open here. It keeps its place among those last played."""

    @abstractmethod
    def delete(self, key: str) -> None: ...

    @abstractmethod
    def notebook(self) -> bytes | None:
        """What practice remembers, if anything yet."""

    @abstractmethod
    def amend_notebook(self, amend: Callable[[bytes | None], bytes]) -> None:
        """In one step, so that nothing that another screen has noted is lost."""

    def first_records(self) -> Iterator[tuple[str, Record]]:
        """Each key, with the game that it opens."""
        for key, kept in self.kept().items():
            with suppress(ShipAdventureError, OSError):  # the list of games names the damage
                yield key, next(kept.entries()).record

    def entry(self, key: str) -> Entry:
        if upload := self._upload_with(key):
            return sound(upload[key])
        if kept := self.kept().get(key):
            return next(kept.entries())
        raise gone()

    def take_up(self, key: str, *, phones: bool) -> Save:
        """A game to play on. One that was uploaded, or shares its file, gets a place of its own."""
        entry = self.entry(key)
        if save := self.reopen(key, phones=phones):
            return save
        if entry.record.result:
            raise RequestError(message("server-game-over"))
        return self.create(Table.open(line_of_a_copy(entry), phones=phones))

    def saved(self, voice: Voice) -> list[dict[str, Any]]:
        listing = []
        for key, kept in islice(self.kept().items(), limits.LISTED_GAMES):
            try:
                listing.append(summary(next(kept.entries()), voice.language) | kept.description() | {"key": key})
            except (ShipAdventureError, OSError) as error:
                listing.append({"key": key, "error": told(error, voice)})
        return listing

    def upload(self, data: bytes, voice: Voice) -> list[dict[str, Any]]:
        """A damaged game is listed by its error, unless no game is sound."""
        batch, listing, faults = secrets.token_hex(4), [], []
        entries = {f"upload-{batch}-{number}": entry for number, entry in enumerate(parse_entries(data), 1)}
        for number, (key, entry) in enumerate(entries.items(), 1):
            try:
                listing.append(summary(sound(entry), voice.language) | {"key": key})
            except ShipAdventureError as error:
                faults.append(error if error is entry else _in_game(number, error))
                listing.append({"key": key, "error": told(faults[-1], voice)})
        if len(faults) == len(listing):
            raise faults[0]
        self._uploads.append(entries)
        return listing

    def adopt(self, key: str) -> dict[str, int]:
        """Keeps the games of the upload that this key is in, and counts them. None is kept twice."""
        if not (upload := self._upload_with(key)):
            raise gone()
        known = {encode_record(entry.record) for entry in self._all_entries()}
        counts = {"kept": 0, "known": 0, "damaged": 0}
        for entry in reversed(upload.values()):  # an export begins with the last one played
            try:
                line, table = encode_record(sound(entry).record), Table.open(_copy_of(sound(entry)), phones=False)
            except ShipAdventureError:
                counts["damaged"] += 1
                continue
            counts["known" if line in known else "kept"] += 1
            if line not in known:
                known.add(line)
                self.create(table).close()
        return counts

    def exported(self, key: str) -> bytes:
        """One game, or with no key all that are kept. A game that is to be played on must take its secrets along."""
        return b"".join(map(_copy_of, [self.entry(key)] if key else self._all_entries()))

    def records(self) -> Iterator[Record]:
        """Of all sound games that are kept."""
        return (entry.record for entry in self._all_entries())

    def _all_entries(self) -> Iterator[Entry]:
        for kept in self.kept().values():
            with suppress(ShipAdventureError, OSError):  # the list of games names the damage
                yield from kept.entries()

    def _upload_with(self, key: str) -> dict[str, Entry | RecordError] | None:
        return next((upload for upload in list(self._uploads) if key in upload), None)


def gone() -> RequestError:
    return RequestError(message("server-game-gone"), 404)


def _in_game(number: int, error: ShipAdventureError) -> RequestError:
    return RequestError(message("server-fault-in-game", number=number, error=error))


def _copy_of(entry: Entry) -> bytes:
    return amended(entry.line) if entry.table is None else line_of_a_copy(entry)
