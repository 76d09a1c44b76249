"""How much one server takes on. docs/browser.md states these."""

import threading
import time

from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.limits import OPEN_GAMES
from shipadventure.language.facts import message

UNNAMED_CONNECTIONS = 64
"""Those that have not yet given a key."""
SEARCHES_OF_A_SEAT = 3
THREADS = 4 * OPEN_GAMES
ANALYSES = 4
REQUEST_BYTES = 64 << 10
REQUESTS_A_SECOND = 20
REQUESTS_IN_A_BURST = 200
_REMEMBERED_CALLERS = 4096


class Throttle:
    """A token bucket for each caller."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._buckets: dict[str, tuple[float, float]] = {}

    def count(self, caller: str) -> None:
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(caller, (REQUESTS_IN_A_BURST, now))
            left = min(REQUESTS_IN_A_BURST, left + (now - then) * REQUESTS_A_SECOND)
            self._buckets[caller] = left - (left >= 1), now
            if len(self._buckets) > _REMEMBERED_CALLERS:
                del self._buckets[next(iter(self._buckets))]
        if left < 1:
            raise RequestError(message("server-too-many-requests", limit=REQUESTS_A_SECOND), 429)
