"""Stepping through a record. An unfinished game keeps its secrets; a finished one shows everything."""

from typing import Any

from shipadventure.engine.backs import seen_by
from shipadventure.gui_adapter.web.analysis import AnalysisJob
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.library import Library, summary
from shipadventure.gui_adapter.web.masking import picture
from shipadventure.gui_adapter.web.requests import Frame, Saved
from shipadventure.records.format import Entry, amended, replay

LOG_ENTRIES = 30
POLL_SECONDS = 0.5


class Reviews:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._job: AnalysisJob | None = None

    def frame(self, request: Frame) -> dict[str, Any]:
        """The game after its first `at` events."""
        record = self._library.entry(request.key).record
        game = replay(record).at(min(request.at, len(record.events)))
        seats = game.seats if record.result else "".join(record.people) or game.seats
        seen = game if record.result else seen_by(game, seats)
        return summary(request.key, record) | picture(seen, seats, LOG_ENTRIES) | {"length": len(record.events)}

    def analysis(self, request: Saved) -> dict[str, Any]:
        """Starts the analysis of a finished game, in place of any other's, or says how far it is."""
        record, job = self._finished(request.key).record, self._job
        if job is None or job.record != record:
            if job:
                job.cancel()
            job = self._job = AnalysisJob(record)
        return job.status(POLL_SECONDS)

    def download(self, request: Saved) -> str:
        return amended(self._finished(request.key).line).decode()

    def _finished(self, key: str) -> Entry:
        entry = self._library.entry(key)
        if entry.record.result is None:
            raise RequestError("this game is not over, and its record would show the hidden tokens and the dice")
        return entry
