"""One role at a table: what its screen may know, and what it is asked."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from shipadventure.engine.backs import HIDDEN_DRAW, possible_zones
from shipadventure.engine.input.text import quoted
from shipadventure.gui_adapter.table.backs import as_seen, knows_more, untold_back
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER, OVER, STALE, State, TableError
from shipadventure.gui_adapter.table.voices import voice_for
from shipadventure.language.facts import fact, message
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.prompt import prompt
from shipadventure.narration.types import BarePrompt


@dataclass(frozen=True)
class Role:
    """Unless the game is shared, the host is the only role, and all the people sit at its screen."""

    state: State
    name: str

    def __post_init__(self) -> None:
        if self.name != HOST and not (self.state.is_shared and self.name in self.state.links):
            raise TableError(message("error-no-role", role=quoted(self.name)))

    @property
    def seats(self) -> str:
        """The people for whom it acts."""
        return "".join(seat for seat in self.state.people if self.speaks_for(seat))

    def speaks_for(self, seat: str) -> bool:
        return self.name == seat or not self.state.is_shared

    def voice(self, language: str) -> Voice:
        """Whoever has resigned or lent their seat may still be at the screen, so "you" would not be plain there."""
        state = self.state
        present = set(filter(self.speaks_for, [*state.owners, *state.record.resigned]))
        return voice_for(state.record, language, self.seats if len(present) == 1 else "").at(state.game.components)

    @property
    def audience(self) -> str:
        """The seats in front of its screen, which shows only what all of them know."""
        if not self.state.is_shared:
            return self.state.notes.holder or self.state.bystanders
        return self.state.game.seats if self.name in (HOST, ONLOOKER) else self.name

    @cached_property
    def seen(self) -> Game:
        game = self.state.game
        return game if game.turn is None else as_seen(game, self.audience, self.state.notes.backs)

    @cached_property
    def waiting(self) -> str:
        """What this screen must give: a `person`'s decision, a `chance` outcome, a token's `back`, a `consent` to an
        undo, or the `handover` to the next person. Else whom it waits for: the `ai`, an `other` screen, or `nobody`.
        """
        state, turn = self.state, self.state.game.turn or ""
        if plea := state.notes.plea:
            return "consent" if any(map(self.speaks_for, plea.unanswered)) else "other"
        if state.is_over:
            return "nobody"
        if self._untold:
            return "back"
        if state.is_real and untold_back(state.game, state.computers):
            return "other"
        if turn == "chance":
            return "chance" if self._enters_chance() else "other"
        if turn in state.computers:
            return "ai"
        if turn not in self.seats:
            return "other"
        return "handover" if not state.is_real and knows_more(state.game, turn, self.audience) else "person"

    def expect(self, revision: str | None, *waiting: str) -> None:
        if revision not in (None, self.state.revision):
            raise TableError(STALE)
        if self.waiting not in waiting:
            raise TableError(OVER if self.state.is_over else message("error-not-this-screen"))

    def prompt(self) -> BarePrompt:
        if not (drawer := self.drawer):
            return prompt(self.seen)
        asked = prompt(self._entering_for(drawer))
        if drawer in self.state.people and not self.state.is_shared:
            asked["facts"]["question"] = fact("table-draw-token", seat=drawer)
            asked["options"] = [
                {"event": HIDDEN_DRAW, "action": "token", "facts": {"label": fact("table-token-drawn")}}
            ]
        return asked

    def wanted_back(self) -> dict[str, Any] | None:
        if self.waiting != "back" or not self._untold:
            return None
        token, seat = self._untold
        return {"token": token, "seat": seat, "zones": possible_zones(self._entering_for(seat), token)}

    @property
    def drawer(self) -> str | None:
        """The seat that is drawing a token now."""
        game = self.state.game
        return game.state()["pending"]["seat"] if game.decision == "token" else None

    def _entering_for(self, seat: str) -> Game:
        """Whoever enters everything at one screen has entered that AI's other backs, and is not offered them again."""
        return self.state.game.view(seat) if seat in self.state.computers and not self.state.is_shared else self.seen

    @cached_property
    def _untold(self) -> tuple[str, str] | None:
        """The game waits for the AI's backs. A person's is asked of that person alone, and nobody else learns of it."""
        if not self.state.is_real:
            return None
        if self.name == HOST:
            return untold_back(self.state.game, self.state.computers)
        return untold_back(self.seen, self.seats)

    def _enters_chance(self) -> bool:
        if self.state.is_shared and (drawer := self.drawer):
            return self.name == (drawer if drawer in self.state.people else HOST)
        return self.name != ONLOOKER
