"""What runs in the thinker's worker. Work and results pass only between the two workers of one page, as pickles."""

import pickle
import threading
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from shipadventure.analysis.findings import Analysis
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.backend.advice import Adviser
from shipadventure.gui_adapter.table.table import Question
from shipadventure.gui_adapter.thinkers.thinker import Answer, Thinker
from shipadventure.records.format import Record
from shipadventure.search.limit import Limit


def packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))


class Desk(Adviser):
    def __init__(self) -> None:
        super().__init__(Thinker())
        self._owner = ""
        self._progress: Callable[[float], object] | None = None

    def work(self, work: str, stop: threading.Event, progress: Callable[[float], object]) -> str:
        owner, movetime, ask = unpacked(work)
        if owner != self._owner:
            self.thinker.close()  # frees the trees of the last game
        self._owner, self._progress = owner, progress
        self.thinker.limit, self.thinker.stop = Limit(movetime=movetime), stop
        try:
            found = ask(self)
        except ShipAdventureError as error:
            found = error
        if stop.is_set():
            self.forget()  # hints that were cut short
        return packed(found)

    def move(self, question: Question) -> Answer:
        return self.thinker.move(question)

    def analyse(self, record: Record) -> Analysis:
        return self.thinker.analyse(record, self._progress)
