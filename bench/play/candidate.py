"""The player that is examined: this engine in this process, or any other over the protocol."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from shipadventure.analysis.ideas import Run, run_of
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.info import Info
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


class Examinee:
    def __init__(self, new_game: Callable[[], None], best_line: Callable[[Game], Run]) -> None:
        self.new_game, self._best_line = new_game, best_line

    def __call__(self, game: Game) -> str:
        return self._best_line(game)[0]

    def run(self, game: Game) -> Run:
        """What it does with the present decision. A turn's orders are its best line, for as long as that is legal."""
        return run_of(game, self._events(game.copy()))

    def _events(self, game: Game) -> Iterator[str]:
        line: list[str] = []
        while True:
            legal = game.legal()
            if not (line and line[0] in legal):
                line = legal if len(legal) == 1 else list(self._best_line(game))
            yield (event := line.pop(0))
            game.play(event)


@contextmanager
def open_candidate(command: str | None, limit: Limit, options: Mapping[str, str] | None = None) -> Iterator[Examinee]:
    if command is None and not options:
        searcher = Searcher()

        def best_line(game: Game) -> Run:
            searcher.prepare(game)
            return searcher.search(game, limit).lines[0].pv

        yield Examinee(searcher.new_game, best_line)
    else:
        with Engine(command, options=options) as engine:
            yield Examinee(engine.new_game, partial(_best_line, engine, limit))


def _best_line(engine: Engine, limit: Limit, game: Game) -> Run:
    heard: list[Info] = []
    move = engine.play(game, limit, on_info=heard.append).bestmove
    return next((info.pv for info in reversed(heard) if info.pv[:1] == (move,)), (move,))
