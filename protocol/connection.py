"""Lines to and from an engine process that may crash, hang or flood.

Each pipe has a thread, since that is the one way to put a timeout on a pipe on every platform.
"""

import os
import shlex
import subprocess
import threading
import time
import weakref
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, NoReturn

from shipadventure.protocol.errors import (
    EngineCrashError,
    EngineError,
    EngineFloodError,
    EngineStartError,
    EngineTimeoutError,
)
from shipadventure.protocol.process_tree import ProcessTree
from shipadventure.protocol.text import printable

MAX_OUTPUT_BYTES = 32 * 2**20
"""The most that an engine may write for one command, on its two outputs together. It bounds a line too."""
MAX_OUTPUT_LINES = 100_000
LINES_KEPT = 30
_KEPT_LINE_LENGTH = 4096
_POLL_SECONDS = 0.2
_EXIT_SECONDS = 1.0


class Connection:
    """After any fault the process is gone, and every later call raises."""

    def __init__(self, words: Sequence[str]) -> None:
        self.label = printable(shlex.join(words))
        try:
            self._tree = ProcessTree(words)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise EngineStartError(f"cannot start the engine `{self.label}`: {cause}") from error
        self.kill = weakref.finalize(self, self._tree.kill)  # also runs when Python exits
        self._transcript: deque[tuple[str, str]] = deque(maxlen=LINES_KEPT)
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._incoming: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._bytes_left, self._lines_left = MAX_OUTPUT_BYTES, MAX_OUTPUT_LINES
        self._flooded = False
        self.received_at = 0.0
        """When the line last returned by `receive` arrived, by `time.perf_counter`."""
        root = self._tree.root
        self._stderr_reader = threading.Thread(target=self._read, args=(root.stderr, "!"), daemon=True)
        self._stderr_reader.start()
        threading.Thread(target=self._read, args=(root.stdout, "<"), daemon=True).start()
        threading.Thread(target=self._write, args=(root.stdin,), daemon=True).start()

    @property
    def pid(self) -> int:
        return self._tree.root.pid

    @property
    def exit_code(self) -> int | None:
        return self._tree.root.poll()

    @property
    def last_lines(self) -> list[str]:
        return [f"{mark} {printable(line, 400)}" for mark, line in self._transcript.copy()]

    def send(self, *lines: str) -> None:
        """Never blocks: an engine that does not read shows itself by not answering."""
        if not self.kill.alive:
            raise EngineCrashError(f"the engine `{self.label}` is no longer running", self.last_lines)
        self.renew_allowance()
        self._transcript.extend((">", line[:_KEPT_LINE_LENGTH]) for line in lines)
        self._outgoing.put(("\n".join(lines) + "\n").encode(errors="surrogateescape"))

    def renew_allowance(self) -> None:
        self._bytes_left, self._lines_left = MAX_OUTPUT_BYTES, MAX_OUTPUT_LINES

    def receive(self, deadline: float, awaited: str) -> str:
        """The next line that is not blank. `deadline` is by `time.perf_counter`; `awaited` serves the message."""
        while (line := self.poll(deadline, awaited)) is None:
            if time.perf_counter() >= deadline:
                self.time_out(awaited)
        return line

    def poll(self, deadline: float, awaited: str) -> str | None:
        """As `receive`, but gives None after a short wait, or at the deadline."""
        exited = self.exit_code is not None  # a process that it started may hold the pipe open
        try:
            item = self._incoming.get(timeout=max(0.0, min(_POLL_SECONDS, deadline - time.perf_counter())))
        except Empty:
            if not exited:
                return None
            item = None
        if self._flooded:
            limits = f"{MAX_OUTPUT_LINES:,} lines or {MAX_OUTPUT_BYTES >> 20} MiB"
            self._fail(EngineFloodError, f"flooded its output: more than {limits} for one command")
        if item is None:
            self._report_crash(awaited)
        line, self.received_at = item
        if self.received_at > deadline:
            self.time_out(awaited)
        return line

    def time_out(self, awaited: str) -> NoReturn:
        self._fail(EngineTimeoutError, f"did not send `{awaited}` in time")

    def close_input(self) -> None:
        self._outgoing.put(None)

    def wait(self, seconds: float) -> int | None:
        """The exit code, or None if the engine is still running after that long."""
        with suppress(subprocess.TimeoutExpired):
            self._tree.root.wait(seconds)
        return self.exit_code

    def close(self) -> None:
        """Asks the engine to quit, then ends whatever is left."""
        try:
            if self.kill.alive:
                self._tree.note_descendants()
                self.send("quit")
                self.close_input()
                self.wait(_EXIT_SECONDS)
        finally:
            self._end()

    def _end(self) -> None:
        """Standard error has its own pipe, so what was written there first may not have been read yet."""
        if self.kill.alive:
            self.kill()
            self._stderr_reader.join(_EXIT_SECONDS)

    def _report_crash(self, awaited: str) -> NoReturn:
        code = self.wait(_EXIT_SECONDS)
        if code is None:
            what = "closed its output"
        else:
            what = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
        self._end()
        complaints = [line for mark, line in self._transcript.copy() if mark == "!"]
        cause = f": {printable(complaints[-1])}" if complaints else ""
        self._fail(EngineCrashError, f"{what} before it sent `{awaited}`{cause}")

    def _fail(self, kind: type[EngineError], what: str) -> NoReturn:
        self._end()
        self.close_input()
        raise kind(f"the engine `{self.label}` {what}", self.last_lines)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # a reader reports the crash
            while (data := self._outgoing.get()) is not None:
                rest = memoryview(data)
                while rest:
                    rest = rest[os.write(pipe.fileno(), rest) :]

    def _read(self, pipe: IO[bytes], mark: str) -> None:
        unfinished = bytearray()
        with suppress(OSError), pipe:
            while chunk := pipe.read(2**16):
                self._bytes_left -= len(chunk)
                self._lines_left -= chunk.count(b"\n")
                if min(self._bytes_left, self._lines_left) < 0 or len(unfinished) > MAX_OUTPUT_BYTES:
                    self._flooded = True
                    self._incoming.put(None)
                    break
                finished, newline, rest = chunk.rpartition(b"\n")
                if newline:
                    self._deliver(unfinished + finished, mark)
                    unfinished.clear()
                unfinished += rest
        self._deliver(unfinished, mark)
        if mark == "<":
            self._incoming.put(None)

    def _deliver(self, data: bytearray, mark: str) -> None:
        now = time.perf_counter()
        for padded in data.decode("utf-8-sig", errors="replace").split("\n"):
            if line := padded.rstrip():
                self._transcript.append((mark, line[:_KEPT_LINE_LENGTH]))
                if mark == "<":
                    self._incoming.put((line, now))
