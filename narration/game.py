"""The `Game` class: either game, and all that puts it into words."""

from typing import TYPE_CHECKING, Any

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.game import _unpickle
from shipadventure.engine.input import arguments

if TYPE_CHECKING:
    from shipadventure.narration.marches import March
    from shipadventure.narration.primer import Primer
    from shipadventure.narration.types import LogEntry, Prompt, Standing


class Game(BareGame):
    """A game of Treasure Map or Caribbean Conquest.

    `setup` is a set-up line, such as "game=treasure seats=rb deal=7". With `dice=N` in it the game throws its own
    dice; without, chance events are played like any other.
    """

    __slots__ = ()

    # Putting a game into words is rare beside playing it, so those modules load on first use. They get a copy,
    # since they ask many questions, and another thread may be playing on.

    def prompt(self) -> "Prompt":
        """The present decision, for a front-end that knows no rules. It holds only what the deciding seat knows."""
        from shipadventure.narration.prompt import prompt

        return prompt(self.copy())

    def log(self, seat: str | None, start: int = 0) -> "list[LogEntry]":
        """What each event from `start` on caused, as far as the seat knows. None is the referee."""
        from shipadventure.narration.log import log

        return log(self.copy(), seat, arguments.whole("start", start))

    def marches(self, start: str, ships: int | None = None, crews: int | None = None) -> "list[March]":
        """Where so many ships and crews can go from a cell in this turn's orders; with neither, where any group can."""
        from shipadventure.narration.marches import marches

        arguments.instance("start", start, str)
        self._rulebook.board.index(start := start.lower())
        group = arguments.whole("ships", ships or 0, 0), arguments.whole("crews", crews or 0, 0)
        return marches(self.copy(), start, None if ships is None and crews is None else group)

    def standings(self) -> "dict[str, Standing]":
        """In Conquest, each seat's income, points and whole areas. Empty in Treasure Map."""
        from shipadventure.narration.standings import standings

        return standings(self.copy())

    def rules(self) -> "Primer":
        """The goal, the legend, the rules in short and the cards, with the values of this game's components."""
        from shipadventure.narration.primer import primer

        return primer(self.name, self.components)

    def diagram(self, seat: str | None = None) -> str:
        from shipadventure.narration.board_view import diagram

        return diagram(self.copy(), seat)

    def svg(self, seat: str | None = None) -> str:
        from shipadventure.narration.picture import svg

        return svg(self.copy(), seat)

    def why_illegal(self, event: str) -> str:
        """Why an event that is not legal now is not, with the rule's number."""
        from shipadventure.narration.refusal import why_illegal

        return why_illegal(self.copy(), event)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Game {self.name} seats={self.seats} round={self.round} turn={self.turn}>"

    def __reduce__(self) -> tuple[Any, ...]:
        dice = "" if self._dice is None else f"dice{' ' if self._starts_from_state else '='}{self._dice}"
        return _unpickle, (" ".join([self._start_text(None), dice, "moves", *self.events()]), self.components)
