"""The one search of a position that hints, the coach and the bar of chances all rest on, so that they agree."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from shipadventure.analysis.ideas import Run, destination, gist, idea_of
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line
from shipadventure.search.searcher import Searcher

USUAL_IDEAS = 3
_LINES_FOR_AN_IDEA = 3
"""Many first events lead to one idea."""


class Survey(NamedTuple):
    view: Game
    lines: list[Line]
    """The best first. The `pv` of each is an idea, and no more."""

    def ideas(self) -> list[Line]:
        """The best line of each different idea."""
        found: dict[Hashable, Line] = {}
        for line in self.lines:
            found.setdefault(gist(self.view, line.pv), line)
        return list(found.values())

    def line_of(self, run: Run) -> Line | None:
        """The best line that begins with this run, or that comes to the same thing."""
        end = destination(self.view, run)
        return next(
            (line for line in self.lines if line.pv[: len(run)] == run or destination(self.view, line.pv) == end), None
        )


class Surveyor:
    """It remembers its last survey, since a move is judged just after its hints were found."""

    def __init__(self) -> None:
        self._last: tuple[object, Survey] | None = None

    def survey(
        self,
        make_searcher: Callable[..., Searcher],
        options: Hashable,
        view: Game,
        limit: Limit,
        ideas: int,
        stop: threading.Event | None,
    ) -> Survey:
        """`options` are all that sets the searcher apart from another."""
        ideas = max(ideas, USUAL_IDEAS)
        asked = options, view.state(), view.components, limit, ideas
        if (last := self._last) and last[0] == asked:
            return Survey(view, last[1].lines)
        lines = make_searcher(multipv=ideas * _LINES_FOR_AN_IDEA).search(view, limit, stop=stop).lines
        survey = Survey(view, [replace(line, pv=idea_of(view, line.pv)) for line in lines])
        if not (stop and stop.is_set()):
            self._last = asked, survey
        return survey
