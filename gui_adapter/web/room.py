"""One game that the server referees. Requests arrive on several threads; no lock is held while an engine thinks."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from shipadventure import Game, SearchResult, ShipAdventureError
from shipadventure.gui_adapter.players import Computer, Person
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.web import limits, real_table
from shipadventure.gui_adapter.web.devices import Devices
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.labels import HOST, ONLOOKER, Label, Labels, fresh_links
from shipadventure.gui_adapter.web.library import key_of
from shipadventure.gui_adapter.web.requests import At, Back, Consent, Mending, Play, Reseating, Resignation, Undo
from shipadventure.gui_adapter.web.seating import Seating
from shipadventure.gui_adapter.web.undoing import Plea, mark_of, undo_offer, whose_leave
from shipadventure.gui_adapter.web.view import revision_of, table_view
from shipadventure.toolkit import escaped, with_backs

STALE = "the game has moved on since this page showed it, so nothing was done"
AI_FAILED = "The AI's move failed. The host's screen says why."


class Room:
    def __init__(self, table: Table, devices: Devices, labels: Labels, *, may_share: bool) -> None:
        assert table.save
        self.table = table
        self.devices = devices
        self.path: Path = table.save.path
        self.last_used = time.monotonic()
        self._labels = labels
        self._may_share = may_share
        self._lock = threading.RLock()
        self._serial = time.time_ns() // 1000  # so that a later room's views are newer, though the page knew an earlier
        self._plea: Plea | None = None
        self._failure: str | None = None
        self._watched_chances: dict[str, float] | None = None
        self._askers: Counter[str] = Counter()
        self._advising = threading.Lock()
        self._pondered: object = None
        self._is_thinking = False
        self.is_closed = False
        self._settle()

    @property
    def key(self) -> str:
        return key_of(self.path)

    @property
    def label(self) -> Label:
        return self._labels.of(self.path)

    @property
    def seating(self) -> Seating:
        return Seating(self.table, self._may_share and bool(self.label.links))

    def close(self, why: str = "this game has been closed") -> None:
        with self._lock:
            self.is_closed = True
        self.devices.dismiss(lambda role: True, why)
        self.table.close()

    def view(self, role: str) -> dict[str, Any]:
        with self._lock:
            seating = self.seating
            return table_view(seating, role) | {
                "key": self.key,
                "name": self.label.name,
                "serial": self._serial,
                "revision": self._revision,
                "undo": undo_offer(seating, self._takeback, role),
                "plea": self._plea,
                "present": self.devices.counts(),
                "failure": self._failure and (self._failure if role == HOST else AI_FAILED),
                "chances": self._watched_chances,
            }

    def refresh(self) -> None:
        """Has every screen sent a new view, as when a device has come or gone."""
        with self._lock:
            self._serial += 1
        self.devices.wake()

    def decision(self, role: str, request: At) -> Game:
        """A copy of the game to work on without the lock, if this role must decide and its page is up to date."""
        with self._lock:
            self._expect(role, request, "person")
            return self.table.game.copy()

    @contextmanager
    def advising(self, role: str) -> Iterator[None]:
        """Searches for people take turns, and no role can queue up enough of them to starve the server."""
        with self._lock:
            if self._askers[role] >= limits.SEARCHES_OF_A_SEAT:
                raise RequestError("the AI is still working on your last questions", 429)
            self._askers[role] += 1
        try:
            with self._advising:
                yield
        finally:
            with self._lock:
                self._askers[role] -= 1

    def play(self, role: str, request: Play) -> None:
        with self._changing():
            if request.revision != self._revision and self._was_played(request):
                return
            self._expect(role, request, "person", "chance")
            game, [first, *others] = self.table.game, request.events
            if game.decision == "token":
                if others or first not in (option["event"] for option in self.seating.prompt(role)["options"]):
                    raise RequestError(f"{first} is not one of the choices now")
                if first not in game.legal() and first[-1].isdigit():
                    self.table.rewrite(real_table.with_zone(game, int(first[-1]), partial(_after, first)))
                    return
            else:
                check_choices(self.seating.seen(role), request.events)
            self.table.play(*request.events)

    def uncover(self, role: str, request: At) -> None:
        with self._changing():
            self._expect(role, request, "handover")
            self.table.uncover()

    def tell_back(self, role: str, request: Back) -> None:
        with self._changing():
            wanted = self.seating.wanted_back(role)
            if wanted is None or wanted["token"] != request.token:
                raise RequestError(STALE, 409)
            if request.zone not in wanted["zones"]:
                raise RequestError(f"token {request.token} cannot have zone {request.zone}")
            enter = partial(with_backs, zones={request.token: request.zone})
            self.table.rewrite(real_table.with_zone(self.table.game, request.zone, enter))

    def undo(self, role: str, request: Undo) -> None:
        with self._changing():
            offer = undo_offer(self.seating, self._takeback, role)
            if not self._takeback or not offer or offer["mark"] != request.mark:
                raise RequestError("the game is over" if self.table.is_over else STALE, 409)
            if request.yeses < len(offer["questions"]):
                raise RequestError("a throw or a back has just been shown: press Undo again", 409)
            if others := whose_leave(self.seating, self._takeback):
                self._plea = Plea(request.mark, role, others)
            else:
                self._take_back()

    def consent(self, role: str, request: Consent) -> None:
        with self._changing():
            plea = self._plea
            if plea is None or plea.mark != request.mark or role not in tuple(plea.unanswered):
                raise RequestError("nobody is waiting for your answer", 409)
            self._plea = Plea(plea.mark, plea.seat, plea.unanswered.replace(role, "")) if request.given else None
            if self._plea is None:
                self.devices.tell_all("The move stands: someone said no to taking it back.")
            elif not self._plea.unanswered:
                self._take_back()

    def resign(self, role: str, request: Resignation) -> None:
        with self._changing():
            if request.seat not in self.seating.seats_of(role):
                raise RequestError("you can resign only a seat that you are playing", 403)
            self.table.resign(request.seat)

    def advance(self, role: str, request: At) -> None:
        """Has the AI try again after a failure. Where no person plays, the host's page asks for each move."""
        with self._changing():
            self._expect(role, request, "ai")
            if role != HOST and not self.seating.seats_of(role):
                raise RequestError("the host's screen sets the AI's pace", 403)
            self._failure = None
            self._start_thinking()

    def reseat(self, request: Reseating) -> None:
        with self._changing():
            table, seat = self.table, request.seat
            if request.skill is not None and seat in table.opponents:
                table.set_skill(seat, request.skill)
            elif not self.seating.is_shared or seat not in self.label.links or table.has_resigned(seat):
                raise RequestError("only a seat with a link, which has not resigned, can go to the AI and back")
            else:
                table.reseat(seat, Person() if request.skill is None else Computer(request.skill))
            self._failure = None

    def share(self, is_shared: bool) -> None:
        with self._changing():
            if is_shared and not self._may_share:
                raise RequestError("to share a game, start the board with --share")
            links = self.label.links or fresh_links([*self.table.people, ONLOOKER])
            self._labels.put(self.path, Label(self.label.name, links if is_shared else {}))
            if not is_shared:
                self.devices.dismiss(lambda role: role != HOST, "the host has stopped sharing this game")

    def relink(self, role: str) -> None:
        with self._changing():
            if role not in self.label.links:
                raise RequestError("there is no such link")
            self._labels.put(self.path, Label(self.label.name, self.label.links | fresh_links([role])))
            self.devices.dismiss(lambda other: other == role, "the host has replaced this link: ask for the new one")

    def mend(self, request: Mending) -> int:
        """Changes the board of a real table. If more events would be lost than were agreed, it only says how many."""
        with self._changing():
            if request.revision != self._revision or not self.seating.is_real:
                raise RequestError(STALE if self.seating.is_real else "only a real table's board can be mended", 409)
            mended = real_table.on_another_board(self.table.game, request.board, request.areas)
            if (lost := self.table.game.event_count - mended.event_count) > request.dropping:
                return lost
            self.table.rewrite(mended)
            return 0

    def _expect(self, role: str, request: At, *waiting: str) -> None:
        if request.revision != self._revision:
            raise RequestError(STALE, 409)
        if self.seating.waiting(role) not in waiting:
            raise RequestError("that is not for this screen to do now", 403)

    def _was_played(self, request: Play) -> bool:
        """A draw is left out, or a guess at someone's back could be tested by sending it."""
        if request.at is None or any(event.startswith("token:") for event in request.events):
            return False
        start = min(request.at, self.table.game.event_count)
        return self.table.game.events(start=start)[: len(request.events)] == request.events

    def _take_back(self) -> None:
        assert self._takeback
        yeses, seating = len(self._takeback.questions), self.seating
        self._plea = None
        if seating.is_real:
            self.table.undo(yeses, partial(real_table.without_unseen_backs, seating.told_seats))
        else:
            self.table.undo(yeses)
        self._failure = None
        if seating.is_shared:
            self.devices.tell_all("The last move was taken back.")

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            if self.is_closed:
                raise RequestError("this game has just been closed; try again", 409)
            yield
            self._settle()

    def _settle(self) -> None:
        assert self.table.save
        if (path := self.table.save.path) != self.path:  # another program changed the file, and the game moved out
            label, left, self.path = self.label, self.path, path
            self._labels.put(path, label)
            self._labels.put(left, Label())
        seating = self.seating
        self._revision, self._takeback = revision_of(seating), self.table.takeback()
        if self._plea and not (self._takeback and self._plea.mark == mark_of(seating, self._takeback)):
            self._plea = None
        if self.table.people:
            self._watched_chances = None
            self._start_thinking()
            game = self.table.game
            if game.turn in tuple(self.table.people) and self._pondered != (game.turn, game.round):
                self._pondered = game.turn, game.round
                self.table.ponder()
        self.refresh()

    def _start_thinking(self) -> None:
        if not (self._is_thinking or self._failure) and self.seating.waiting(HOST) == "ai":
            self._is_thinking = True
            threading.Thread(target=self._think, args=(self.table.game.copy(), self._revision), daemon=True).start()

    def _think(self, game: Game, revision: str) -> None:
        opponent = self.table.opponents.get(game.turn or "")
        outcome: Callable[[], None]
        try:
            outcome = partial(self._decide, self.table.think(game))
        except ShipAdventureError as error:
            outcome = partial(self._fail, error)
        with self._lock:
            self._is_thinking = False
            if self.is_closed:
                return
            is_current = revision == self._revision and game.events() == self.table.game.events()
            if is_current and opponent is self.table.opponents.get(game.turn or ""):
                outcome()
            elif not self.table.people:
                self._start_thinking()
            self._settle()

    def _decide(self, result: SearchResult) -> None:
        try:
            self.table.play(*result.events)
        except ShipAdventureError as error:
            self._fail(error)
        if (
            result.report and result.report.lines and not self.seating.is_shared
        ):  # a search can betray its seat's tokens
            self._watched_chances = result.report.lines[0].winprob

    def _fail(self, error: Exception) -> None:
        self._failure = escaped(str(error))


def check_choices(seen: Game, events: list[str]) -> None:
    """One seat's run of choices, judged on what its screen knows, so that a refusal tells it nothing."""
    seat, trial = seen.turn, seen.copy()
    for place, event in enumerate(events):
        if trial.turn != seat or event not in trial.legal() or (place and seat == "chance"):
            raise RequestError(f"{event} is not one of the choices now")
        trial.play(event)


def _after(event: str, game: Game) -> Game:
    game.play(event)
    return game
