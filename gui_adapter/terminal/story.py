"""Tells the game as it goes, as far as all who are in front of the screen know it."""

from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen
from shipadventure.toolkit import SEAT_NAMES, BoardView, board_view, seen_by

_RECAP = 8  # events retold when a saved game goes on
_STRESSED = {"beaten", "chase", "dig", "eldorado", "level", "lull", "capture", "end"}


class Story:
    def __init__(self, table: Table, screen: Screen) -> None:
        self._table = table
        self._screen = screen
        self._told = max(0, table.game.event_count - _RECAP)
        self._told_to_all: int | None = None
        """While one person has the screen to themselves: how far the others had been told."""

    @property
    def will_cover(self) -> bool:
        """One person has had the screen, and their turn is over."""
        return self._told_to_all is not None and len(self._table.audience) > 1

    def board_view(self) -> BoardView:
        game, audience = self._table.game, self._table.audience
        return board_view(game, audience) if len(audience) == 1 else board_view(seen_by(game, audience), None)

    def catch_up(self) -> None:
        table = self._table
        if len(table.audience) > 1:
            self.cover()
        seen = seen_by(table.game, table.audience)
        sites = seen.sites(table.audience) if len(table.audience) == 1 else {}
        records = [record for entry in seen.log(None, self._told) for record in entry["records"]]
        for record in records:
            if record["type"] == "round":
                self._screen.say()
                self._screen.say(record["text"], "bold")
            elif record["type"] != "turn":
                self._screen.say(f"  {record['text']}", "bold" if record["type"] in _STRESSED else "")
            if record["type"] == "token" and record["token"] in sites:
                self._screen.say(f"  Its dig site is {sites[record['token']]}.", "bold")
        self._told = seen.event_count
        if not table.people and any(record["type"] == "round" for record in records):
            self._screen.board(self.board_view())

    def hand_over(self) -> None:
        """Gives the screen to the person who must decide, if they have a secret."""
        if not self._table.awaits_handover:
            return
        seat = self._table.game.turn or ""
        self._screen.ask(f"Pass the screen to {SEAT_NAMES[seat]}, then press Enter.", SEAT_STYLES[seat])
        self._table.uncover()
        self._told_to_all = self._told
        for token, site in self._table.game.sites(seat).items():
            self._screen.say(f"  The dig site of your token {token} is {site}.", "bold")

    def cover(self) -> None:
        """Clears what one person alone was shown. What happened meanwhile will be told again."""
        if self._told_to_all is not None:
            self._screen.cover()
            self._told, self._told_to_all = min(self._told, self._told_to_all), None

    def rewind(self) -> None:
        """After an undo."""
        self._told = self._table.game.event_count
        if len(self._table.audience) > 1:
            self.cover()
