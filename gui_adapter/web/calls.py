"""Each thing that a page can ask: who may, the shape of the request, and what answers it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from shipadventure import Game
from shipadventure.gui_adapter.players import NEWCOMER_SKILL
from shipadventure.gui_adapter.web import requests
from shipadventure.gui_adapter.web.advice import Advice
from shipadventure.gui_adapter.web.callers import Caller
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.invitations import invitations
from shipadventure.gui_adapter.web.labels import HOST
from shipadventure.gui_adapter.web.lobby import Lobby
from shipadventure.gui_adapter.web.requests import At, Body, Saved
from shipadventure.gui_adapter.web.review import Reviews
from shipadventure.gui_adapter.web.room import Room
from shipadventure.toolkit import MAX_UPLOAD_BYTES, Primer, escaped


@dataclass(frozen=True)
class Call:
    shape: type[Body]
    answer: Callable[[Caller, Any], object]
    is_for_guests: bool = False


def calls(lobby: Lobby, reviews: Reviews, shared_origin: str | None) -> dict[str, Call]:
    advice = Advice()

    def room_of(caller: Caller, request: Saved) -> Room:
        return lobby.room(caller.game_key(request.key))

    def asking(shape: type[Saved], ask: Callable[[Room, str, Any], object]) -> Call:
        return Call(shape, lambda caller, request: ask(room_of(caller, request), caller.role, request), True)

    def acting(shape: type[Saved], act: Callable[[Room, str, Any], object], *, is_for_guests: bool = True) -> Call:
        def answer(caller: Caller, request: Saved) -> object:
            act(room := room_of(caller, request), caller.role, request)
            return room.view(caller.role)

        return Call(shape, answer, is_for_guests)

    def hosting(shape: type[Saved], act: Callable[[Room, Any], object]) -> Call:
        return acting(shape, lambda room, _, request: act(room, request), is_for_guests=False)

    def reviewing(shape: type[Saved], show: Callable[[str, Any], object]) -> Call:
        def answer(caller: Caller, request: Saved) -> object:
            if caller.role != HOST and not room_of(caller, request).table.is_over:
                raise RequestError("a guest can review a game once it is over", 403)
            return show(caller.game_key(request.key), request)

        return Call(shape, answer, True)

    def rules(caller: Caller, request: Saved) -> dict[str, Primer]:
        in_a_game = caller.game_key(request.key)
        components = room_of(caller, request).table.game.components if in_a_game else lobby.components
        return {name: Game(f"game={name}", components=components).rules() for name in ("treasure", "conquest")}

    return {
        "rules": Call(Saved, rules, True),
        "view": asking(Saved, lambda room, role, _: room.view(role)),
        "play": acting(requests.Play, Room.play),
        "advance": acting(At, Room.advance),
        "uncover": acting(At, Room.uncover),
        "back": acting(requests.Back, Room.tell_back),
        "undo": acting(requests.Undo, Room.undo),
        "consent": acting(requests.Consent, Room.consent),
        "resign": acting(requests.Resignation, Room.resign),
        "hints": asking(At, advice.hints),
        "chances": asking(At, advice.chances),
        "judge": asking(requests.Play, advice.judge),
        "marches": asking(requests.Group, advice.marches),
        "frame": reviewing(requests.Frame, lambda key, request: reviews.frame(key, request.at)),
        "analysis": reviewing(Saved, lambda key, _: reviews.analysis(key)),
        "opinions": reviewing(Saved, lambda key, _: reviews.opinions(key)),
        "record": reviewing(Saved, lambda key, _: reviews.download(key)),
        "settings": Call(Body, lambda *_: _settings(lobby)),
        "last": Call(Body, lambda *_: lobby.last_game()),
        "games": Call(Body, lambda *_: lobby.library.saved()),
        "new": Call(requests.NewGame, lambda _, request: lobby.start(request).view(HOST)),
        "branch": Call(requests.Branch, lambda _, request: lobby.branch(request).view(HOST)),
        "rename": Call(requests.Naming, lambda _, request: lobby.rename(request.key, request.name)),
        "delete": Call(Saved, lambda _, request: lobby.delete(request.key)),
        "reseat": hosting(requests.Reseating, Room.reseat),
        "share": hosting(requests.Sharing, lambda room, request: room.share(request.shared)),
        "relink": hosting(requests.Relinking, lambda room, request: room.relink(request.role)),
        "mend": Call(requests.Mending, lambda caller, request: room_of(caller, request).mend(request)),
        "links": Call(
            Saved, lambda caller, request: shared_origin and invitations(room_of(caller, request).label, shared_origin)
        ),
    }


def _settings(lobby: Lobby) -> dict[str, Any]:
    return {
        "guest": lobby.guest is not None,
        "shares": lobby.shares,
        "newcomer_skill": NEWCOMER_SKILL,
        "tiles": lobby.components.tiles,
        "cards": list(lobby.components.cards),
        "folder": escaped(str(lobby.library.folder)),
        "upload_bytes": MAX_UPLOAD_BYTES,
    }
