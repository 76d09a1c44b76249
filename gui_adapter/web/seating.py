"""For each role at one game: what it may know, and what it is asked."""

from dataclasses import dataclass
from typing import Any

from shipadventure import Game
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.web.labels import HOST, ONLOOKER
from shipadventure.gui_adapter.web.masking import as_seen
from shipadventure.gui_adapter.web.real_table import hide_draw, untold_back
from shipadventure.toolkit import Prompt, possible_zones


@dataclass(frozen=True)
class Seating:
    """Unless the game is shared, all its people sit at the host's screen. If it is, that screen is the public board."""

    table: Table
    is_shared: bool

    @property
    def is_real(self) -> bool:
        return self.table.dice is None

    @property
    def told_seats(self) -> str:
        """At a real table, those whose backs are entered."""
        return self.table.game.seats if self.is_shared else "".join(self.table.opponents)

    def seats_of(self, role: str) -> str:
        """The people for whom a role acts."""
        if not self.is_shared:
            return self.table.people
        return role if role in tuple(self.table.people) else ""

    def audience(self, role: str) -> str:
        if not self.is_shared:
            return self.table.audience
        return self.table.game.seats if role in (HOST, ONLOOKER) else role

    def seen(self, role: str) -> Game:
        game = self.table.game
        return game if game.turn is None else as_seen(game, self.audience(role))

    def waiting(self, role: str) -> str:
        """`nobody` once the game is over, `ai`, or `other` for another screen. Else what this one must give: a `back`,
        a `chance` outcome, a `person`'s decision, or the `handover` to the next person.
        """
        table = self.table
        if table.is_over:
            return "nobody"
        if self._untold(role):
            return "back"
        if self._untold(HOST):
            return "other"
        if table.game.turn == "chance":
            return "chance" if self._enters_chance(role) else "other"
        if table.ai_to_move:
            return "ai"
        if table.game.turn not in tuple(self.seats_of(role)):
            return "other"
        return "handover" if not self.is_shared and table.awaits_handover else "person"

    def prompt(self, role: str) -> Prompt:
        return hide_draw(self._entering(role).prompt(), self.told_seats)

    def wanted_back(self, role: str) -> dict[str, Any] | None:
        back = self._untold(role)
        return back and back | {"zones": possible_zones(self._entering(role), back["token"])}

    def _entering(self, role: str) -> Game:
        """Whoever enters everything at one screen has entered the AI's backs too, and is not offered them again."""
        is_entering = self.table.game.turn == "chance" or self._untold(role)
        return self.table.game if is_entering and not self.is_shared else self.seen(role)

    def _untold(self, role: str) -> dict[str, Any] | None:
        """The game waits for the AI's backs. A person's is asked of that person alone, and nobody else learns of it."""
        seats = "".join(self.table.opponents) if role == HOST else self.seats_of(role)
        return untold_back(self.table.game, seats) if self.is_real else None

    def _enters_chance(self, role: str) -> bool:
        game = self.table.game
        if self.is_shared and game.decision == "token":
            drawer = game.state()["pending"]["seat"]
            return bool(role == (drawer if drawer in self.table.people else HOST))
        return role != ONLOOKER
