"""An engine's three pipes, and which question each line of its output answers.

Each pipe has a thread, since that is the one way to put a timeout on a pipe on every platform. The threads also pair
answers with questions: Ctrl-C never interrupts them, so an asker that gives up cannot put the two ends out of step.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Protocol

from shipadventure.protocol.text import MAX_OUTPUT_BYTES

MAX_OUTPUT_LINES = 100_000
LINES_KEPT = 30
_KEPT_LINE_LENGTH = 4096
GLANCE_SECONDS = 0.05
"""Whoever waits for an engine reads the stopwatch this often."""
_LONGEST_GAP_SECONDS = 0.25

LineHook = Callable[[str, str], None]
"""Hears each line after its mark: ">" if it was sent, "<" for output and "!" for standard error."""


class Far(Protocol):
    """The engine's end: a process, or a server."""

    @property
    def pid(self) -> int | None: ...
    def output(self) -> Iterable[bytes]: ...
    def complaints(self) -> Iterable[bytes]: ...
    def write(self, data: bytes) -> None: ...
    def close_input(self) -> None: ...
    def wait(self, seconds: float) -> int | None:
        """The exit code, or None if the engine is still running after that long."""

    def ending(self) -> str:
        """What became of an engine whose output has ended, to follow its name."""

    def note_descendants(self) -> None: ...
    def kill(self) -> None: ...


class Stopwatch:
    """Times an engine. It stands still while we do, as after Ctrl-Z: an answer that nobody could hear was not late."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last_glance = time.perf_counter()
        self._seconds = 0.0

    def now(self) -> float:
        with self._lock:
            glance = time.perf_counter()
            gap, self._last_glance = glance - self._last_glance, glance
            if gap <= _LONGEST_GAP_SECONDS:
                self._seconds += gap
            return self._seconds


class Answer:
    """The lines that one question draws, up to the one whose first word is `last`. With no `last` it has no end."""

    def __init__(self, last: str | None) -> None:
        self.last = last
        self.lines: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        """Each with the time of its arrival. None says that the output has ended."""
        self.is_over = threading.Event()


class Pipes:
    def __init__(self, far: Far, on_line: LineHook | None = None) -> None:
        self._on_line = on_line
        self.stopwatch = Stopwatch()
        self.transcript: deque[tuple[str, str]] = deque(maxlen=LINES_KEPT)
        self.unasked = Answer(None)
        """What has come since the end of the last answer."""
        self.flooded = False
        self._outgoing: SimpleQueue[tuple[bytes, Answer | None] | None] = SimpleQueue()
        self._routing = threading.Lock()
        self._awaited: Answer | None = None
        self._has_ended = False
        self.renew_allowance()
        self.stderr_reader = threading.Thread(target=self._read, args=(far.complaints(), "!"), daemon=True)
        self.stderr_reader.start()
        threading.Thread(target=self._read, args=(far.output(), "<"), daemon=True).start()
        threading.Thread(target=self._write, args=(far,), daemon=True).start()

    def send(self, lines: tuple[str, ...], answer: Answer | None) -> None:
        """Never blocks. Lines with an answer are held back until the answer before theirs is over."""
        self.renew_allowance()
        self._note(">", lines)
        self._outgoing.put((("\n".join(lines) + "\n").encode(errors="surrogateescape"), answer))

    def close_input(self) -> None:
        self._outgoing.put(None)

    def renew_allowance(self) -> None:
        self._bytes_left, self._lines_left = MAX_OUTPUT_BYTES, MAX_OUTPUT_LINES

    def _note(self, mark: str, lines: Sequence[str]) -> None:
        self.transcript.extend((mark, line[:_KEPT_LINE_LENGTH]) for line in lines)
        if self._on_line:
            for line in lines:
                self._on_line(mark, line)

    def _write(self, far: Far) -> None:
        with suppress(OSError), ExitStack() as stack:  # a reader reports the crash
            stack.callback(far.close_input)
            while (item := self._outgoing.get()) is not None:
                data, answer = item
                if answer:
                    self._see_out_abandoned_answer(far)
                    self._await(answer)
                far.write(data)

    def _see_out_abandoned_answer(self, far: Far) -> None:
        if (earlier := self._awaited) and not earlier.is_over.is_set():
            if earlier.last == "bestmove":
                far.write(b"stop\n")
            earlier.is_over.wait()

    def _await(self, answer: Answer) -> None:
        with self._routing:
            self._awaited, self.unasked = answer, Answer(None)
        if self._has_ended:
            self._end_answers()

    def _end_answers(self) -> None:
        with self._routing:
            self._has_ended = True
            for answer in filter(None, (self._awaited, self.unasked)):
                answer.lines.put(None)
                answer.is_over.set()

    def _read(self, chunks: Iterable[bytes], mark: str) -> None:
        unfinished = bytearray()
        with suppress(OSError):
            for chunk in chunks:
                self._bytes_left -= len(chunk)
                self._lines_left -= chunk.count(b"\n")
                if min(self._bytes_left, self._lines_left) < 0 or len(unfinished) > MAX_OUTPUT_BYTES:
                    self.flooded = True
                    self._end_answers()
                    break
                finished, newline, rest = chunk.rpartition(b"\n")
                if newline:
                    self._deliver(unfinished + finished, mark)
                    unfinished.clear()
                unfinished += rest
        self._deliver(unfinished, mark)
        if mark == "<":
            self._end_answers()

    def _deliver(self, data: bytearray, mark: str) -> None:
        now = self.stopwatch.now()
        lines = [line for padded in data.decode("utf-8-sig", errors="replace").split("\n") if (line := padded.rstrip())]
        self._note(mark, lines)
        with self._routing:
            for line in lines if mark == "<" else ():
                answer = self._awaited if self._awaited and not self._awaited.is_over.is_set() else self.unasked
                if line.split(maxsplit=1)[0] == answer.last:
                    answer.is_over.set()
                answer.lines.put((line, now))
