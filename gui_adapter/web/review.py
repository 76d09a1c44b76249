"""Stepping through a record. An unfinished game keeps its secrets; a finished one shows everything."""

import threading
from typing import Any

from shipadventure import Game, Record, replay
from shipadventure.gui_adapter.web import limits
from shipadventure.gui_adapter.web.analysis import AnalysisJob
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.library import Library, summary
from shipadventure.gui_adapter.web.masking import as_seen, picture
from shipadventure.toolkit import Entry, amended

LOG_ENTRIES = 30
POLL_SECONDS = 0.5
_FINDINGS_KEPT = 16


class Reviews:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._jobs: list[AnalysisJob] = []

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()

    def frame(self, key: str, at: int) -> dict[str, Any]:
        """The game after its first `at` events."""
        record = self._library.entry(key).record
        game = replay(record).at(min(at, len(record.events)))
        is_public = record.result or self._library.is_shared(key)
        seats = game.seats if is_public else "".join(record.people) or game.seats
        seen = game if record.result else as_seen(game, seats)
        return summary(key, record) | picture(seen, seats, LOG_ENTRIES) | {"length": len(record.events)}

    def opinions(self, key: str) -> list[dict[str, Any]]:
        """What the engines of a match said of their own decisions."""
        record = self._finished(key).record
        return _opinions(record, replay(record))

    def analysis(self, key: str) -> dict[str, Any]:
        """Starts the analysis of a finished game, or says how far it is."""
        return self._job_for(self._finished(key).record).status(POLL_SECONDS)

    def download(self, key: str) -> str:
        return amended(self._finished(key).line).decode()

    def _job_for(self, record: Record) -> AnalysisJob:
        with self._lock:
            self._jobs = [job for job in self._jobs if not job.is_given_up]
            if job := next((job for job in self._jobs if job.record == record), None):
                return job
            running = [job for job in self._jobs if job.is_running]
            if len(running) >= limits.ANALYSES:
                raise RequestError(
                    f"{limits.ANALYSES} games are being analysed, which is the limit; try again soon", 429
                )
            done = [job for job in self._jobs if not job.is_running]
            self._jobs = [*done[-_FINDINGS_KEPT:], *running, AnalysisJob(record)]
            return self._jobs[-1]

    def _finished(self, key: str) -> Entry:
        entry = self._library.entry(key)
        if entry.record.result is None:
            raise RequestError("this game is not over, and its record would show the hidden tokens and the dice")
        return entry


def _opinions(record: Record, game: Game) -> list[dict[str, Any]]:
    deciders, found = game.deciders(), []
    for thought in sorted(record.thoughts, key=lambda thought: thought.at):
        if thought.at >= len(deciders) or (seat := deciders[thought.at]) == "chance":
            continue
        has_chances = len(thought.chances) == len(game.seats)
        found.append(
            {
                "at": thought.at,
                "seat": seat,
                "chance": thought.chances[game.seats.index(seat)] / 10_000 if has_chances else None,
                "nodes": thought.nodes,
                "line": thought.options[0][0] if thought.options else "",
            }
        )
    return found
