"""Each thing that a page can ask, and what answers it. A request to a table is passed on as it came."""

from collections.abc import Callable
from typing import Any

from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.server import forms
from shipadventure.gui_adapter.server.access import Caller
from shipadventure.gui_adapter.server.errors import RequestError
from shipadventure.gui_adapter.server.lobby import Lobby
from shipadventure.gui_adapter.server.reviews import Reviews
from shipadventure.gui_adapter.server.sharing import Sharing
from shipadventure.gui_adapter.table import review
from shipadventure.gui_adapter.table.moves import WouldDropEventsError
from shipadventure.gui_adapter.table.players import NEWCOMER_SKILL
from shipadventure.gui_adapter.table.requests import At, Group, Naming, Play, shaped
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import ANYBODYS_REQUESTS, HOSTS_REQUESTS
from shipadventure.narration.game import Game
from shipadventure.records.format import MAX_UPLOAD_BYTES, Entry, amended

Fields = dict[str, Any]
Call = Callable[[Caller, Fields], object]


class Calls:
    def __init__(self, lobby: Lobby, reviews: Reviews, sharing: Sharing | None, port: int) -> None:
        self._lobby = lobby
        self.for_anybody: dict[str, Call] = {
            **{kind: self._passing_on(kind) for kind in ANYBODYS_REQUESTS},
            "rules": self._rules,
            "view": lambda who, _: who.room().view(who.role),
            "advance": self._advance,
            "hints": lambda who, fields: who.room().hints(who.role, shaped(fields, At)),
            "chances": lambda who, fields: who.room().chances(who.role, shaped(fields, At)),
            "judge": lambda who, fields: who.room().judge(who.role, shaped(fields, Play)),
            "marches": lambda who, fields: who.room().marches(who.role, shaped(fields, Group)),
            "frame": self._frame,
            "analysis": lambda who, _: reviews.analysis(self._finished(who).record),
            "opinions": lambda who, _: review.opinions(self._finished(who).record),
            "record": lambda who, _: amended(self._finished(who).line).decode(),
        }
        self.for_the_host: dict[str, Call] = {
            **self.for_anybody,
            **{kind: self._passing_on(kind) for kind in HOSTS_REQUESTS},
            "settings": lambda *_: self._settings(sharing),
            "last": lambda *_: lobby.last_game(),
            "games": lambda *_: lobby.library.saved(),
            "new": lambda _, fields: lobby.start(shaped(fields, forms.NewGame)).view(HOST),
            "branch": lambda who, fields: lobby.branch(who.key, shaped(fields, forms.Branch)).view(HOST),
            "rename": lambda who, fields: lobby.rename(who.key, shaped(fields, Naming).name),
            "delete": lambda who, _: lobby.delete(who.key),
            "mend": self._mend,
            "links": lambda who, _: sharing.invitations(who.room().table.links, port) if sharing else [],
        }

    def _passing_on(self, kind: str) -> Call:
        def answer(who: Caller, fields: Fields) -> object:
            (room := who.room()).request(who.role, kind, **fields)
            return room.view(who.role)

        return answer

    def _advance(self, who: Caller, fields: Fields) -> object:
        (room := who.room()).advance(who.role, shaped(fields, At))
        return room.view(who.role)

    def _mend(self, who: Caller, fields: Fields) -> int:
        """If more events would be lost than were agreed, it only says how many."""
        try:
            who.room().request(HOST, "mend", **fields)
        except WouldDropEventsError as error:
            return error.count
        return 0

    def _rules(self, who: Caller, fields: Fields) -> object:
        components = who.room().table.seen(who.role).components if who.key else self._lobby.components
        return {name: Game(f"game={name}", components=components).rules() for name in ("treasure", "conquest")}

    def _frame(self, who: Caller, fields: Fields) -> object:
        return review.frame(self._reviewed(who), shaped(fields, forms.Frame).at) | {"key": who.key}

    def _reviewed(self, who: Caller) -> Entry:
        entry = self._lobby.library.entry(who.key)
        if who.role != HOST and not entry.record.result:
            raise RequestError("a guest can review a game once it is over", 403)
        return entry

    def _finished(self, who: Caller) -> Entry:
        if (entry := self._reviewed(who)).record.result is None:
            raise RequestError("this game is not over, and its record would show the hidden tokens and the dice")
        return entry

    def _settings(self, sharing: Sharing | None) -> Fields:
        lobby = self._lobby
        return {
            "guest": lobby.guest is not None,
            "shares": lobby.shares,
            "other_addresses": sharing.others if sharing else [],
            "newcomer_skill": NEWCOMER_SKILL,
            "tiles": lobby.components.tiles,
            "cards": list(lobby.components.cards),
            "folder": escaped(str(lobby.library.folder)),
            "upload_bytes": MAX_UPLOAD_BYTES,
        }
