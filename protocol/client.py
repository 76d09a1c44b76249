"""The client: drives any engine process over the text protocol."""

from __future__ import annotations

import json
import math
import re
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self

from shipadventure.protocol.connection import Connection
from shipadventure.protocol.errors import (
    CommandError,
    EngineCrashError,
    EngineError,
    EngineFloodError,
    EngineStartError,
    EngineTimeoutError,
)
from shipadventure.protocol.go import go_command
from shipadventure.protocol.info import Info, SearchResult
from shipadventure.protocol.option import EMPTY, Option, find_option
from shipadventure.protocol.process_tree import CommandLine, split_command
from shipadventure.protocol.text import printable
from shipadventure.search.limit import Limit

if TYPE_CHECKING:
    from shipadventure.engine.game import Game

__all__ = [
    "THIS_ENGINE",
    "CommandError",
    "Engine",
    "EngineCrashError",
    "EngineError",
    "EngineFloodError",
    "EngineStartError",
    "EngineTimeoutError",
    "Info",
    "Limit",
    "SearchResult",
]

# -P keeps a stray random.py in the working folder from shadowing the standard library.
THIS_ENGINE = (sys.executable, "-P", "-m", "shipadventure", "engine")

_ERROR_LINE = re.compile(r"\s*info\s+string\s+error\s+([a-z-]+):\s*(.*)")
_INFO_LINES_KEPT = 1000
_SLOWEST_NODES_PER_SECOND = 1000


