"""What runs in the table's worker. It takes one step at a time, and says what must be stored before any is shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Literal

import msgspec

from shipadventure.engine.components import Components, builtin_components, parse_components
from shipadventure.engine.errors import ComponentsError, ShipAdventureError
from shipadventure.gui_adapter.backend.assembly import all_calls
from shipadventure.gui_adapter.backend.calls import Caller
from shipadventure.gui_adapter.backend.devices import Device
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.forms import Hello, fields_in
from shipadventure.gui_adapter.backend.room import Room
from shipadventure.gui_adapter.site.jobs import Jobs, Later
from shipadventure.gui_adapter.site.library import Row
from shipadventure.gui_adapter.site.links import links_to, open_link
from shipadventure.gui_adapter.site.reviews import WorkerReviews
from shipadventure.gui_adapter.site.room import WorkerLobby
from shipadventure.gui_adapter.site.thinking import packed, unpacked
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.language.facts import message
from shipadventure.language.languages import SOURCE_LANGUAGE, best_language


class Action(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    number: int = 0
    """Of a call, a connection or a job."""


class Call(Action, frozen=True, kw_only=True):
    name: str
    body: str


class Follow(Action, frozen=True, kw_only=True):
    hello: Hello


class Part(Action, frozen=True, kw_only=True):
    is_leaving: bool


class Found(Action, frozen=True, kw_only=True):
    found: str | None
    """None if the thinker's worker has failed."""


class Progress(Action, frozen=True, kw_only=True):
    progress: float


class Look(Action, frozen=True, kw_only=True):
    """Time has passed, or another tab has stored something."""


class Step(msgspec.Struct, frozen=True, kw_only=True):
    """web/steps.d.ts has the same shapes."""

    action: Call | Follow | Part | Found | Progress | Look
    language: str = SOURCE_LANGUAGE
    movetime: int
    components: str | None = None
    rows: dict[str, Row] | None = None
    """All the games, if they may not be what the last step left."""
    fault: Literal["full", "refused", "overtaken"] | None = None
    """Why the last step's changes were not stored."""


@dataclass
class _Follower:
    room: Room
    device: Device = field(init=False)
    has_news: bool = False

    def wake(self) -> None:
        self.has_news = True


class Shell:
    def __init__(self) -> None:
        self._jobs = Jobs()
        self._lobby = WorkerLobby(self._jobs)
        own = {"friends-links": links_to, "open-link": open_link}
        self._calls = all_calls(WorkerReviews(self._jobs), {"folder": None, "other_addresses": []}, own)
        self._followers: dict[int, _Follower] = {}
        self._waiting: dict[int, tuple[Caller, Later]] = {}
        self._replies: dict[int, object] = {}
        self._pushes: dict[int, object] = {}

    def step(self, text: str, file: memoryview | None = None) -> str:
        """JSON both ways. `file` is an upload's."""
        step = msgspec.json.decode(text, type=Step)
        fault = step.fault and RequestError(message(f"page-site-storage-{step.fault}"))
        if step.rows is not None:
            self._lobby.catch_up(step.rows, fault)
        self._act(step, bytes(file or b""))
        waits = [seconds for room in self._lobby.rooms if (seconds := room.attend()) is not None]
        waits += [seconds for room in self._lobby.rooms if (seconds := room.watch_clock()) is not None]
        self._answer_those_waiting()
        self._push_news()
        replies, pushes, self._replies, self._pushes = self._replies, self._pushes, {}, {}
        job = self._jobs.first
        outcome = {
            "changes": self._lobby.library.take_changes(),
            "replies": replies,
            "pushes": pushes,
            "job": job and {"number": job.number, "work": packed((job.owner, step.movetime, job.ask))},
            "wait": min(waits, default=None),
        }
        return msgspec.json.encode(outcome).decode()

    def _act(self, step: Step, file: bytes) -> None:
        number = step.action.number
        match step.action:
            case Call() as call:
                self._call(call, step, file)
            case Follow(hello=hello):
                self._follow(number, hello)
            case Part(is_leaving=is_leaving):
                self._part(number, is_leaving=is_leaving)
            case Found(found=found):
                failure = RequestError(message("site-thinker-failed"))
                self._jobs.end(self._jobs.numbered(number), failure if found is None else unpacked(found))
            case Progress(progress=progress) if (job := self._jobs.numbered(number)) and job.progress:
                job.progress(progress)

    def _call(self, call: Call, step: Step, file: bytes) -> None:
        caller = Caller(self._lobby, HOST, best_language([step.language]))
        try:
            self._lobby.components = _components(step.components)
            fields = {"file": file} if call.name == "upload" else fields_in(call.body)
            caller = caller.at(str(fields.pop("key", "")))
            self._reply(call.number, caller, partial(self._calls.named(call.name, HOST), caller, fields))
        except ShipAdventureError as error:
            self._replies[call.number] = {"error": caller.refusal(error)}

    def _reply(self, number: int, caller: Caller, answer: Callable[[], Any]) -> None:
        try:
            if isinstance(result := answer(), Later):
                self._waiting[number] = caller, result
            else:
                self._replies[number] = {"result": result}
        except ShipAdventureError as error:
            self._replies[number] = {"error": caller.refusal(error)}

    def _answer_those_waiting(self) -> None:
        for number, (caller, later) in list(self._waiting.items()):
            if later.outcome:
                del self._waiting[number]
                self._reply(number, caller, later.outcome)

    def _follow(self, number: int, hello: Hello) -> None:
        caller = Caller(self._lobby, HOST, best_language([hello.language]), hello.key)
        try:
            follower = self._followers[number] = _Follower(room := caller.room())
        except ShipAdventureError as error:
            self._pushes[number] = {"farewell": caller.refusal(error)}
            return
        follower.device = Device(HOST, follower.wake, caller.language)
        room.greet(HOST, is_returning=hello.is_returning)
        room.devices.add(follower.device)
        room.refresh()

    def _part(self, number: int, *, is_leaving: bool) -> None:
        if follower := self._followers.pop(number, None):
            follower.room.devices.remove(follower.device)
            if is_leaving:
                self._lobby.leave(follower.room)

    def _push_news(self) -> None:
        for number, follower in list(self._followers.items()):
            has_news, follower.has_news = follower.has_news, False
            try:
                if has_news:
                    self._pushes[number] = follower.room.news_for(follower.device, has_changed=True)
            except RequestError as farewell:
                del self._followers[number]
                self._pushes[number] = {
                    "farewell": Caller(self._lobby, HOST, follower.device.language).refusal(farewell)
                }


@lru_cache(1)
def _components(text: str | None) -> Components:
    try:
        return builtin_components() if text is None else parse_components(text)
    except ComponentsError as error:
        raise RequestError(message("site-bad-components", error=error)) from error
