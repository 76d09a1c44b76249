"""The engine's opinions in the terminal: hints, and the coach."""

from collections.abc import Sequence

from shipadventure.analysis.findings import Judgement
from shipadventure.gui_adapter.table import advice as coach
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.terminal.screen import Screen
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.narration.game import Game
from shipadventure.narration.words import sentence

_GRADE_STYLES = {"best": "green", "good": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


class Advice:
    def __init__(self, thinker: Thinker, screen: Screen, *, is_coached: bool) -> None:
        self._thinker = thinker
        self._screen = screen
        self._is_coached = is_coached
        self._judgement: Judgement | None = None

    def hint(self, game: Game) -> None:
        if game.turn == "chance":
            return self._screen.say("There is nothing to decide: enter what chance gave.")
        try:
            hints = self._thinker.hints(game)
        except TableError as error:
            return self._screen.warn(sentence(str(error)))
        return self._screen.pairs(
            (f"{hint.chance:.0%} to win", f"{hint.label}\n{sentence(hint.purpose)}\nType: {' '.join(hint.events)}")
            for hint in hints
        )

    def switch_coach(self, word: str) -> None:
        self._is_coached = word == "on" if word else not self._is_coached
        self._screen.say(f"The coach is {'on' if self._is_coached else 'off'}.")

    def lets_through(self, game: Game, events: Sequence[str]) -> bool:
        """Asks first, if the coach is on and the move loses much."""
        self._judgement = self._thinker.judge(game, events) if self._is_coached and game.turn != "chance" else None
        if not (warning := coach.warning(self._judgement)):
            return True
        self._screen.warn(warning)
        return self._screen.confirm("Play it all the same?")

    def comment(self, *, will_be_covered: bool) -> None:
        """On the move that was last let through."""
        if self._judgement:
            self._screen.say(f"Coach: {coach.comment(self._judgement)}", _GRADE_STYLES[self._judgement.grade])
            if will_be_covered:
                self._screen.ask("Press Enter to clear the screen for the others.")