class Engine:
    """An engine process. Use it in a `with` block, from one thread at a time; `stop` and `close` suit any thread.

    `command` is a command line or a list of words, by default this engine. `timeout` is how many seconds the engine
    may take over any answer, beyond the time that a search was given.

    A `CommandError` leaves the engine running. After any other `EngineError` it has been ended: start another.
    """

    def __init__(
        self, command: CommandLine | None = None, *, options: Mapping[str, object] | None = None, timeout: float = 30.0
    ) -> None:
        try:
            self.command = split_command(THIS_ENGINE if command is None else command)
        except ValueError as error:
            raise EngineStartError(f"cannot read the engine command `{printable(str(command))}`: {error}") from error
        if not self.command:
            raise EngineStartError("the engine command is empty")
        self.timeout = timeout
        self.name = ""
        """What follows `id name`. For this engine it holds the version and a hash of the build."""
        self.author = ""
        self.options: dict[str, Option] = {}
        """The options that the engine advertises, by name."""
        self._history: str | None = None  # the engine's position, if `show` was the last to set it
        self._search_deadline = math.inf
        self._connection = Connection(self.command)
        try:
            self._introduce()
            self.configure(options or {})
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the engine, and every process that it started."""
        self._connection.close()

    @property
    def pid(self) -> int:
        return self._connection.pid

    @property
    def running(self) -> bool:
        return self._connection.exit_code is None

    @property
    def last_lines(self) -> list[str]:
        """The end of the conversation, safe to print: `>` marks what was sent, `<` output and `!` standard error."""
        return self._connection.last_lines

    def configure(self, options: Mapping[str, object]) -> None:
        """Sets options. A name or value that the engine does not advertise, or refuses, raises `CommandError`."""
        commands = []
        for name, value in options.items():
            option = find_option(self.options.values(), name)
            text = option.accept("" if value is None else str(value)) or EMPTY
            commands.append(f"setoption name {option.name}" + ("" if option.type == "button" else f" value {text}"))
        for command in commands:
            self.run(command)

    def new_game(self) -> None:
        """Has the engine forget earlier searches, and waits until it is ready."""
        self.run("uginewgame")

    def wait_ready(self) -> None:
        self._send("isready")
        self._collect("readyok")

    def set_position(self, position: str) -> None:
        """`position` is all that follows that word, such as `fen seats=rb dice=4 moves c5`. Waits until it is ready."""
        self.run(f"position {position}")

    def push(self, events: Iterable[str]) -> None:
        """Plays on from the engine's present position."""
        self.run(" ".join(["moves", *events]))

    def show(self, game: Game, seat: str) -> None:
        """Brings the engine to what `seat` knows of `game`, and tells it nothing else.

        New events go through `moves`, without waiting. Otherwise the whole history is sent, and waited for.
        """
        history, known = game.history(seat), self._history
        if known is not None and history.startswith(known + " "):
            self._send("moves" + history[len(known) :])
        elif history != known:
            self.set_position(history.removesuffix(" moves"))
        self._history = history

    def play(
        self,
        game: Game,
        limit: Limit | None = None,
        *,
        on_info: Callable[[Info], None] | None = None,
        timeout: float | None = None,
    ) -> SearchResult:
        """Asks for the next decision of `game`, showing the engine only the deciding seat's history.

        The game is left as it is: follow with `game.play(result.bestmove)`.
        """
        if game.turn is None or game.turn == "chance":
            why = "chance is next" if game.turn else "the game is over"
            raise CommandError(f"there is nothing to decide: {why}", code="nothing-to-search")
        self.show(game, game.turn)
        return self.go(limit, on_info=on_info, timeout=timeout)

    def go(
        self, limit: Limit | None = None, *, on_info: Callable[[Info], None] | None = None, timeout: float | None = None
    ) -> SearchResult:
        """Searches the engine's present position. `on_info` gets each `info` line as it arrives.

        `timeout` is the seconds to wait for `bestmove`. By default it is the limit's own time (a second for each
        thousand nodes) plus the engine's `timeout`; an infinite search has until that long after `stop`.
        """
        limit = limit or Limit()
        started = time.perf_counter()
        self._search_deadline = started + (_seconds_allowed(limit) + self.timeout if timeout is None else timeout)
        self._send(go_command(limit))
        output: deque[str] = deque(maxlen=_INFO_LINES_KEPT)
        try:
            for line in self._search_output():
                word, *rest = line.split(maxsplit=2)
                if word == "bestmove":
                    break
                if word == "info":
                    if refusal := self._refusal(line):
                        raise refusal
                    output.append(line)
                    if on_info:
                        on_info(Info.parse(line))
                if limit.infinite:
                    self._connection.renew_allowance()
        except BaseException:
            self._abandon_search()
            raise
        elapsed = 1000 * max(0.0, self._connection.received_at - started)
        return SearchResult(bestmove=rest[0].lower() if rest else "", elapsed=elapsed, output=tuple(output))

    def stop(self) -> None:
        """Makes a running `go` return soon. Call it from another thread, or from `on_info`."""
        self._search_deadline = min(self._search_deadline, time.perf_counter() + self.timeout)
        with suppress(EngineCrashError):
            self._send("stop")

    def run(self, command: str, *, timeout: float | None = None) -> list[str]:
        """Sends any command but `go`, and gives the lines of its answer."""
        self._history = None  # the command may change the position
        return self._exchange(command, timeout)

    def ask(self, question: str) -> str:
        """The one-line answer to a command such as `legal` or `query turn`, without its first word."""
        lines = [line for line in self._exchange(question) if line.split(maxsplit=1)[0] != "info"]
        if not lines:
            raise CommandError(f"no answer to `{printable(question)}`", self.last_lines, code="unknown-command")
        return "".join(lines[-1].split(maxsplit=1)[1:])

    def ask_json(self, question: str) -> Any:
        """The answer to `state`, `prompt` or `log SEAT`, decoded."""
        try:
            return json.loads(self.ask(question))
        except (ValueError, RecursionError) as error:
            raise CommandError(
                f"the answer to `{printable(question)}` is not JSON: {error}", self.last_lines
            ) from error

    def _introduce(self) -> None:
        self._send("ugi")
        for line in self._collect("ugiok"):
            match line.split(maxsplit=2):
                case ["id", "name", name]:
                    self.name = printable(name)
                case ["id", "author", author]:
                    self.author = printable(author)
                case ["option", *_] if option := Option.parse(line):
                    self.options[option.name] = option

    def _send(self, *commands: str) -> None:
        for command in commands:
            if "\n" in command or "\r" in command:
                raise CommandError(f"a command must be one line: `{printable(command)}`")
        self._connection.send(*commands)

    def _exchange(self, command: str, timeout: float | None = None) -> list[str]:
        self._send(command, "isready")
        return self._collect("readyok", timeout)

    def _collect(self, last: str, timeout: float | None = None) -> list[str]:
        """The lines before `last`. An error among them is raised only then, so that both ends stay in step."""
        deadline = time.perf_counter() + (self.timeout if timeout is None else timeout)
        lines = []
        while (line := self._connection.receive(deadline, last)).lstrip() != last:
            lines.append(line)
        for line in lines:
            if refusal := self._refusal(line):
                raise refusal
        return lines

    def _refusal(self, line: str) -> CommandError | None:
        if not (match := _ERROR_LINE.match(line)):
            return None
        self._history = None
        return CommandError(printable(match[2], 1000), self.last_lines, code=match[1])

    def _search_output(self) -> Iterator[str]:
        """Reads the deadline afresh each time, since `stop` brings it forward."""
        while True:
            if (line := self._connection.poll(self._search_deadline, "bestmove")) is not None:
                yield line
            elif time.perf_counter() >= self._search_deadline:
                self._connection.time_out("bestmove")

    def _abandon_search(self) -> None:
        """After a refusal, Ctrl-C or an error in `on_info`: a late `bestmove` must not answer the next `go`."""
        with suppress(EngineError):
            self._exchange("stop")


def _seconds_allowed(limit: Limit) -> float:
    if limit.infinite:
        return math.inf
    bounds = []
    if limit.movetime is not None:
        bounds.append(limit.movetime / 1000)
    if limit.clocks:
        bounds.append(max(limit.clocks.values()) / 1000)
    if limit.nodes is not None:
        bounds.append(limit.nodes / _SLOWEST_NODES_PER_SECOND)
    if limit.depth is not None:
        bounds.append(1000 * 2.0 ** (min(limit.depth, 64) - 1) / _SLOWEST_NODES_PER_SECOND)
    return max(0.0, min(bounds, default=1.0))
