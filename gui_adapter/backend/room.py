"""One open table, with its save and its screens. A shell says how its AI thinks, which is never under the lock."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.faults import fault_of
from shipadventure.gui_adapter.backend.advice import Adviser
from shipadventure.gui_adapter.backend.devices import MOVED_ON, Device, Devices
from shipadventure.gui_adapter.backend.errors import RequestError, told, worded
from shipadventure.gui_adapter.backend.library import Save
from shipadventure.gui_adapter.backend.timing import is_yet_to_come, seconds_to_watch
from shipadventure.gui_adapter.table.requests import At
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER, TableError
from shipadventure.gui_adapter.table.table import Question, Table
from shipadventure.gui_adapter.thinkers.thinker import Answer
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import Voice

PACE_SECONDS = 1.0
"""Between two moves of a game that no person plays, unless a host's page asks for each when it has shown the last."""
LONGEST_PACE_SECONDS = 10.0
"""That page may be hidden, or gone without a word."""

Opinion = TypeVar("Opinion")


class Room(ABC):
    def __init__(self, save: Save, devices: Devices) -> None:
        self.save = save
        self.devices = devices
        self.last_used = time.monotonic()
        self.is_closed = False
        self._changed = threading.Condition()
        self._serial = time.time_ns() // 1000  # so that a later room's views are newer, though the page knew an earlier
        self._failure: Exception | None = None
        self._watched_chances: dict[str, float] | None = None
        self._is_thinking = False
        self._invited: str | None = None
        self._timed: tuple[str, int] | None = None
        self._deadline = 0.0

    @abstractmethod
    def advise(self, role: str, ask: Callable[[Adviser], Opinion], word: Callable[[Opinion], object]) -> object:
        """The worded opinion or, in a shell that cannot block, something to await for it."""

    @abstractmethod
    def _start_thinking(self, question: Question) -> None:
        """Returns at once. Later it calls `_take` once `_seconds_to_wait` have passed, and then `_stop_thinking`."""

    @property
    def table(self) -> Table:
        return self.save.table

    @property
    def key(self) -> str:
        return self.save.key

    def close(self, why: Message) -> None:
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()
        self.devices.dismiss(lambda role: True, why)
        self.save.close()

    def voice(self, role: str, language: str) -> Voice:
        with suppress(TableError):  # its link is gone
            return self.table.voice(role, language)
        return Voice(language)

    def view(self, role: str, language: str) -> dict[str, Any]:
        with self._changed:
            table, chances, error = self.table, self._watched_chances, self._failure
            shell: dict[str, Any] = {"key": self.key, "serial": self._serial, "present": self.devices.counts()}
            shell["seconds_left"] = self._seconds_left()
        view, voice = table.view(role, language), table.voice(role, language)
        failure = error and (told(error, voice) if role == HOST else voice("server-ai-failed"))
        is_watched = not (view["shared"] or table.owners)
        return view | shell | {"failure": failure, "chances": chances if is_watched else None}

    def news_for(self, device: Device, *, has_changed: bool) -> dict[str, Any]:
        """What to push to a screen. It raises the farewell of one that is sent nothing more."""
        view = None
        with suppress(TableError):  # its link is gone, as the farewell will say
            view = self.view(device.role, device.language) if has_changed and not device.farewell else None
        if device.farewell:
            raise RequestError(device.farewell)
        voice, notices = self.voice(device.role, device.language), device.notices
        return {"view": view, "notices": [worded(notices.popleft(), voice) for _ in range(len(notices))]}

    def greet(self, role: str, *, is_returning: bool) -> None:
        """Nobody knows who has opened a new page, so the secrets on the host's screen are covered."""
        if role == HOST and not is_returning:
            with suppress(RequestError):  # it has just been closed
                self.request(HOST, "cover")

    def request(self, role: str, kind: str, /, **fields: Any) -> None:
        with self._changed:
            if self.is_closed:
                raise RequestError(message("server-just-closed"), 409)
            self._keep(self.table.request(role, kind, **fields))

    @contextmanager
    def passing_on(self, *, links: bool) -> Iterator[Table]:
        """Holds the table still while the evening's next game is made from it.

        The links leave this save before they enter the next. If one were ever in two, revoking it could miss one.
        """
        with self._changed:
            last = self.table
            if not (links and last.links):
                yield last
                return
            self.save.keep(last.request(HOST, "share", shared=False), self.devices.tell_host)
            try:
                yield last
            except BaseException:
                self.save.keep(last, self.devices.tell_host)
                raise
            finally:
                if not self.table.links:
                    self.devices.dismiss(lambda role: role != HOST, MOVED_ON)
                self.refresh()

    def watch_clock(self) -> float | None:
        """Has the AI stand in for a person whose time is up. If a clock runs on, it gives the seconds that are left."""
        with self._changed:
            if self._seconds_left() == 0:
                try:
                    self.request(HOST, "timeout")
                except (ShipAdventureError, OSError) as error:  # it could not be saved, so the time starts again
                    self.devices.tell_host(fault_of(error))
                    self._timed = None
                    self.refresh()
            return self._seconds_left()

    def advance(self, role: str, request: At) -> None:
        """Has the AI try again after a failure. Where no person plays, the host's page is ready for the next move."""
        if role == ONLOOKER:
            raise RequestError(message("server-only-looking-on"), 403)
        with self._changed:
            if request.revision == self.table.revision:
                self._invited = request.revision if role == HOST else self._invited
                self._failure = None
                self.refresh()

    def refresh(self) -> None:
        """Sets the AI to work, and has every screen sent a new view."""
        with self._changed:
            if (question := self.table.question) and not (self._is_thinking or self._failure or self.is_closed):
                self._is_thinking = True
                self._start_thinking(question)
            self._wind_clock()
            self._serial += 1
            self._changed.notify_all()
        self.devices.wake()

    def _keep(self, table: Table) -> None:
        before = self.table
        if table is before:
            return
        self.save.keep(table, self.devices.tell_host)
        links = table.links
        self.devices.dismiss(
            lambda role: links.get(role) != before.links.get(role),
            message("server-link-replaced" if links else "server-sharing-stopped"),
        )
        for notice in table.notices:
            self.devices.tell_all(notice)
        if table.question != before.question:
            self._failure = None
        self.last_used = time.monotonic()
        self.refresh()

    def _wind_clock(self) -> None:
        """Each decision has the whole time. None passes while no screen is there, or the back end is not running."""
        table, seconds = self.table, self.table.seconds_allowed
        if not (seconds and self.devices.counts()) or is_yet_to_come(table, self.devices.arrivals):
            self._timed = None
        elif (timed := (table.revision, seconds)) != self._timed:
            self._timed, self._deadline = timed, time.monotonic() + seconds_to_watch(table) + seconds

    def _seconds_left(self) -> float | None:
        return max(0.0, self._deadline - time.monotonic()) if self._timed and not self.is_closed else None

    def _stands(self, question: Question) -> bool:
        return not self.is_closed and self.table.question == question

    def _seconds_to_wait(self, question: Question, began: float) -> float:
        if not self._stands(question) or self.table.people or self._invited == self.table.revision:
            return 0
        return began + (LONGEST_PACE_SECONDS if self.devices.counts()[HOST] else PACE_SECONDS) - time.monotonic()

    def _take(self, question: Question, answer: Answer | Exception) -> None:
        """Whatever went wrong, the host must be told, and be able to try again."""
        if not self._stands(question):
            return
        try:
            if isinstance(answer, Exception):
                raise answer
            self._keep(self.table.answer(question, answer.events))
            self._watched_chances = answer.chances
        except Exception as error:
            self._failure = error

    def _stop_thinking(self) -> None:
        self._is_thinking = False
        self.refresh()
