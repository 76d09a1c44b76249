"""One open table, with its file, its thinker and its screens. No lock is held while the AI thinks."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from shipadventure.analysis.findings import Hint
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.saves import Save, home_of
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.devices import Devices
from shipadventure.gui_adapter.server.errors import RequestError
from shipadventure.gui_adapter.table.advice import comment, routes, warning
from shipadventure.gui_adapter.table.moves import check_choices
from shipadventure.gui_adapter.table.requests import At, Group, Play
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER
from shipadventure.gui_adapter.table.table import Question, Table
from shipadventure.gui_adapter.thinkers.thinker import Answer, Thinker
from shipadventure.narration.marches import March

AI_FAILED = "The AI's move failed. The host's screen says why."
PACE_SECONDS = 1.0
"""Between two moves of a game that no person plays, unless a host's page asks for each when it has shown the last."""
LONGEST_PACE_SECONDS = 10.0
"""That page may be hidden, or gone without a word."""


class Room:
    def __init__(self, save: Save, thinker: Thinker, devices: Devices) -> None:
        self.save = save
        self.devices = devices
        self.last_used = time.monotonic()
        self.is_closed = False
        self._thinker = thinker
        self._changed = threading.Condition()
        self._serial = time.time_ns() // 1000  # so that a later room's views are newer, though the page knew an earlier
        self._failure: str | None = None
        self._watched_chances: dict[str, float] | None = None
        self._is_thinking = False
        self._invited: str | None = None
        self._thought_ahead: object = None
        self._askers: Counter[str] = Counter()
        self._advising = threading.Lock()
        self._hints: tuple[object, list[Hint]] = None, []
        self.refresh()

    @property
    def table(self) -> Table:
        return self.save.table

    @property
    def key(self) -> str:
        return home_of(self.save.path)

    def close(self, why: str = "this game has been closed") -> None:
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()
        self.devices.dismiss(lambda role: True, why)
        self.save.close()
        self._thinker.close()

    def view(self, role: str) -> dict[str, Any]:
        with self._changed:
            table, chances = self.table, self._watched_chances
            shell = {"key": self.key, "serial": self._serial, "present": self.devices.counts()}
            failure = self._failure and (self._failure if role == HOST else AI_FAILED)
        view = table.view(role)
        is_watched = not (view["shared"] or table.owners)
        return view | shell | {"failure": failure, "chances": chances if is_watched else None}

    def request(self, role: str, kind: str, /, **fields: Any) -> None:
        with self._changed:
            if self.is_closed:
                raise RequestError("this game has just been closed; try again", 409)
            self._keep(self.table.request(role, kind, **fields))

    def advance(self, role: str, request: At) -> None:
        """Has the AI try again after a failure. Where no person plays, the host's page is ready for the next move."""
        if role == ONLOOKER:
            raise RequestError("an onlooker only looks on", 403)
        with self._changed:
            if request.revision == self.table.revision:
                self._invited = request.revision if role == HOST else self._invited
                self._failure = None
                self.refresh()

    def refresh(self) -> None:
        """Sets the AI to work, and has every screen sent a new view."""
        with self._changed:
            table = self.table
            if table.question and not (self._is_thinking or self._failure or self.is_closed):
                self._is_thinking = True
                threading.Thread(target=self._think, args=(table.question,), daemon=True).start()
            coming = None if self.is_closed else table.next_question
            if coming and self._thought_ahead != (turn := (coming.game.turn, coming.game.round)):
                self._thought_ahead = turn
                self._thinker.think_ahead(coming)
            self._serial += 1
            self._changed.notify_all()
        self.devices.wake()

    def hints(self, role: str, request: At) -> list[dict[str, Any]]:
        """One search serves both the bar of chances and the Hint button, so the two agree."""
        game = self.table.decision(role, request.revision)
        with self._advising_for(role):
            if self._hints[0] != game.state():
                self._hints = game.state(), self._thinker.hints(game)
            found = self._hints[1]
        return [msgspec.structs.asdict(hint) | {"routes": routes(game, hint.events)} for hint in found]

    def chances(self, role: str, request: At) -> dict[str, float] | None:
        """The first hint's. The page asks unbidden, so it is no error if there is none, or the game has moved on."""
        with suppress(ShipAdventureError):
            return next((hint["winprob"] for hint in self.hints(role, request)), None)
        return None

    def judge(self, role: str, request: Play) -> dict[str, Any] | None:
        game = self.table.decision(role, request.revision)
        check_choices(game, request.events)
        with self._advising_for(role):
            judgement = self._thinker.judge(game, request.events)
        return {"warning": warning(judgement), "comment": comment(judgement)} if judgement else None

    def marches(self, role: str, group: Group) -> list[March]:
        game = self.table.decision(role, group.revision)
        if not any(event.startswith(f"{group.cell}-") for event in game.legal()):
            raise RequestError("no group of yours can leave that cell")
        return game.marches(group.cell, group.ships, group.crews)

    @contextmanager
    def _advising_for(self, role: str) -> Iterator[None]:
        """Searches for people take turns, and no role can queue up enough of them to starve the server."""
        with self._changed:
            if self._askers[role] >= limits.SEARCHES_OF_A_SEAT:
                raise RequestError("the AI is still working on your last questions", 429)
            self._askers[role] += 1
        try:
            with self._advising:
                yield
        finally:
            with self._changed:
                self._askers[role] -= 1

    def _keep(self, table: Table) -> None:
        before = self.table
        if table is before:
            return
        self.save.keep(table, self.devices.tell_host)
        links, why = table.links, "has replaced this link: ask for the new one"
        self.devices.dismiss(
            lambda role: links.get(role) != before.links.get(role),
            f"the host {why if links else 'has stopped sharing this game'}",
        )
        for notice in table.notices:
            self.devices.tell_all(notice)
        if table.question != before.question:
            self._failure = None
        self.last_used = time.monotonic()
        self.refresh()

    def _think(self, question: Question) -> None:
        answer: Answer | Exception
        began = time.monotonic()
        try:
            answer = self._thinker.move(question)
        except Exception as error:  # whatever it is, the host must be told, and be able to try again
            answer = error
        with self._changed:
            while not self.is_closed and self.table.question == question and (seconds := self._wait_from(began)) > 0:
                self._changed.wait(seconds)
            self._is_thinking = False
            if not self.is_closed and self.table.question == question:
                self._take(question, answer)
            self.refresh()

    def _wait_from(self, began: float) -> float:
        if self.table.people or self._invited == self.table.revision:
            return 0
        return began + (LONGEST_PACE_SECONDS if self.devices.counts()[HOST] else PACE_SECONDS) - time.monotonic()

    def _take(self, question: Question, answer: Answer | Exception) -> None:
        try:
            if isinstance(answer, Exception):
                raise answer
            self._keep(self.table.answer(question, answer.events))
            self._watched_chances = answer.chances
        except Exception as error:
            self._failure = escaped(str(error) or repr(error))
