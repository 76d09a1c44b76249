"""Tells the game as it goes, and keeps each person's tokens from the others who share the screen."""

from shipadventure.engine.narration.log import log
from shipadventure.engine.narration.scene import scene
from shipadventure.engine.narration.types import LogEntry
from shipadventure.engine.narration.words import SEAT_NAMES, capitalised
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen

_RECAP = 8  # events retold when a saved game goes on
_STRESSED = {"beaten", "chase", "dig", "eldorado", "level", "lull", "capture", "end"}


class Story:
    def __init__(self, table: Table, screen: Screen) -> None:
        self._table = table
        self._screen = screen
        self._reader: str | None = None
        self._told = max(0, table.game.event_count - _RECAP)
        self._seen = dict.fromkeys(table.people, self._told)

    @property
    def viewer(self) -> str | None:
        """Whose secrets the screen may show. Those who only watch see everything."""
        return self._reader or self._table.people[:1] or None

    def catch_up(self) -> None:
        game = self._table.game
        if self._reader is not None or not self._has_secrets():
            entries = log(game, self.viewer, self._told)
            self._tell(entries, self.viewer)
            self._told = game.event_count
            new_round = any(record["type"] == "round" for entry in entries for record in entry["records"])
            if new_round and not self._table.people:
                self._screen.board(scene(game, None))
        for notice in self._table.take_notices():
            self._screen.say(notice, "yellow")

    def hand_over(self) -> None:
        """Gives the screen to the person who must decide."""
        game, screen = self._table.game, self._screen
        seat = game.turn if game.turn in self._seen else self.viewer
        if seat is None or seat == self._reader:
            return
        if self._reader is not None:
            self._seen[self._reader] = self._told
        if self._has_secrets():
            if self._reader is not None:
                screen.ask(f"{capitalised(SEAT_NAMES[self._reader])}: press Enter to cover your tokens.")
                screen.cover()
            screen.ask(f"Pass the screen to {SEAT_NAMES[seat]}, then press Enter.", SEAT_STYLES[seat])
            self._tell(log(game, seat, self._seen[seat]), seat)
            self._told = game.event_count
        self._reader = seat

    def rewind(self) -> None:
        """After an undo."""
        self._told = self._table.game.event_count
        self._seen = {seat: min(seen, self._told) for seat, seen in self._seen.items()}

    def _has_secrets(self) -> bool:
        return len(self._table.people) > 1 and bool(self._table.game.state().get("tokens"))

    def _tell(self, entries: list[LogEntry], seat: str | None) -> None:
        sites = self._table.game.sites(seat) if seat else {}
        for entry in entries:
            for record in entry["records"]:
                if record["type"] == "round":
                    self._screen.say()
                    self._screen.say(record["text"], "bold")
                elif record["type"] != "turn":
                    self._screen.say(f"  {record['text']}", "bold" if record["type"] in _STRESSED else "")
                if record["type"] == "token" and record["token"] in sites:
                    self._screen.say(f"  Its dig site is {sites[record['token']]}.", "bold")
