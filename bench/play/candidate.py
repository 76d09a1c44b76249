"""The player that is examined: this engine in this process, or any other over the protocol."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from shipadventure.analysis.ideas import Run, run_of
from shipadventure.analysis.luck import Valuer
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.info import Info
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher, deciding_seat


class Answer(NamedTuple):
    run: Run
    chance: float | None
    """The deciding seat's to win, if the player says."""


class Examinee:
    def __init__(self, new_game: Callable[[], None], best_line: Callable[[Game], Answer]) -> None:
        self.new_game, self._best_line = new_game, best_line

    def __call__(self, game: Game) -> str:
        return self._best_line(game).run[0]

    def answer(self, game: Game) -> Answer:
        """What it does with the present decision. A turn's orders are its best line, for as long as that is legal."""
        first = self._best_line(game)
        return Answer(run_of(game, self._events(game.copy(), list(first.run))), first.chance)

    def _events(self, game: Game, line: list[str]) -> Iterator[str]:
        while True:
            game.play(event := line.pop(0))
            yield event
            legal = game.legal()
            if not (line and line[0] in legal):
                line = legal if len(legal) == 1 else list(self._best_line(game).run)


@contextmanager
def open_candidate(command: str | None, limit: Limit, options: Mapping[str, str] | None = None) -> Iterator[Examinee]:
    if command is None and not options:
        searcher = Searcher()

        def best_line(game: Game) -> Answer:
            searcher.prepare(game)
            line = searcher.search(game, limit).lines[0]
            return Answer(line.pv, line.winprob[deciding_seat(game)])

        yield Examinee(searcher.new_game, best_line)
    else:
        with Engine(command, options=options) as engine:
            yield Examinee(engine.new_game, partial(_best_line, engine, limit))


def network_of(command: str | None, options: Mapping[str, str]) -> Valuer | None:
    """The network that such a candidate plays by, if it is this engine and uses one."""
    named = {name.lower(): value for name, value in options.items()}
    if command is not None or named.get("searcher", "ismcts").lower() != "ismcts":
        return None
    return Searcher(hash_mb=1, eval_file=named.get("evalfile") or None).winprob


def _best_line(engine: Engine, limit: Limit, game: Game) -> Answer:
    heard: list[Info] = []
    move = engine.play(game, limit, on_info=heard.append).bestmove
    line = next((info for info in reversed(heard) if info.pv[:1] == (move,)), Info(pv=(move,)))
    return Answer(line.pv, line.winprob.get(deciding_seat(game)))
