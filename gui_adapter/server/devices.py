"""The screens that follow one game, and what each has still to be told."""

import threading
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field

from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.errors import RequestError
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER
from shipadventure.language.facts import Message
from shipadventure.language.voice import ENGLISH

_NOTICES_KEPT = 20


@dataclass(eq=False)
class Device:
    role: str
    wake: Callable[[], object]
    """Any thread may call it."""
    notices: deque[str] = field(default_factory=lambda: deque(maxlen=_NOTICES_KEPT))
    farewell: str | None = None
    """Why it is sent nothing more."""


class Devices:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._all: list[Device] = []
        self._for_the_host: deque[str] = deque(maxlen=_NOTICES_KEPT)

    def counts(self) -> Counter[str]:
        return Counter(device.role for device in self._all)

    def add(self, device: Device) -> None:
        """A seat's newest device takes the place of its oldest, which may be a phone that has gone to sleep."""
        with self._lock:
            alike = [other for other in self._all if other.role == device.role]
            if device.role == ONLOOKER and len(alike) >= limits.ONLOOKERS:
                raise RequestError(f"this game has {limits.ONLOOKERS} onlookers, which is the limit", 429)
            if device.role != ONLOOKER and len(alike) >= limits.DEVICES_ON_A_SEAT:
                self._dismiss(alike[0], f"this game is open on {limits.DEVICES_ON_A_SEAT} newer pages")
            if device.role == HOST:
                device.notices.extend(self._for_the_host)
                self._for_the_host.clear()
            self._all = [*self._all, device]

    def remove(self, device: Device) -> None:
        with self._lock:
            self._all = [other for other in self._all if other is not device]

    def dismiss(self, is_meant: Callable[[str], bool], why: str) -> None:
        with self._lock:
            for device in self._all:
                if is_meant(device.role):
                    self._dismiss(device, why)

    def wake(self) -> None:
        for device in self._all:
            device.wake()

    def tell_all(self, notice: Message) -> None:
        for device in self._all:
            device.notices.append(ENGLISH.say(notice))
            device.wake()

    def tell_host(self, notice: Message) -> None:
        """It may name a file or a command, which is no business of a guest's."""
        with self._lock:
            hosts = [device for device in self._all if device.role == HOST]
            if not hosts:
                self._for_the_host.append(escaped(ENGLISH.say(notice)))
            for device in hosts:
                device.notices.append(escaped(ENGLISH.say(notice)))
                device.wake()

    def _dismiss(self, device: Device, why: str) -> None:
        self._all = [other for other in self._all if other is not device]
        device.farewell = why
        device.wake()
