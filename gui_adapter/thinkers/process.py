"""An engine process that is started when first needed, and again whenever it dies."""

import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from shipadventure.engine.components import Components, builtin_components, components_text
from shipadventure.engine.errors import EventError
from shipadventure.engine.input.faults import fault_of
from shipadventure.engine.input.text import printable
from shipadventure.gui_adapter.thinkers.prediction import predicted
from shipadventure.language.facts import Message, message
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.errors import (
    CommandError,
    EngineCrashError,
    EngineError,
    EngineFloodError,
    EngineStartError,
    EngineTimeoutError,
)
from shipadventure.protocol.info import SearchResult
from shipadventure.search.limit import Limit

ATTEMPTS = 3
_OVERDUE_SECONDS = 4
_TIMEOUT_SECONDS = 30
_PONDER_SECONDS = 20
"""A person may have left the room."""
_PREDICTION = Limit(nodes=1500)
_FAILURES = {
    EngineStartError: "error-engine-start",
    EngineCrashError: "error-engine-crash",
    EngineTimeoutError: "error-engine-timeout",
    EngineFloodError: "error-engine-flood",
}

_Found = TypeVar("_Found")


class _Pondering(NamedTuple):
    state: object
    since: float
    timer: threading.Timer


def try_engine(command: str, tell: Callable[[Message], None]) -> None:
    """A mistyped command should fail at once, and not in the middle of a game."""
    with _in_words(), _watching(0, tell):
        Engine(command, timeout=_TIMEOUT_SECONDS).close()


@contextmanager
def _in_words() -> Iterator[None]:
    """The protocol's errors are English, for engines' authors. A player reads what kind of failure it was."""
    try:
        yield
    except EngineError as error:
        if error.fact is None:
            error.args = (message(_FAILURES.get(type(error), "error-engine-other"), text=printable(error, 1000)),)
        raise


@contextmanager
def _watching(seconds: float, tell: Callable[[Message], None]) -> Iterator[None]:
    """Says so if an engine takes much longer than it was given."""
    notice = message("table-engine-late", seconds=_TIMEOUT_SECONDS)
    timer = threading.Timer(seconds + _OVERDUE_SECONDS, tell, [notice])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


class EngineProcess:
    """`options` are set where the engine offers them. `tell` hears if it stalls, or has to be started again.

    Calls take turns, so a long `analyse` wants a process of its own.
    """

    def __init__(self, command: str | None, components: Components, tell: Callable[[Message], None]) -> None:
        self.options: Mapping[str, object] = {"Patient": False}
        self._command = command
        self._components = components
        self._tell = tell
        self._busy = threading.Lock()
        self._closed = False
        self._configured: Mapping[str, object] = {}
        self._pondering: _Pondering | None = None
        self._calls = 0
        self.engine: Engine | None = None

    def search(self, game: Game, limit: Limit) -> SearchResult:
        """A legal decision. The built-in engine's `events` go on up to the next throw or the next seat's decision."""

        def ask(engine: Engine) -> SearchResult:
            pondering = self._pondering
            if pondering and pondering.state == game.state(game.turn):
                if 1000 * (time.monotonic() - pondering.since) >= (limit.movetime or 0):
                    engine.stop()  # it has had its time already
                result = engine.ponderhit()
            else:
                result = engine.play(game, limit, turn=self._command is None)
            if result.events[0] not in game.legal():
                raise EngineError(message("error-engine-illegal", event=printable(result.events[0])), engine.last_lines)
            return result

        return self.call(ask, limit)

    def ponder(self, game: Game, seat: str, limit: Limit) -> None:
        """While another seat decides, thinks about the position that `seat` expects. It returns at once."""
        threading.Thread(target=self._ponder, args=(game, seat, limit, self._calls), daemon=True).start()

    def close(self) -> None:
        """Ends the process for good. It may be called from another thread, during a search."""
        self._closed = True
        if self.engine:
            self.engine.close()

    def call(self, ask: Callable[[Engine], _Found], limit: Limit | None) -> _Found:
        with self._busy:
            self._calls += 1
            for _ in range(ATTEMPTS - 1):
                try:
                    return self._call_once(ask, limit)
                except (CommandError, EngineStartError):
                    raise  # a new process would say the same
                except EngineError as error:
                    if self._closed:
                        raise
                    self._tell(message("table-engine-restarted", error=fault_of(error)))
            return self._call_once(ask, limit)

    def _call_once(self, ask: Callable[[Engine], _Found], limit: Limit | None) -> _Found:
        with _in_words(), _watching((limit.movetime or 0) / 1000, self._tell) if limit else nullcontext():
            if self._pondering:
                self._pondering.timer.cancel()
            engine = self.engine = self.engine or self._start()
            try:
                if self._closed:
                    raise EngineError(message("error-game-closed"))
                if (options := self.options) != self._configured:
                    offered, self._pondering = {name.lower() for name in engine.options}, None
                    engine.configure({name: value for name, value in options.items() if name.lower() in offered})
                    self._configured = options
                return ask(engine)
            except CommandError:
                raise
            except EngineError:
                engine.close()
                self.engine = None
                raise
            finally:
                self._pondering = None

    def _ponder(self, view: Game, seat: str, limit: Limit, calls: int) -> None:
        def begin(engine: Engine) -> _Pondering | None:
            expected = predicted(view, seat, lambda game: engine.play(game, _PREDICTION, turn=True).events)
            if expected is None:
                return None
            engine.ponder(expected, limit, turn=True)
            timer = threading.Timer(_PONDER_SECONDS, engine.stop)
            timer.daemon = True
            timer.start()
            return _Pondering(expected.state(seat), time.monotonic(), timer)

        # A failure here costs nothing: the next real call meets it again, and reports it.
        with self._busy, suppress(EngineError, EventError):
            if calls == self._calls and not self._closed:
                self._pondering = self._call_once(begin, None)

    def _start(self) -> Engine:
        engine = Engine(self._command, timeout=_TIMEOUT_SECONDS)
        self._configured = {}
        try:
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
