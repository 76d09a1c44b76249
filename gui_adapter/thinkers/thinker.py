"""`Thinker`: moves, hints, judgements and analyses for a table, found in this process."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from shipadventure.analysis.analyst import Analyst
from shipadventure.analysis.fair_start import fair_deal
from shipadventure.analysis.findings import Analysis, Hint, Judgement
from shipadventure.analysis.ideas import idea_of, run_of
from shipadventure.analysis.turns import search_turn
from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.table.backs import untold_back
from shipadventure.gui_adapter.table.players import Computer
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.table.table import Question
from shipadventure.language.facts import message
from shipadventure.narration.game import Game
from shipadventure.records.format import Record
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.search.skill import FULL_SKILL

DEFAULT_LIMIT = Limit(movetime=500)
COACHS_LOOK = Limit(nodes=12_000)
"""In nodes, so that hints and the coach rest on one search, and say the same on any machine."""
_SHORT_SEARCHES_MB = 8
"""Several times what the coach or a level below the highest fills. A phone has little memory to spare."""


class Answer(NamedTuple):
    events: tuple[str, ...]
    chances: dict[str, float] | None
    """Each seat's, as the mover sees them. They can betray its tokens."""


class Thinker:
    """`limit` is for each turn of the AI. Hints and judgements are found at full skill."""

    def __init__(self, limit: Limit = DEFAULT_LIMIT) -> None:
        self.limit = limit
        self.stop: threading.Event | None = None
        """Once it is set, a search gives its best so far, and an analysis or a deal raises `StoppedError`."""
        self._searchers: dict[tuple[str, Computer], Searcher] = {}

    def move(self, question: Question) -> Answer:
        """The built-in AI plays every seat, a guest engine's too."""
        player, key = question.player, (question.seat, question.player)
        if key not in self._searchers:
            make = partial(Searcher, skill=player.skill, character=player.character, patient=player.patient)
            self._searchers[key] = make() if player.skill == FULL_SKILL else make(hash_mb=_SHORT_SEARCHES_MB)
        turn = search_turn(self._searchers[key], question.game, self.limit, stop=self.stop)
        return Answer(without_wasted_steps(question.game, turn.events), turn.report.lines[0].winprob)

    def think_ahead(self, question: Question) -> None:
        """Returns at once. A thinker in the caller's own thread has no time to spare."""

    def hints(self, game: Game) -> list[Hint]:
        """Up to three ideas for the deciding seat, the best first."""
        if untold_back(game, game.turn or ""):
            raise TableError(message("error-no-hint"))
        return self._hints(game)

    def judge(self, game: Game, events: Sequence[str]) -> Judgement | None:
        """Of a move that is about to be played. None if there is no choice or no opinion: a coach holds up no game."""
        with suppress(ShipAdventureError):
            return self._judge(game, events) if len(game.legal()) > 1 else None
        return None

    def analyse(self, record: Record, progress: Callable[[float], object] | None = None) -> Analysis:
        return Analyst(patient=False).analyse(record, progress=progress, stop=self.stop)

    def fair_deal(self, setup: str, *, components: Components | None = None) -> int:
        return fair_deal(setup, components=components, stop=self.stop)

    def close(self) -> None:
        self._searchers.clear()

    def _hints(self, game: Game) -> list[Hint]:
        return _coach().hint(game, COACHS_LOOK, stop=self.stop)

    def _judge(self, game: Game, events: Sequence[str]) -> Judgement:
        return _coach().judge(game, events, COACHS_LOOK, stop=self.stop)


def without_wasted_steps(game: Game, events: tuple[str, ...]) -> tuple[str, ...]:
    """The full search does not mind a step out and back, since it costs nothing. A person who watches does."""
    if game.decision != "orders" or "end" not in events:
        return events
    orders = run_of(game, events)
    return idea_of(game, orders) + events[len(orders) :]


def _coach() -> Analyst:
    return Analyst(patient=False, hash_mb=_SHORT_SEARCHES_MB)
