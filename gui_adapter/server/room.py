"""A room whose AI thinks in threads."""

import threading
import time
from collections import Counter
from collections.abc import Callable

from shipadventure.gui_adapter.backend.advice import Adviser
from shipadventure.gui_adapter.backend.devices import Devices
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.library import Save
from shipadventure.gui_adapter.backend.room import Opinion, Room
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.table.table import Question
from shipadventure.gui_adapter.thinkers.thinker import Answer, Thinker
from shipadventure.language.facts import Message, message


class ThreadedRoom(Room):
    def __init__(self, save: Save, devices: Devices, thinker: Thinker) -> None:
        super().__init__(save, devices)
        self._thinker = thinker
        self._adviser = Adviser(thinker)
        self._thought_ahead: object = None
        self._askers: Counter[str] = Counter()
        self._advising = threading.Lock()
        self._is_timing = False

    def close(self, why: Message) -> None:
        super().close(why)
        self._thinker.close()

    def refresh(self) -> None:
        with self._changed:
            coming = None if self.is_closed else self.table.next_question
            if coming and self._thought_ahead != (turn := (coming.game.turn, coming.game.round)):
                self._thought_ahead = turn
                self._thinker.think_ahead(coming)
            super().refresh()
            if self._timed and not self._is_timing:
                self._is_timing = True
                threading.Thread(target=self._keep_time, daemon=True).start()

    def advise(self, role: str, ask: Callable[[Adviser], Opinion], word: Callable[[Opinion], object]) -> object:
        """Searches for people take turns, and no role can queue up enough of them to starve the server."""
        with self._changed:
            if self._askers[role] >= limits.SEARCHES_OF_A_SEAT:
                raise RequestError(message("server-still-advising"), 429)
            self._askers[role] += 1
        try:
            with self._advising:
                return word(ask(self._adviser))
        finally:
            with self._changed:
                self._askers[role] -= 1

    def _keep_time(self) -> None:
        with self._changed:
            while (seconds := self.watch_clock()) is not None:
                self._changed.wait(seconds)
            self._is_timing = False

    def _start_thinking(self, question: Question) -> None:
        threading.Thread(target=self._think, args=(question,), daemon=True).start()

    def _think(self, question: Question) -> None:
        answer: Answer | Exception
        began = time.monotonic()
        try:
            answer = self._thinker.move(question)
        except Exception as error:
            answer = error
        with self._changed:
            while (seconds := self._seconds_to_wait(question, began)) > 0:
                self._changed.wait(seconds)
            self._take(question, answer)
            self._stop_thinking()
