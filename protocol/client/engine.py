"""The client: drives any engine process over the text protocol."""

from __future__ import annotations

import json
import math
import re
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NoReturn, Self

from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import printable
from shipadventure.protocol.client.connection import Connection
from shipadventure.protocol.client.pipes import Answer
from shipadventure.protocol.client.process_tree import CommandLine, split_command
from shipadventure.protocol.errors import (
    CommandError,
    EngineCrashError,
    EngineStartError,
)
from shipadventure.protocol.go import go_command
from shipadventure.protocol.info import Info, SearchResult
from shipadventure.protocol.option import EMPTY, Option, find_option
from shipadventure.search.limit import Limit

if TYPE_CHECKING:
    from shipadventure.engine.game import Game

# -P keeps a stray random.py in the working folder from shadowing the standard library.
THIS_ENGINE = (sys.executable, "-P", "-m", "shipadventure", "engine")

_ERROR_LINE = re.compile(r"\s*info\s+string\s+error\s+([a-z-]+):\s*(.*)")
_INFO_LINES_KEPT = 1000
_SLOWEST_NODES_PER_SECOND = 1000
_GRACE_SECONDS = 0.5
"""How long a line that may or may not follow is waited for."""
_ANSWER_WORDS = {"query": "response"} | {
    word: word for word in ("legal", "chances", "state", "history", "prompt", "log")
}


