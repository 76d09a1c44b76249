"""What the deciding person may ask for: hints, the coach's opinion, and where a group can march."""

from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from shipadventure import CommandError, Hint, March, ShipAdventureError
from shipadventure.gui_adapter.coach import comment, warning
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.requests import At, Group, Play
from shipadventure.gui_adapter.web.room import Room, check_choices
from shipadventure.gui_adapter.web.routes import routes


class Advice:
    def __init__(self) -> None:
        self._hints: WeakKeyDictionary[Room, tuple[object, list[Hint]]] = WeakKeyDictionary()

    def hints(self, room: Room, role: str, request: At) -> list[dict[str, Any]]:
        """One search serves both the bar of chances and the Hint button, so the two agree."""
        game = room.decision(role, request)
        known = game.state(game.turn)
        with room.advising(role):
            position, found = self._hints.get(room, (None, []))
            if position != known:
                try:
                    found = room.table.hints(game=game)
                except CommandError as error:
                    if error.code == "nothing-to-search":
                        raise RequestError("there is no hint for a seat whose tokens the AI has not seen") from error
                    raise
                self._hints[room] = known, found
        return [
            msgspec.structs.asdict(hint) | {"routes": routes(game.view(game.turn or ""), hint.events)} for hint in found
        ]

    def chances(self, room: Room, role: str, request: At) -> dict[str, float] | None:
        """The first hint's. The page asks unbidden, so it is no error if there is none, or the game has moved on."""
        with suppress(ShipAdventureError):
            return next((hint["winprob"] for hint in self.hints(room, role, request)), None)
        return None

    def judge(self, room: Room, role: str, request: Play) -> dict[str, Any] | None:
        game = room.decision(role, request)
        check_choices(game.view(game.turn or ""), request.events)
        with room.advising(role):
            judgement = room.table.judge(request.events, game=game)
        return {"warning": warning(judgement), "comment": comment(judgement)} if judgement else None

    def marches(self, room: Room, role: str, group: Group) -> list[March]:
        game = room.decision(role, group)
        if not any(event.startswith(f"{group.cell}-") for event in game.legal()):
            raise RequestError("no group of yours can leave that cell")
        return game.marches(group.cell, group.ships, group.crews)
