"""The analysis of one finished game, worked out in the background while the page asks how far it is."""

import threading
from typing import Any

from shipadventure.analysis.analyser import analyse_record
from shipadventure.analysis.findings import Mistake
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.game import Game
from shipadventure.engine.narration.types import Option
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.records.format import Record, replay


class AnalysisJob:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._progress = 0.0
        self._found: dict[str, Any] | None = None
        self._failure = "the analysis failed"
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def status(self, wait: float) -> dict[str, Any]:
        """Answers as soon as the work is done, or after `wait` seconds."""
        self._thread.join(wait)
        if not self._thread.is_alive() and self._found is None:
            raise RequestError(self._failure)
        return {"progress": self._progress, "found": self._found}

    def cancel(self) -> None:
        self._cancelled = True

    def _run(self) -> None:
        try:
            analysis = analyse_record(self.record, progress=self._note)
        except ShipAdventureError as error:
            self._failure = str(error)
            return
        game = replay(self.record)
        self._found = {"analysis": analysis, "ways": [_ways(game, mistake) for mistake in analysis.mistakes]}

    def _note(self, progress: float) -> None:
        if self._cancelled:
            raise RequestError("another game is being analysed")
        self._progress = progress


def _ways(game: Game, mistake: Mistake) -> dict[str, Option]:
    """The two moves as the prompt gave them, so that the page can draw them."""
    options = {option["event"]: option for option in game.at(mistake.at).prompt()["options"]}
    return {"played": options[mistake.played.event], "better": options[mistake.better.event]}
