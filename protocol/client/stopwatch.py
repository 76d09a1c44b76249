"""The clock by which an engine is timed."""

import threading
import time

GLANCE_SECONDS = 0.05
"""Whoever waits for an engine reads the stopwatch this often."""
_LONGEST_GAP_SECONDS = 0.25


class Stopwatch:
    """It stands still while this process does, as after Ctrl-Z: an answer that nobody could hear was not late."""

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
