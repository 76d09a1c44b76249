"""Each thing that a page can ask, and what answers it. A request to a table is passed on as it came."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol

from shipadventure.analysis.findings import Analysis, Hint, Judgement
from shipadventure.engine.components import builtin_components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.backend import forms
from shipadventure.gui_adapter.backend.advice import Adviser
from shipadventure.gui_adapter.backend.coaching import hint_shown, march_shown, outlook_shown, verdict_shown
from shipadventure.gui_adapter.backend.errors import RequestError, refusal_for, worded
from shipadventure.gui_adapter.backend.lobby import Lobby
from shipadventure.gui_adapter.backend.room import Room
from shipadventure.gui_adapter.table import review
from shipadventure.gui_adapter.table.moves import WouldDropEventsError, check_choices
from shipadventure.gui_adapter.table.players import NEWCOMER_SKILL
from shipadventure.gui_adapter.table.requests import At, Group, Naming, Play, shaped
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import ANYBODYS_REQUESTS, HOSTS_REQUESTS
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.records.format import MAX_UPLOAD_BYTES, Entry, Record, amended

Fields = dict[str, Any]


@dataclass(frozen=True)
class Caller:
    lobby: Lobby
    role: str
    language: str
    key: str = ""
    """Of the game that the host has named, or that the guest's link is for."""
    link: str = field(default="", repr=False)

    def at(self, key: str) -> "Caller":
        """A guest's link already names a game, so what they ask for is ignored."""
        return replace(self, key=key) if self.role == HOST else self

    def room(self) -> Room:
        return self.lobby.room(self.key)

    @property
    def voice(self) -> Voice:
        """It knows people's names if the game is open."""
        room = self.lobby.open_room(self.key)
        return room.voice(self.role, self.language) if room else Voice(self.language)

    def refusal(self, error: Exception) -> str:
        return refusal_for(error, self.role, self.voice)


Call = Callable[[Caller, Fields], object]


class Reviews(Protocol):
    def analysis(self, record: Record, report: Callable[[float, Analysis | None], object]) -> object:
        """Starts the analysis of a game if need be, and soon reports how far it is. A shell may make that awaitable."""


class Calls:
    """Who may ask what. The `further` calls are the host's."""

    def __init__(self, reviews: Reviews, settings: Fields, further: Mapping[str, Call]) -> None:
        self.for_anybody: dict[str, Call] = {
            **{kind: partial(_pass_on, kind) for kind in ANYBODYS_REQUESTS},
            "rules": _rules,
            "view": lambda who, _: _view(who, who.room()),
            "advance": _advance,
            "hints": _hints,
            "chances": _chances,
            "judge": _judge,
            "marches": _marches,
            "threats": lambda who, _: who.room().table.threats(who.role, who.language),
            "replay": lambda who, _: who.room().table.replay(who.role, who.language),
            "frame": _frame,
            "analysis": lambda who, _: _analysis(who, reviews),
            "opinions": lambda who, _: review.opinions(finished(who).record),
            "record": lambda who, _: amended(finished(who).line).decode(),
        }
        self.for_the_host: dict[str, Call] = {
            **self.for_anybody,
            **{kind: partial(_pass_on, kind) for kind in HOSTS_REQUESTS},
            "settings": lambda who, _: _settings(who.lobby) | settings,
            "last": _last,
            "evening": lambda who, _: (room := who.lobby.last_played()) and _view(who, room),
            "games": lambda who, _: who.lobby.library.saved(Voice(who.language)),
            "new": lambda who, fields: _view(who, who.lobby.start(shaped(fields, forms.NewGame))),
            "branch": lambda who, fields: _view(who, who.lobby.branch(who.key, shaped(fields, forms.Branch))),
            "rename": lambda who, fields: who.lobby.rename(who.key, shaped(fields, Naming).name),
            "delete": lambda who, _: who.lobby.delete(who.key),
            "mend": _mend,
            "upload": lambda who, fields: who.lobby.library.upload(fields["file"], who.voice),
            "adopt": lambda who, _: who.lobby.library.adopt(who.key),
            "export": lambda who, _: who.lobby.library.exported(who.key).decode(),
            **further,
        }

    def named(self, name: str, role: str) -> Call:
        if role != HOST and name not in self.for_anybody:
            raise RequestError(message("server-only-the-host"), 403)
        if name not in self.for_the_host:
            raise RequestError(message("server-no-such-call"), 404)
        return self.for_the_host[name]


