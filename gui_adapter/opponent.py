"""An engine process that is started when first needed, and again whenever it dies."""

import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from shipadventure.engine.components import Components, builtin_components, components_text
from shipadventure.engine.game import Game
from shipadventure.engine.input.text import printable
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.errors import CommandError, EngineError, EngineStartError
from shipadventure.protocol.info import SearchResult
from shipadventure.search.limit import Limit

ATTEMPTS = 3
_OVERDUE_SECONDS = 4
_TIMEOUT_SECONDS = 30


def try_engine(command: str, tell: Callable[[str], None]) -> None:
    """A mistyped command should fail at once, and not in the middle of a game."""
    with _watching(0, tell):
        Engine(command, timeout=_TIMEOUT_SECONDS).close()


@contextmanager
def _watching(seconds: float, tell: Callable[[str], None]) -> Iterator[None]:
    """Says so if an engine takes much longer than it was given."""
    notice = f"The engine has not answered yet. It has up to {_TIMEOUT_SECONDS} seconds more than its time."
    timer = threading.Timer(seconds + _OVERDUE_SECONDS, tell, [notice])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


class Opponent:
    """`options` are set where the engine offers them. `tell` hears if it stalls, or has to be started again."""

    def __init__(
        self,
        command: str | None,
        options: Mapping[str, object],
        components: Components,
        tell: Callable[[str], None],
    ) -> None:
        self._command = command
        self._options = options
        self._components = components
        self._tell = tell
        self._searching = threading.Lock()
        self._closed = False
        self.engine: Engine | None = None

    def search(self, game: Game, limit: Limit, options: Mapping[str, object] | None = None) -> SearchResult:
        """A legal decision for `game`. The engine is shown only the deciding seat's history."""
        with self._searching:
            for _ in range(ATTEMPTS - 1):
                try:
                    return self._search_once(game, limit, options)
                except (CommandError, EngineStartError):
                    raise  # a new process would say the same
                except EngineError as error:
                    if self._closed:
                        raise
                    self._tell(f"The engine failed and was restarted: {error}")
            return self._search_once(game, limit, options)

    def close(self) -> None:
        """Ends the process for good. It may be called from another thread, during a search."""
        self._closed = True
        if self.engine:
            self.engine.close()

    def _search_once(self, game: Game, limit: Limit, options: Mapping[str, object] | None) -> SearchResult:
        with _watching((limit.movetime or 0) / 1000, self._tell):
            return self._ask(game, limit, options)

    def _ask(self, game: Game, limit: Limit, options: Mapping[str, object] | None) -> SearchResult:
        engine = self.engine = self.engine or self._start()
        try:
            if self._closed:
                raise EngineError("the game was closed")
            engine.configure(options or {})
            result = engine.play(game, limit)
            if result.bestmove not in game.legal():
                raise EngineError(f"it chose '{printable(result.bestmove)}', which is not legal", engine.last_lines)
        except CommandError:
            raise
        except EngineError:
            engine.close()
            self.engine = None
            raise
        return result

    def _start(self) -> Engine:
        engine = Engine(self._command, timeout=_TIMEOUT_SECONDS)
        try:
            offered = {name.lower() for name in engine.options}
            engine.configure({name: value for name, value in self._options.items() if name.lower() in offered})
            if self._components != builtin_components():
                # A saved game carries its components as text, but the protocol takes a path.
                with tempfile.TemporaryDirectory() as folder:
                    path = Path(folder, "components.toml")
                    path.write_text(components_text(self._components), encoding="utf-8")
                    engine.configure({"Components": path})
        except BaseException:
            engine.close()
            raise
        return engine
