"""A thinker whose opinions come from engine processes, so that a crash or a stall never takes the game with it."""

import threading
from collections.abc import Callable, Sequence

from shipadventure.analysis.findings import Analysis, Hint, Judgement
from shipadventure.engine.components import Components
from shipadventure.gui_adapter.table.players import FULL_SKILL
from shipadventure.gui_adapter.table.table import Question
from shipadventure.gui_adapter.thinkers.process import EngineProcess
from shipadventure.gui_adapter.thinkers.thinker import COACHS_LOOK, Answer, Thinker, without_wasted_steps
from shipadventure.language.facts import Message, message
from shipadventure.narration.game import Game
from shipadventure.protocol.errors import EngineError
from shipadventure.records.format import Record, replay
from shipadventure.search.limit import Limit

_ADVISER = "adviser"


class EngineThinker(Thinker):
    """For one table. `guest` is the command that plays a guest engine's seat; without it, the built-in AI stands in.

    `tell` hears, from any thread, if an engine stalls or is restarted.
    """

    def __init__(
        self, limit: Limit, tell: Callable[[Message], None], guest: str | None = None, *, patient: bool = False
    ) -> None:
        super().__init__(limit)
        self.processes: dict[tuple[str, str | None], EngineProcess] = {}
        self._tell = tell
        self._guest = guest
        self._is_patient = patient
        self._lock = threading.Lock()
        self._is_closed = False

    def move(self, question: Question) -> Answer:
        result = self._player(question).search(question.game, self.limit)
        events = result.events if question.player.command else without_wasted_steps(question.game, result.events)
        return Answer(events, result.report.lines[0].winprob if result.report else None)

    def think_ahead(self, question: Question) -> None:
        """Only the built-in engine does so, and only at full skill, since time changes no other level's move."""
        if question.player.command is None and question.player.skill == FULL_SKILL:
            self._player(question).ponder(question.game, question.seat, self.limit)

    def analyse(self, record: Record, progress: Callable[[float], object] | None = None) -> Analysis:
        adviser = self._process(_ADVISER, replay(record).components)
        return adviser.call(lambda engine: engine.analyse(record, progress=progress), None)

    def close(self) -> None:
        """It may be called from another thread, and ends a search or an analysis."""
        with self._lock:
            self._is_closed = True
        for process in self.processes.values():
            process.close()

    def _hints(self, game: Game) -> list[Hint]:
        return self._process(_ADVISER, game.components).call(lambda engine: engine.hint(game, COACHS_LOOK), COACHS_LOOK)

    def _judge(self, game: Game, events: Sequence[str]) -> Judgement:
        adviser = self._process(_ADVISER, game.components)
        return adviser.call(lambda engine: engine.judge(game, events, COACHS_LOOK), COACHS_LOOK)

    def _player(self, question: Question) -> EngineProcess:
        player = question.player
        command = None if player.command is None else self._guest
        process = self._process(question.seat, question.game.components, command)
        options = {"Skill": player.skill, "Patient": player.patient or self._is_patient}
        process.options = options if command else options | {"Character": player.character or "none"}
        return process

    def _process(self, job: str, components: Components, command: str | None = None) -> EngineProcess:
        with self._lock:
            if self._is_closed:
                raise EngineError(message("error-game-closed"))
            return self.processes.setdefault((job, command), EngineProcess(command, components, self._tell))
