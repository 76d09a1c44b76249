"""A room whose AI thinks in another worker, and the lobby of such rooms."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, cast

from shipadventure.engine.components import builtin_components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.backend.advice import Adviser
from shipadventure.gui_adapter.backend.devices import Devices
from shipadventure.gui_adapter.backend.library import Save
from shipadventure.gui_adapter.backend.lobby import Lobby
from shipadventure.gui_adapter.backend.room import Opinion, Room
from shipadventure.gui_adapter.site.jobs import Job, Jobs, Later
from shipadventure.gui_adapter.site.library import Row, RowLibrary, RowSave
from shipadventure.gui_adapter.site.thinking import Desk
from shipadventure.gui_adapter.table.state import STALE, TableError
from shipadventure.gui_adapter.table.table import Question
from shipadventure.gui_adapter.thinkers.thinker import Answer
from shipadventure.language.facts import Message


class WorkerRoom(Room):
    save: RowSave

    def __init__(self, save: Save, devices: Devices, jobs: Jobs) -> None:
        super().__init__(save, devices)
        self._jobs = jobs
        self._advice: list[tuple[str, Job]] = []
        self._move: Job | None = None
        self._asked: tuple[Question, float] | None = None
        self._answer: Answer | Exception | None = None
        # A move's answer and its push hold the same view.
        self._view = lru_cache(1)(lambda role, language, serial: Room.view(self, role, language))

    def view(self, role: str, language: str) -> dict[str, Any]:
        return self._view(role, language, self._serial)

    def close(self, why: Message) -> None:
        super().close(why)
        self._drop_old_advice()
        self._jobs.end(self._move, TableError(STALE))

    def advise(self, role: str, ask: Callable[[Adviser], Opinion], word: Callable[[Opinion], object]) -> Later:
        self._drop_old_advice()
        later = Later()
        self._advice.append((self.table.revision, self._jobs.add(Job(self.key, ask, partial(later.settle, word=word)))))
        return later

    def attend(self) -> float | None:
        """Plays the AI's answer if it is due, or gives the seconds until it is. It drops a search that is in vain."""
        if not self._asked:
            return None
        question, began = self._asked
        if not self._stands(question):
            self._jobs.end(self._move, TableError(STALE))
        if (answer := self._answer) is None:
            return None
        if (seconds := self._seconds_to_wait(question, began)) > 0:
            return seconds
        self._asked = self._answer = None
        self._take(question, answer)
        self._stop_thinking()
        return None

    def catch_up(self, fault: Exception | None) -> None:
        """After a `fault` in storing, the AI waits to be asked again, or it would try for ever."""
        if self.save.catch_up():
            self._failure = fault if self.table.question else None
            self._watched_chances = None
            self.refresh()

    def _start_thinking(self, question: Question) -> None:
        self._drop_old_advice()
        self._asked = question, time.monotonic()
        self._move = self._jobs.add(Job(self.key, partial(Desk.move, question=question), self._answered))

    def _answered(self, answer: Answer | Exception) -> None:
        self._answer = answer

    def _drop_old_advice(self) -> None:
        revision = None if self.is_closed else self.table.revision
        for job in (job for asked_at, job in self._advice if asked_at != revision):
            self._jobs.end(job, TableError(STALE))
        self._advice = [(asked_at, job) for asked_at, job in self._advice if asked_at == revision]


class WorkerLobby(Lobby):
    library: RowLibrary

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(RowLibrary(), builtin_components())
        self._jobs = jobs

    @property
    def rooms(self) -> list[WorkerRoom]:
        return cast(list[WorkerRoom], self._rooms)

    def catch_up(self, rows: dict[str, Row], fault: Exception | None) -> None:
        """What is stored is the truth, whoever has stored it."""
        self.library.rows = rows
        lost: list[Room] = []
        stored = [room for room in self.rooms if isinstance(room.save, RowSave)]  # a puzzle is not
        for room in stored:
            try:
                room.catch_up(fault)
            except ShipAdventureError:
                lost.append(room)
        self._close(lambda room: room in stored and room.key not in rows, "server-game-deleted")
        self._close(lost.__contains__)

    def _new_room(self, save: Save, devices: Devices) -> Room:
        return WorkerRoom(save, devices, self._jobs)
