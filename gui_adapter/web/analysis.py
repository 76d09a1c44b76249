"""The analysis of one finished game, which an engine works out while the page asks how far it is."""

import threading
import time
from typing import Any

from shipadventure import Record, ShipAdventureError, replay
from shipadventure.gui_adapter.opponent import Opponent
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.routes import routes

_UNWATCHED_SECONDS = 15
"""Once no page has asked for this long, the work is given up."""


class AnalysisJob:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.is_given_up = False
        self._game = replay(record)
        self._analyst = Opponent(None, {}, self._game.components, lambda notice: None)
        self._progress = 0.0
        self._asked = time.monotonic()
        self._found: dict[str, Any] | None = None
        self._failure = "the analysis failed"
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def status(self, wait: float) -> dict[str, Any]:
        """Answers as soon as the work is done, or after `wait` seconds."""
        self._asked = time.monotonic()
        self._thread.join(wait)
        if not self.is_running and self._found is None:
            raise RequestError(self._failure)
        return {"progress": self._progress, "found": self._found}

    def cancel(self) -> None:
        self._analyst.close()

    def _run(self) -> None:
        try:
            analysis, game = self._analyst.analyse(self.record, self._note), self._game
            ways = [
                {
                    "played": routes(game.at(each.at), each.played.events),
                    "better": routes(game.at(each.at), each.better.events),
                }
                for each in analysis.mistakes
            ]
            unjudged = [{"at": at, "seat": game.at(at).turn, "round": game.at(at).round} for at in analysis.unjudged]
            self._found = {"analysis": analysis, "ways": ways, "unjudged": unjudged}
        except ShipAdventureError as error:
            self._failure = str(error)
        finally:
            self.is_given_up = self._found is None
            self._analyst.close()

    def _note(self, progress: float) -> None:
        self._progress = progress
        if time.monotonic() - self._asked > _UNWATCHED_SECONDS:
            self.cancel()
