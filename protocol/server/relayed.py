"""The command loop in a browser's worker, where there is no thread to listen. A second worker keeps the commands."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from shipadventure.protocol.server.allowance import Allowance
from shipadventure.protocol.server.inbox import Inbox
from shipadventure.protocol.server.search_player import SearchPlayer
from shipadventure.protocol.server.session import Session
from shipadventure.protocol.server.stdio import MAX_LINE_BYTES, Command

_BOUNDS = Allowance(hash_mb=1024, threads=1, seconds=math.inf)


class _Session(Session):
    """A browser has no threads and no files, and rollouts need numpy."""

    def __init__(self, inbox: Inbox) -> None:
        super().__init__(SearchPlayer(), inbox=inbox)
        self._options = _BOUNDS.narrowed(self._options)
        del self._handlers["rollout"]


class _RelayedInbox(Inbox):
    """The other worker decides what a command interrupts. This tells it what is going on, and reads its signals."""

    def __init__(self, announce: Callable[[str], object]) -> None:
        self._announce = announce
        self.signals: list[threading.Event] = []
        """The command's `stop`. For `go`, also its `ponderhit`, and the `stop` of the search after that."""

    def take_if(self, name: str) -> bool:
        if is_hit := self.signals[1].is_set():
            self.signals = self.signals[2:]
        return is_hit

    def holds(self, name: str) -> bool:
        return self.signals[0].is_set()

    @contextmanager
    def working(self) -> Iterator[threading.Event]:
        self._announce("working")
        yield self.signals[0]

    @contextmanager
    def searching(self, *, infinite: bool) -> Iterator[threading.Event]:
        self._announce("infinite" if infinite else "searching")
        try:
            yield self.signals[0]
        finally:
            self._announce("answering")  # before `bestmove`, or an `isready` after that could jump the queue


class RelayedSession:
    """`event_at` gives the event for a signal's address. `announce` hears what the command is doing."""

    def __init__(self, event_at: Callable[[str], threading.Event], announce: Callable[[str], object]) -> None:
        self._event_at = event_at
        self._inbox = _RelayedInbox(announce)
        self._session = _Session(self._inbox)

    def answer(self, name: str, arguments: str, *addresses: str | None) -> None:
        self._inbox.signals = [self._event_at(address) for address in addresses if address]
        self._session.obey(Command(name, arguments, too_long=len(name) + len(arguments) > MAX_LINE_BYTES))
