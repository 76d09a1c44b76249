"""What an engine lets a client do when it is served to others."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from shipadventure.protocol.option import Option


@dataclass(frozen=True)
class Allowance:
    hash_mb: int
    threads: int
    seconds: float
    """For one command."""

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
    timer = threading.Timer(allowance.seconds, stop.set)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
