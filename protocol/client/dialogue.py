"""Questions to an engine process and their answers, one at a time."""

from __future__ import annotations

import json
import math
import re
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, Self

from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import printable
from shipadventure.protocol.client.connection import Connection
from shipadventure.protocol.client.pipes import Answer, LineHook
from shipadventure.protocol.errors import CommandError, EngineCrashError
from shipadventure.protocol.go import go_command
from shipadventure.protocol.info import Info, SearchResult
from shipadventure.search.limit import Limit

_ERROR_LINE = re.compile(r"\s*info\s+string\s+error\s+([a-z-]+):\s*(.*)")
_INFO_LINES_KEPT = 1000
_SLOWEST_NODES_PER_SECOND = 1000
_GRACE_SECONDS = 0.5
"""How long a line that may or may not follow is waited for."""
_ANSWER_WORDS = {"query": "response"} | {
    word: word
    for word in (
        *("legal", "chances", "state", "history", "prompt", "log", "marches", "standings", "rules", "components"),
        *("record", "schema", "hint", "judge", "analyse", "rollout", "fairdeal"),
        *("recap", "threats", "alarms", "epilogue"),
    )
}
_PROGRESS_LINE = re.compile(r"\s*info\s+progress\s+(0(?:\.\d+)?|1(?:\.0+)?)")


class Dialogue:
    """The part of `Engine` that knows nothing of games."""

    def __init__(self, words: Sequence[str], timeout: float, on_line: LineHook | None) -> None:
        self.timeout = arguments.number("timeout", timeout, 0)
        self._turn = threading.RLock()
        self._is_searching = False
        self._search_deadline = math.inf
        self._pondering: tuple[Answer, Limit] | None = None
        self._connection = Connection(words, on_line)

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
    def pid(self) -> int | None:
        """None for a served engine."""
        return self._connection.far.pid

    @property
    def running(self) -> bool:
        return self._connection.far.wait(0) is None

    @property
    def last_lines(self) -> list[str]:
        """The end of the conversation, safe to print: `>` marks what was sent, `<` output and `!` standard error."""
        return self._connection.last_lines

    def stop(self) -> None:
        """Makes a search, or the work on an opinion, end soon. Call it from another thread, or from a callback."""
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
        """The answer to a command such as `state`, `prompt` or `log SEAT`, decoded."""
        try:
            return json.loads(self.ask(question))
        except (ValueError, RecursionError) as error:
            raise CommandError(
                f"the answer to `{printable(question)}` is not JSON: {error}", self.last_lines
            ) from error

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

    def _work(self, command: str, seconds: float, on_progress: Callable[[float], object] | None) -> str:
        """The answer to a command that may take long, without its first word. It has `seconds` to show progress."""
        arguments.function("progress", on_progress, optional=True)
        word = command.split(maxsplit=1)[0]
        try:
            self._is_searching = True
            lines = self._collect(
                [command, "isready"], "readyok", seconds + self.timeout, on_progress or (lambda _: None)
            )
        except CommandError:
            raise
        except BaseException:
            self.stop()
            raise
        finally:
            self._is_searching = False
        if answers := [line.removeprefix(word) for line in lines if line.split(maxsplit=1)[0] == word]:
            return answers[-1]
        raise CommandError(f"no answer to `{word}`", self.last_lines, code="unknown-command")

    def _collect(
        self,
        commands: list[str],
        last: str,
        timeout: float | None,
        on_progress: Callable[[float], object] | None = None,
    ) -> list[str]:
        """The lines that the commands draw, before `last`. They end any pondering."""
        self._pondering = None
        for command in commands:
            if "\n" in command or "\r" in command:
                raise CommandError(f"a command must be one line: `{printable(command)}`")
        seconds = self.timeout if timeout is None else arguments.number("timeout", timeout, 0)
        answer, deadline, lines = Answer(last), self._connection.now() + seconds, []
        self._connection.send(*commands, answer=answer)
        while (line := self._connection.receive(answer, deadline, last)).split(maxsplit=1)[0] != last:
            if on_progress and (progress := _PROGRESS_LINE.fullmatch(line)):
                deadline = self._connection.now() + seconds
                self._connection.pipes.renew_allowance()
                on_progress(float(progress[1]))
            else:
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
        self, limit: Limit | None, on_info: Callable[[Info], None] | None, timeout: float | None, *, turn: bool = False
    ) -> SearchResult:
        arguments.instance("limit", limit, Limit, optional=True)
        limit = limit or Limit()
        return self._await_bestmove(go_command(limit, turn=turn), None, limit, on_info, timeout)

    def _await_bestmove(
        self,
        command: str,
        begun: Answer | None,
        limit: Limit,
        on_info: Callable[[Info], None] | None,
        timeout: float | None,
    ) -> SearchResult:
        """`begun` is the answer of a search that is running already."""
        arguments.function("on_info", on_info, optional=True)
        answer, connection, turn = begun or Answer("bestmove"), self._connection, ""
        seconds = seconds_allowed(limit) + self.timeout if timeout is None else arguments.number("timeout", timeout)
        output: deque[str] = deque(maxlen=_INFO_LINES_KEPT)
        started = connection.now()
        self._search_deadline = started + seconds
        try:
            self._is_searching = True
            connection.send(command, answer=None if begun else answer)
            while True:
                # The deadline is read afresh each time, since `stop` brings it forward.
                line = connection.poll(answer, self._search_deadline, "bestmove") or ""
                match line.split(maxsplit=2):
                    case ["bestmove", *rest]:
                        elapsed = 1000 * max(connection.received_at - started, 0)
                        bestmove, events = "".join(rest[:1]).lower(), tuple(turn.lower().split()[1:])
                        return SearchResult(bestmove=bestmove, elapsed=elapsed, output=tuple(output), turn=events)
                    case ["turn", *_]:
                        turn = line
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


def seconds_allowed(limit: Limit) -> float:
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
