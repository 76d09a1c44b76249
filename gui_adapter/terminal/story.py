"""Tells the game as it goes, as far as all who are in front of the screen know it."""

from typing import Any

from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.terminal.screen import Screen
from shipadventure.language.facts import message
from shipadventure.language.voice import Voice
from shipadventure.narration.board_view import BoardView, board_view

_RECAP = 8  # events retold when a saved game goes on
_STRESSED = {"beaten", "chase", "dig", "eldorado", "level", "lull", "capture", "end"}


def board_on_show(table: Table, voice: Voice) -> BoardView:
    audience = table.audience()
    return board_view(table.seen(), audience if len(audience) == 1 else None, voice)


class Story:
    def __init__(self, screen: Screen, event_count: int) -> None:
        self._screen = screen
        self._told = max(0, event_count - _RECAP)
        self._holder: tuple[str, int] | None = None
        """While one person has the screen to themselves: their seat, and how far the others had been told."""
        self._briefed: object = None

    def will_cover(self, table: Table) -> bool:
        """One person has had the screen, and has it no longer."""
        return self._holder is not None and table.audience() != self._holder[0]

    def catch_up(self, table: Table) -> None:
        if self.will_cover(table):
            self.cover()
        seen, audience = table.seen(), table.audience()
        sites = seen.sites(audience) if len(audience) == 1 else {}
        self._told = min(self._told, seen.event_count)
        records = [
            record for entry in seen.log(None, self._told, language=self._screen.voice) for record in entry["records"]
        ]
        for record in records:
            if record["type"] == "round":
                self._screen.say()
                self._screen.say(record["text"], "bold")
            elif record["type"] != "turn" and not (record["type"] == "end" and table.record.resigned):
                self._screen.narrate(record["text"], "bold" if record["type"] in _STRESSED else "")
            if record["type"] == "token" and record["token"] in sites:
                self._screen.narrate(message("terminal-new-site", cell=sites[record["token"]]), "bold")
        self._told = seen.event_count
        if not table.people and any(record["type"] == "round" for record in records):
            self._screen.board(board_on_show(table, self._screen.voice))

    def brief(self, view: dict[str, Any]) -> None:
        """Once a turn: what the seat has lost since its last, and how the game may soon end."""
        turn = view["reader"], view["recap"]["until"], view["language"]
        if view["prompt"]["kind"] not in ("move", "orders") or turn == self._briefed:
            return
        self._briefed = turn
        for news in view["recap"]["news"]:
            if news["kind"] == "loss":
                self._screen.say(news["text"], "yellow")
        for alarm in view["alarms"]:
            self._screen.say(alarm["text"], "bold red" if alarm["last_chance"] else "bold")

    def handed_over(self, table: Table) -> None:
        self._holder = (seat := table.audience()), self._told
        for token, site in table.seen().sites(seat).items():
            self._screen.narrate(message("terminal-own-site", token=token, cell=site), "bold")

    def cover(self) -> None:
        """Clears what one person alone was shown. What happened meanwhile will be told again."""
        if self._holder:
            self._screen.cover()
            self._told, self._holder = min(self._told, self._holder[1]), None

    def rewind(self, table: Table) -> None:
        """After an undo."""
        self._told = table.seen().event_count
