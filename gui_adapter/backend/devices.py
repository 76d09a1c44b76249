"""The screens that follow one game, and what each has still to be told."""

import threading
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field

from shipadventure.gui_adapter.backend import limits
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER
from shipadventure.language.facts import Message, message
from shipadventure.language.languages import SOURCE_LANGUAGE

_NOTICES_KEPT = 20
MOVED_ON = message("server-evening-moved-on")
"""The farewell of a guest whose link may now open the evening's next game."""


@dataclass(eq=False)
class Device:
    role: str
    wake: Callable[[], object]
    """Any thread may call it."""
    language: str = SOURCE_LANGUAGE
    notices: deque[Message] = field(default_factory=lambda: deque(maxlen=_NOTICES_KEPT))
    farewell: Message | None = None
    """Why it is sent nothing more."""


class Devices:
    def __init__(self) -> None:
        self.arrivals: set[str] = set()
        """The roles that have had a screen here, even if it has gone since."""
        self._lock = threading.Lock()
        self._all: list[Device] = []
        self._for_the_host: deque[Message] = deque(maxlen=_NOTICES_KEPT)

    def counts(self) -> Counter[str]:
        return Counter(device.role for device in self._all)

    def add(self, device: Device) -> None:
        """A seat's newest device takes the place of its oldest, which may be a phone that has gone to sleep."""
        with self._lock:
            alike = [other for other in self._all if other.role == device.role]
            if device.role == ONLOOKER and len(alike) >= limits.ONLOOKERS:
                raise RequestError(message("server-too-many-onlookers", limit=limits.ONLOOKERS), 429)
            if device.role != ONLOOKER and len(alike) >= limits.DEVICES_ON_A_SEAT:
                self._dismiss(alike[0], message("server-newer-pages", limit=limits.DEVICES_ON_A_SEAT))
            if device.role == HOST:
                device.notices.extend(self._for_the_host)
                self._for_the_host.clear()
            self._all = [*self._all, device]
            self.arrivals.add(device.role)

    def remove(self, device: Device) -> None:
        with self._lock:
            self._all = [other for other in self._all if other is not device]

    def dismiss(self, is_meant: Callable[[str], bool], why: Message) -> None:
        with self._lock:
            for device in self._all:
                if is_meant(device.role):
                    self._dismiss(device, why)

    def wake(self) -> None:
        for device in self._all:
            device.wake()

    def tell_all(self, notice: Message) -> None:
        for device in self._all:
            device.notices.append(notice)
            device.wake()

    def tell_host(self, notice: Message) -> None:
        """It may name a file or a command, which is no business of a guest's."""
        with self._lock:
            hosts = [device for device in self._all if device.role == HOST]
            if not hosts:
                self._for_the_host.append(notice)
            for device in hosts:
                device.notices.append(notice)
                device.wake()

    def _dismiss(self, device: Device, why: Message) -> None:
        self._all = [other for other in self._all if other is not device]
        device.farewell = why
        device.wake()
