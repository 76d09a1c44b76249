"""The player that is examined: this engine in this process, or any other over the protocol."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from shipadventure.arena.sets import Player, SearchPlayer
from shipadventure.engine.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


@dataclass(frozen=True)
class _EnginePlayer:
    engine: Engine
    limit: Limit

    def new_game(self) -> None:
        self.engine.new_game()

    def __call__(self, game: Game) -> str:
        return self.engine.play(game, self.limit).bestmove


@contextmanager
def open_candidate(command: str | None, limit: Limit, options: Mapping[str, str] | None = None) -> Iterator[Player]:
    if command is None and not options:
        yield SearchPlayer(Searcher(), limit)
    else:
        with Engine(command, options=options) as engine:
            yield _EnginePlayer(engine, limit)
