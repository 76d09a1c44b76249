"""The work that the table's worker wants from the thinker's, and the calls that wait for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from shipadventure.gui_adapter.site.thinking import Desk


class Later:
    """The answer to a call, which is not known yet."""

    outcome: Callable[[], object] | None = None
    """Gives the answer, or raises the refusal."""

    def settle(self, found: Any, word: Callable[[Any], object]) -> None:
        def outcome() -> object:
            if isinstance(found, Exception):
                raise found
            return word(found)

        self.outcome = outcome


@dataclass(eq=False)
class Job:
    owner: str
    """The key of a game."""
    ask: Callable[[Desk], object]
    done: Callable[[Any], None]
    """Hears what was found, or an exception."""
    progress: Callable[[float], None] | None = None
    """Only a long job has it, and gives way to any other."""
    number: int = field(default_factory=count(1).__next__)


class Jobs:
    def __init__(self) -> None:
        self._wanted: list[Job] = []

    @property
    def first(self) -> Job | None:
        """The thinker works on this one, and stops any other."""
        return min(self._wanted, key=lambda job: job.progress is not None, default=None)

    def add(self, job: Job) -> Job:
        self._wanted.append(job)
        return job

    def numbered(self, number: int) -> Job | None:
        return next((job for job in self._wanted if job.number == number), None)

    def end(self, job: Job | None, found: object) -> None:
        if job and job in self._wanted:
            self._wanted.remove(job)
            job.done(found)
