"""Stepping through a record. An unfinished game keeps its secrets; a finished one shows everything."""

from typing import Any

from shipadventure.arena.records import Record, encode_record, replay
from shipadventure.gui_adapter.web.analysis import AnalysisJob
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.library import Library, summary
from shipadventure.gui_adapter.web.masking import picture, seen_by
from shipadventure.gui_adapter.web.requests import Frame, Saved

LOG_ENTRIES = 30
POLL_SECONDS = 0.5


class Reviews:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._job: AnalysisJob | None = None

    def frame(self, request: Frame) -> dict[str, Any]:
        """The game after its first `at` events."""
        record = self._library.record(request.key)
        game = replay(record).at(min(request.at, len(record.events)))
        seats = game.seats if record.result else "".join(record.people) or game.seats
        seen = game if record.result else seen_by(game, seats)
        return summary(request.key, record) | picture(seen, seats, LOG_ENTRIES) | {"length": len(record.events)}

    def analysis(self, request: Saved) -> dict[str, Any]:
        """Starts the analysis of a finished game, in place of any other's, or says how far it is."""
        record, job = self._finished(request.key), self._job
        if job is None or job.record != record:
            if job:
                job.cancel()
            job = self._job = AnalysisJob(record)
        return job.status(POLL_SECONDS)

    def download(self, key: str) -> bytes:
        return encode_record(self._finished(key))

    def _finished(self, key: str) -> Record:
        record = self._library.record(key)
        if record.result is None:
            raise RequestError("this game is not over, and its record would show the hidden tokens and the dice")
        return record
