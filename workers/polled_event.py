"""An event that is set from outside a Python without threads, such as the one in a browser's worker."""

import math
import threading
import time
from collections.abc import Callable

_SHORTEST_PAUSE = 0.03
_LONGEST_PAUSE = 0.25
_SHARE_FOR_LOOKING = 0.1


class PolledEvent(threading.Event):
    """`look` says whether it has been set. That is slow, so it is asked only now and then."""

    def __init__(self, look: Callable[[], bool], sleep: Callable[[float], object] = time.sleep) -> None:
        super().__init__()
        self._look = look
        self._sleep = sleep
        self._next_look = -math.inf

    def is_set(self) -> bool:
        if not super().is_set() and (began := time.monotonic()) >= self._next_look:
            if self._look():
                self.set()
            ended = time.monotonic()
            self._next_look = ended + min(max((ended - began) / _SHARE_FOR_LOOKING, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        return super().is_set()

    def wait(self, timeout: float | None = None) -> bool:
        end = math.inf if timeout is None else time.monotonic() + timeout
        while not self.is_set() and (left := end - time.monotonic()) > 0:
            self._sleep(min(left, _SHORTEST_PAUSE))
        return super().is_set()
