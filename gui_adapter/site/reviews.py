"""The one finished game that the thinker's worker analyses while the page asks how far it is."""

from collections.abc import Callable
from functools import partial

from shipadventure.analysis.findings import Analysis
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.site.jobs import Job, Jobs, Later
from shipadventure.gui_adapter.site.thinking import Desk
from shipadventure.language.facts import message
from shipadventure.records.format import Record

_Report = Callable[[float, Analysis | None], object]
UNHEARD_REPORTS = 40
"""Once the page has missed so many, of which there are four a second at most, the work is given up."""


class WorkerReviews:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._job: Job | None = None
        self._record: Record | None = None
        self._found: Analysis | None = None
        self._askers: list[tuple[Later, _Report]] = []
        self._unheard = 0

    def analysis(self, record: Record, report: _Report) -> object:
        if record != self._record:
            self._give_up()
            self._record, self._found = record, None
            self._job = self._jobs.add(Job("", partial(Desk.analyse, record=record), self._done, self._progress))
        if self._found:
            return report(1, self._found)
        self._unheard = 0
        self._askers.append((later := Later(), report))
        return later

    def _progress(self, progress: float) -> None:
        self._unheard += 1
        self._tell(progress, None)
        if self._unheard > UNHEARD_REPORTS:
            self._give_up()

    def _done(self, found: Analysis | Exception) -> None:
        self._record, self._found = (None, None) if isinstance(found, Exception) else (self._record, found)
        self._tell(1, found)

    def _give_up(self) -> None:
        self._jobs.end(self._job, RequestError(message("server-analysis-failed")))

    def _tell(self, progress: float, found: Analysis | Exception | None) -> None:
        askers, self._askers = self._askers, []
        for later, report in askers:
            later.settle(found, partial(report, progress))
