"""What an engine lets a client do when it is served to others."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from shipadventure.protocol.option import Option
from shipadventure.protocol.server.stdio import say

AT_WORK = "\0"
"""A line for the server alone, by which it knows that a silent client is waiting for an answer."""
_SECONDS_BETWEEN_SIGNS = 0.25


@dataclass(frozen=True)
class Allowance:
    hash_mb: int
    threads: int
    seconds: float
    """For one command."""
    components: str | None = None
    """The text of the components that it plays with, in place of the built-in ones."""

    def narrowed(self, options: Iterable[Option]) -> tuple[Option, ...]:
        """Without those that name a file, and with lower bounds on the costly ones."""
        bounds = {"Hash": self.hash_mb, "Threads": self.threads}
        return tuple(
            replace(option, max=most, default=str(min(int(option.default), most)))
            if (most := bounds.get(option.name))
            else option
            for option in options
            if option.type != "string"
        )


@contextmanager
def stopped_in_time(allowance: Allowance | None, stop: threading.Event) -> Iterator[None]:
    if allowance is None:
        yield
        return
    finished, deadline = threading.Event(), time.monotonic() + allowance.seconds

    def watch() -> None:
        while not finished.wait(_SECONDS_BETWEEN_SIGNS):
            say(AT_WORK)
            if time.monotonic() >= deadline:
                stop.set()

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