def finished(who: Caller) -> Entry:
    if (entry := _reviewed(who)).record.result is None:
        raise RequestError(message("server-record-unfinished"))
    return entry


def _reviewed(who: Caller) -> Entry:
    entry = who.lobby.library.entry(who.key)
    if who.role != HOST and not entry.record.result:
        raise RequestError(message("server-review-unfinished"), 403)
    return entry


def _view(who: Caller, room: Room) -> Fields:
    return room.view(who.role, who.language)


def _pass_on(kind: str, who: Caller, fields: Fields) -> object:
    (room := who.room()).request(who.role, kind, **fields)
    return _view(who, room)


def _advance(who: Caller, fields: Fields) -> object:
    (room := who.room()).advance(who.role, shaped(fields, At))
    return _view(who, room)


def _mend(who: Caller, fields: Fields) -> Fields | None:
    """If more events would be lost than were agreed, it only says how many, and from which round."""
    try:
        who.room().request(HOST, "mend", **fields)
    except WouldDropEventsError as error:
        return {"count": error.count, "round": error.round}
    return None


def _decision(who: Caller, request: At) -> tuple[Room, Game, Voice]:
    table = (room := who.room()).table
    return room, table.decision(who.role, request.revision), table.voice(who.role, who.language)


def _hints(who: Caller, fields: Fields) -> object:
    room, game, voice = _decision(who, shaped(fields, At))

    def word(hints: list[Hint]) -> object:
        return [hint_shown(hint, game, voice) for hint in hints]

    return room.advise(who.role, partial(Adviser.hints, game=game), word)


def _chances(who: Caller, fields: Fields) -> object:
    """The page asks unbidden, so it is no error if there are none, or the game has moved on."""
    request = shaped(fields, At)
    with suppress(ShipAdventureError):
        room, game, voice = _decision(who, request)
        ask = partial(Adviser.first_hint, game=game)
        return room.advise(who.role, ask, lambda hint: hint and outlook_shown(hint, voice))
    return None


def _judge(who: Caller, fields: Fields) -> object:
    room, game, voice = _decision(who, request := shaped(fields, Play))
    check_choices(game, request.events)

    def word(judgement: Judgement | None) -> object:
        return judgement and verdict_shown(judgement, voice)

    return room.advise(who.role, partial(Adviser.judge, game=game, events=request.events), word)


def _marches(who: Caller, fields: Fields) -> object:
    _, game, voice = _decision(who, group := shaped(fields, Group))
    if not any(event.startswith(f"{group.cell}-") for event in game.legal()):
        raise RequestError(message("server-no-group-there"))
    return [march_shown(march, game) for march in game.marches(group.cell, group.ships, group.crews, language=voice)]


def _rules(who: Caller, fields: Fields) -> object:
    components = who.room().table.seen(who.role).components if who.key else who.lobby.components
    games = {name: Game(f"game={name}", components=components) for name in ("treasure", "conquest")}
    return {name: game.rules(language=who.language) for name, game in games.items()}


def _frame(who: Caller, fields: Fields) -> object:
    return review.frame(_reviewed(who), shaped(fields, forms.Frame).at, who.language) | {"key": who.key}


def _analysis(who: Caller, reviews: Reviews) -> object:
    record = finished(who).record

    def report(progress: float, analysis: Analysis | None) -> object:
        return {"progress": progress, "found": analysis and review.findings(record, analysis, who.language)}

    return reviews.analysis(record, report)


def _last(who: Caller, fields: Fields) -> object:
    notices: list[Message] = []
    key = who.lobby.library.last_unfinished(notices.append)
    return {"key": key, "notices": [worded(notice, who.voice) for notice in notices]}


def _settings(lobby: Lobby) -> Fields:
    return {
        "guest": lobby.guest is not None,
        "shares": lobby.shares,
        "newcomer_skill": NEWCOMER_SKILL,
        "tiles": lobby.components.tiles,
        "cards": list(lobby.components.cards),
        "has_own_components": lobby.components != builtin_components(),
        "upload_bytes": MAX_UPLOAD_BYTES,
    }