class Engine:
    """An engine process. Use it in a `with` block. Threads take turns at it, but `stop` and `close` act at once.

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
        arguments.instance("options", options, Mapping, optional=True)
        self.timeout = arguments.number("timeout", timeout, 0)
        self.name = ""
        """What follows `id name`. For this engine it holds the version and a hash of the build."""
        self.author = ""
        self.options: dict[str, Option] = {}
        """The options that the engine advertises, by name."""
        self._turn = threading.RLock()
        self._is_searching = False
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

    def __reduce__(self) -> NoReturn:
        raise TypeError("an Engine is a running process, and cannot be copied or pickled: start another")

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
        arguments.instance("options", options, Mapping)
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
        self._exchange()

    def set_position(self, position: str) -> None:
        """`position` is all that follows that word, such as `fen seats=rb dice=4 moves c5`. Waits until it is ready."""
        self.run(f"position {position}")

    def push(self, events: Iterable[str]) -> None:
        """Plays on from the engine's present position."""
        if isinstance(events, str):
            raise TypeError("push takes a list of events; split the text first")
        self.run(" ".join(["moves", *events]))

    def show(self, game: Game, seat: str) -> None:
        """Brings the engine to what `seat` knows of `game`, and tells it nothing else.

        The whole history is sent, since UGI has no command that plays on.
        """
        arguments.instance("seat", seat, str)  # None would give the referee's view
        self.set_position(game.history(seat).removesuffix(" moves"))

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
        game = game.copy()
        if game.turn is None or game.turn == "chance":
            why = "chance is next" if game.turn else "the game is over"
            raise CommandError(f"there is nothing to decide: {why}", code="nothing-to-search")
        with self._taking_turn():
            self.show(game, game.turn)
            return self._search(limit, on_info, timeout)

    def go(
        self, limit: Limit | None = None, *, on_info: Callable[[Info], None] | None = None, timeout: float | None = None
    ) -> SearchResult:
        """Searches the engine's present position. `on_info` gets each `info` line as it arrives.

        `timeout` is the seconds to wait for `bestmove`. By default it is the limit's own time (a second for each
        thousand nodes) plus the engine's `timeout`; an infinite search has until that long after `stop`.
        """
        with self._taking_turn():
            self.wait_ready()  # whatever the engine has written since the last answer is then behind us
            return self._search(limit, on_info, timeout)

    def stop(self) -> None:
        """Makes a running `go` return soon. Call it from another thread, or from `on_info`."""
        self._search_deadline = min(self._search_deadline, self._connection.now() + self.timeout)
        with suppress(EngineCrashError):
            self._connection.send("stop")

    def run(self, command: str, *, timeout: float | None = None) -> list[str]:
        """Sends any command but `go`, and gives the lines of its answer."""
        arguments.instance("command", command, str)
        match command.lstrip("\ufeff").lower().split(maxsplit=1)[:1]:
            case ["go"]:
                raise CommandError("a search is started by the method `go`")
            case ["isready"]:
                return self._exchange(timeout=timeout)
        return self._exchange(command, timeout=timeout)

    def ask(self, question: str) -> str:
        """The one-line answer to a command such as `legal` or `query turn`, without its first word."""
        with self._taking_turn():
            lines = [line.split(maxsplit=1) for line in self.run(question)]
            wanted = _ANSWER_WORDS.get("".join(question.lower().split()[:1]))
            if answers := [rest for first, *rest in lines if first != "info" and wanted in (None, first)]:
                return "".join(answers[-1])
            self._let_late_lines_pass()
        raise CommandError(f"no answer to `{printable(question)}`", self.last_lines, code="unknown-command")

    def ask_json(self, question: str) -> Any:
        """The answer to `state`, `prompt` or `log SEAT`, decoded."""
        try:
            return json.loads(self.ask(question))
        except (ValueError, RecursionError) as error:
            raise CommandError(
                f"the answer to `{printable(question)}` is not JSON: {error}", self.last_lines
            ) from error

    def _introduce(self) -> None:
        for line in self._collect(["ugi"], "ugiok", None):
            match line.split(maxsplit=2):
                case ["id", "name", name]:
                    self.name = printable(name)
                case ["id", "author", author]:
                    self.author = printable(author)
                case ["option", *_] if option := Option.parse(line):
                    self.options[option.name] = option

    @contextmanager
    def _taking_turn(self) -> Iterator[None]:
        self._connection.check_owner()  # in a fork, the lock may be held for ever
        with self._turn:
            if self._is_searching:
                raise CommandError("the engine is searching: `on_info` may call only `stop` and `close`")
            yield

    def _exchange(self, *commands: str, timeout: float | None = None) -> list[str]:
        with self._taking_turn():
            return self._collect([*commands, "isready"], "readyok", timeout)

    def _collect(self, commands: list[str], last: str, timeout: float | None) -> list[str]:
        """The lines that the commands draw, before `last`."""
        for command in commands:
            if "\n" in command or "\r" in command:
                raise CommandError(f"a command must be one line: `{printable(command)}`")
        seconds = self.timeout if timeout is None else arguments.number("timeout", timeout, 0)
        answer, deadline, lines = Answer(last), self._connection.now() + seconds, []
        self._connection.send(*commands, answer=answer)
        while (line := self._connection.receive(answer, deadline, last)).split(maxsplit=1)[0] != last:
            lines.append(line)
        for line in lines:
            if refusal := self._refusal(line):
                raise refusal
        return lines

    def _let_late_lines_pass(self) -> None:
        """A `readyok` too many ends an answer early. The rest of it must not fall to the next question."""
        self._connection.pipes.unasked.is_over.wait(_GRACE_SECONDS)

    def _refusal(self, line: str) -> CommandError | None:
        match = _ERROR_LINE.match(line)
        return CommandError(printable(match[2], 1000), self.last_lines, code=match[1]) if match else None

    def _search(
        self, limit: Limit | None, on_info: Callable[[Info], None] | None, timeout: float | None
    ) -> SearchResult:
        arguments.instance("limit", limit, Limit, optional=True)
        arguments.function("on_info", on_info, optional=True)
        limit, answer, connection = limit or Limit(), Answer("bestmove"), self._connection
        seconds = _seconds_allowed(limit) + self.timeout if timeout is None else arguments.number("timeout", timeout)
        output: deque[str] = deque(maxlen=_INFO_LINES_KEPT)
        started = connection.now()
        self._search_deadline = started + seconds
        try:
            self._is_searching = True
            connection.send(go_command(limit), answer=answer)
            while True:
                # The deadline is read afresh each time, since `stop` brings it forward.
                line = connection.poll(answer, self._search_deadline, "bestmove") or ""
                match line.split(maxsplit=2):
                    case ["bestmove", *rest]:
                        elapsed = 1000 * (connection.received_at - started)
                        return SearchResult(bestmove="".join(rest[:1]).lower(), elapsed=elapsed, output=tuple(output))
                    case ["info", *_] if refusal := self._refusal(line):
                        self.stop()
                        answer.is_over.wait(_GRACE_SECONDS)  # an engine that refuses may or may not add `bestmove`
                        answer.is_over.set()
                        refusal.last_lines = self.last_lines
                        raise refusal
                    case ["info", *_]:
                        output.append(line)
                        if on_info:
                            on_info(Info.parse(line))
                if limit.infinite and line:
                    connection.pipes.renew_allowance()
        except BaseException:
            self.stop()
            raise
        finally:
            self._is_searching = False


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
