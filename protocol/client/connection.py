"""Lines to and from an engine that may crash, hang or flood."""

import os
import shlex
import weakref
from collections.abc import Sequence
from queue import Empty
from typing import NoReturn

from shipadventure.engine.input.text import printable
from shipadventure.protocol.client.pipes import GLANCE_SECONDS, MAX_OUTPUT_LINES, Answer, Far, LineHook, Pipes
from shipadventure.protocol.client.process_tree import ProcessTree
from shipadventure.protocol.errors import (
    EngineCrashError,
    EngineError,
    EngineFloodError,
    EngineStartError,
    EngineTimeoutError,
)
from shipadventure.protocol.text import MAX_OUTPUT_BYTES
from shipadventure.protocol.web.address import is_address, without_key

_EXIT_SECONDS = 1.0


class Connection:
    """After any fault the process is gone, and every later call raises. Times are by `now`."""

    def __init__(self, words: Sequence[str], on_line: LineHook | None = None) -> None:
        self.label = printable(shlex.join(map(without_key, words)))
        try:
            self.far = _reach(words)
        except (OSError, ValueError) as error:
            cause = printable(getattr(error, "strerror", None) or str(error), 400)
            raise EngineStartError(f"cannot start the engine `{self.label}`: {cause}") from error
        self._owner = os.getpid()
        self.pipes = Pipes(self.far, on_line)
        self._kill = weakref.finalize(self, _kill, self.far, self.pipes, self._owner)  # also runs when Python exits
        self.now = self.pipes.stopwatch.now
        self.received_at = 0.0
        """When the line last returned by `receive` arrived."""

    @property
    def last_lines(self) -> list[str]:
        return [f"{mark} {printable(line, 400)}" for mark, line in self.pipes.transcript.copy()]

    def check_owner(self) -> None:
        """A fork has the pipes, but not the threads that serve them."""
        if os.getpid() != self._owner:
            raise EngineError(f"the engine `{self.label}` belongs to the process that started it: start another here")

    def send(self, *lines: str, answer: Answer | None = None) -> None:
        """Never blocks: an engine that does not read shows itself by not answering."""
        self.check_owner()
        if not self._kill.alive:
            raise EngineCrashError(f"the engine `{self.label}` is no longer running", self.last_lines)
        self.pipes.send(lines, answer)

    def receive(self, answer: Answer, deadline: float, awaited: str) -> str:
        """The answer's next line that is not blank. `awaited` serves the message."""
        while (line := self.poll(answer, deadline, awaited)) is None:
            pass
        return line

    def poll(self, answer: Answer, deadline: float, awaited: str) -> str | None:
        """As `receive`, but gives None after a short wait."""
        exited = self.far.wait(0) is not None  # a process that it started may hold the pipe open
        left = deadline - self.now()
        try:
            item = answer.lines.get(timeout=_EXIT_SECONDS / 4 if exited else max(0.0, min(GLANCE_SECONDS, left)))
        except Empty:
            if not exited:
                return None if left > 0 else self._time_out(awaited)
            item = None
        if self.pipes.flooded:
            limits = f"{MAX_OUTPUT_LINES:,} lines or {MAX_OUTPUT_BYTES >> 20} MiB"
            self._fail(EngineFloodError, f"flooded its output: more than {limits} for one command")
        if item is None:
            self._report_crash(awaited)
        line, self.received_at = item
        if self.received_at > deadline:
            self._time_out(awaited)
        return line

    def close(self) -> None:
        """Asks the engine to quit, then ends whatever is left."""
        if os.getpid() != self._owner:
            return
        try:
            if self._kill.alive:
                self.far.note_descendants()
                self.pipes.send(("quit",), None)
                self.pipes.close_input()
                self.far.wait(_EXIT_SECONDS)
        finally:
            self._end()

    def _end(self) -> None:
        """Standard error has its own pipe, so what was written there first may not have been read yet."""
        if self._kill.alive:
            self._kill()
            self.pipes.stderr_reader.join(_EXIT_SECONDS)

    def _time_out(self, awaited: str) -> NoReturn:
        self._fail(EngineTimeoutError, f"did not send `{awaited}` in time")

    def _report_crash(self, awaited: str) -> NoReturn:
        self.far.wait(_EXIT_SECONDS)
        what = self.far.ending()
        self._end()
        complaints = [line for mark, line in self.pipes.transcript.copy() if mark == "!"]
        cause = f": {printable(complaints[-1])}" if complaints else ""
        self._fail(EngineCrashError, f"{what} before it sent `{awaited}`{cause}")

    def _fail(self, kind: type[EngineError], what: str) -> NoReturn:
        self._end()
        raise kind(f"the engine `{self.label}` {what}", self.last_lines)


def _reach(words: Sequence[str]) -> Far:
    if not is_address(words[0]):
        return ProcessTree(words)
    from shipadventure.protocol.client.served_engine import ServedEngine  # websockets loads slowly

    return ServedEngine(words[0])


def _kill(far: Far, pipes: Pipes, owner: int) -> None:
    """The pipes' threads then end, and close them."""
    if os.getpid() == owner:
        far.kill()
        pipes.close_input()
