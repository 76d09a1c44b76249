"""The order in which commands act.

One thread puts commands in as they arrive, and another takes them out and runs them. What a command does never
depends on whether it arrived before or after the search ahead of it began.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from shipadventure.protocol.server.stdio import Command

END_OF_INPUT = Command("end of input")
"""Unlike `quit`, it waits its turn. No line can spell it."""

MAX_QUEUED_BYTES = 32 * 2**20
_BYTES_PER_COMMAND = 200


class Inbox:
    def __init__(self, answer_ready: Callable[[], None]) -> None:
        self._answer_ready = answer_ready
        self._changed = threading.Condition()
        self._passed_over: deque[Command] = deque()  # came during a search, and wait their turn
        self._unseen: deque[Command] = deque()  # came after all of those
        self._queued_bytes = 0
        self._queued_interruptions = 0
        self._overtaken = 0  # how many of the commands passed over have a `stop` behind them
        self._taken_was_overtaken = False
        self._stop: threading.Event | None = None
        self._infinite = False
        self._interruption: threading.Event | None = None

    def put(self, command: Command) -> None:
        """Blocks while the queue is full."""
        with self._changed:
            self._unseen.append(command)
            self._count(command, +1)
            self._attend_search()
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._queued_bytes <= MAX_QUEUED_BYTES)

    def take(self) -> Command:
        with self._changed:
            self._changed.wait_for(lambda: self._passed_over or self._unseen)
            command = (self._passed_over or self._unseen).popleft()
            self._taken_was_overtaken = self._overtaken > 0
            self._overtaken -= self._taken_was_overtaken
            self._count(command, -1)
            self._changed.notify_all()
            return command

    def take_if(self, name: str) -> bool:
        """Takes the command that ended an infinite search, if it has this name."""
        with self._changed:
            return bool(self._passed_over and self._passed_over[0].name == name and self.take())

    def holds(self, name: str) -> bool:
        with self._changed:
            return any(command.name == name for command in (*self._passed_over, *self._unseen))

    @contextmanager
    def working(self) -> Iterator[threading.Event]:
        """Gives an event that is set once a `stop` or a `quit` is in the queue. Every command still waits its turn."""
        with self._changed:
            interruption = self._interruption = threading.Event()
            if self._queued_interruptions or self._taken_was_overtaken:
                interruption.set()
        try:
            yield interruption
        finally:
            self._interruption = None

    @contextmanager
    def searching(self, *, infinite: bool) -> Iterator[threading.Event]:
        """While it lasts, `isready`, `stop` and `quit` act at once. Gives the event that tells the search to end."""
        stop = threading.Event()
        with self._changed:
            self._stop, self._infinite = stop, infinite
            if self._taken_was_overtaken:
                stop.set()
            self._attend_search()
        try:
            yield stop
        finally:
            with self._changed:
                self._stop = None

    def _attend_search(self) -> None:
        """Once a search is told to end, later commands simply follow its `bestmove`."""
        while (stop := self._stop) and not stop.is_set():
            if self._infinite and self._passed_over:
                stop.set()
            elif self._unseen:
                self._act_during_search(self._unseen.popleft(), stop)
            elif self._queued_bytes > MAX_QUEUED_BYTES:
                stop.set()  # nothing more is being read, so no `stop` could get through
            else:
                break

    def _act_during_search(self, command: Command, stop: threading.Event) -> None:
        match "" if command.too_long else command.name:
            case "isready":
                self._count(command, -1)
                self._answer_ready()
            case "stop":
                self._count(command, -1)
                self._overtaken = len(self._passed_over)
                stop.set()
            case "quit":
                self._passed_over.appendleft(command)
                stop.set()
            case _:
                self._passed_over.append(command)

    def _count(self, command: Command, sign: int) -> None:
        self._queued_bytes += sign * (_BYTES_PER_COMMAND + len(command.name) + len(command.arguments))
        if command.name in ("stop", "quit"):
            self._queued_interruptions += sign
            if sign > 0 and (interruption := self._interruption):
                interruption.set()
