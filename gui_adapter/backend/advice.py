"""What a person asks of a thinker. Each question can be pickled, so that another worker can answer it."""

from collections.abc import Sequence
from contextlib import suppress

from shipadventure.analysis.findings import Hint, Judgement
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.narration.game import Game


class Adviser:
    """It takes one question at a time."""

    def __init__(self, thinker: Thinker) -> None:
        self.thinker = thinker
        self._last: tuple[object, list[Hint]] = None, []

    def forget(self) -> None:
        self._last = None, []

    def hints(self, game: Game) -> list[Hint]:
        """One search serves both the bar of chances and the Hint button, so the two agree."""
        if self._last[0] != (position := (game.state(), game.components)):
            self._last = position, self.thinker.hints(game)
        return self._last[1]

    def first_hint(self, game: Game) -> Hint | None:
        with suppress(ShipAdventureError):
            return next(iter(self.hints(game)), None)
        return None

    def judge(self, game: Game, events: Sequence[str]) -> Judgement | None:
        return self.thinker.judge(game, events)
