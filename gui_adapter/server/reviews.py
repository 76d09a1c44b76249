"""Finished games that a thinker analyses while the page asks how far it is."""

import threading
import time
from collections.abc import Callable

from shipadventure.analysis.findings import Analysis
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.faults import fault_of
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.saves import Tell
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import message
from shipadventure.records.format import Record

POLL_SECONDS = 0.5
_UNWATCHED_SECONDS = 15
"""Once no page has asked for this long, the work is given up."""
_FINDINGS_KEPT = 16


class _Job:
    def __init__(self, record: Record, thinker: Thinker) -> None:
        self.record = record
        self.thinker = thinker
        self.is_given_up = False
        self._progress = 0.0
        self._asked = time.monotonic()
        self._found: Analysis | None = None
        self._failure = message("server-analysis-failed")
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def status(self) -> tuple[float, Analysis | None]:
        self._asked = time.monotonic()
        self.thread.join(POLL_SECONDS)
        if self.is_given_up:
            raise RequestError(self._failure)
        return self._progress, self._found

    def _run(self) -> None:
        try:
            self._found = self.thinker.analyse(self.record, self._note)
        except ShipAdventureError as error:
            self._failure = fault_of(error)
        finally:
            self.is_given_up = self._found is None
            self.thinker.close()

    def _note(self, progress: float) -> None:
        self._progress = progress
        if time.monotonic() - self._asked > _UNWATCHED_SECONDS:
            self.thinker.close()


class Reviews:
    def __init__(self, new_thinker: Callable[[Tell], Thinker]) -> None:
        self._new_thinker = new_thinker
        self._lock = threading.Lock()
        self._jobs: list[_Job] = []

    def close(self) -> None:
        for job in self._jobs:
            job.thinker.close()

    def analysis(self, record: Record, report: Callable[[float, Analysis | None], object]) -> object:
        with self._lock:
            self._jobs = [job for job in self._jobs if not job.is_given_up]
            job = next((job for job in self._jobs if job.record == record), None) or self._start(record)
        return report(*job.status())

    def _start(self, record: Record) -> _Job:
        running = [job for job in self._jobs if job.thread.is_alive()]
        if len(running) >= limits.ANALYSES:
            raise RequestError(message("server-too-many-analyses", limit=limits.ANALYSES), 429)
        done = [job for job in self._jobs if job not in running]
        self._jobs = [*done[-_FINDINGS_KEPT:], *running, _Job(record, self._new_thinker(lambda notice: None))]
        return self._jobs[-1]
