"""Stepping through a record. An unfinished game keeps its secrets; a finished one shows everything."""

from typing import Any

from shipadventure.arena.records import Record, encode_record, replay
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.library import Library, summary
from shipadventure.gui_adapter.web.masking import picture, seen_by
from shipadventure.gui_adapter.web.requests import Frame

LOG_ENTRIES = 30


class Reviews:
    def __init__(self, library: Library) -> None:
        self._library = library

    def frame(self, request: Frame) -> dict[str, Any]:
        """The game after its first `at` events."""
        record = self._library.record(request.key)
        game = replay(record).at(min(request.at, len(record.events)))
        seats = game.seats if record.result else "".join(record.people) or game.seats
        seen = game if record.result else seen_by(game, seats)
        return summary(request.key, record) | picture(seen, seats, LOG_ENTRIES) | {"length": len(record.events)}

    def download(self, key: str) -> bytes:
        return encode_record(self._finished(key))

    def _finished(self, key: str) -> Record:
        record = self._library.record(key)
        if record.result is None:
            raise RequestError("this game is not over, and its record would show the hidden tokens and the dice")
        return record
