"""The engine's opinions in the terminal: hints, and the coach."""

from collections.abc import Sequence
from contextlib import suppress

from shipadventure.analysis.findings import Judgement
from shipadventure.gui_adapter.table import advice as coach
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.terminal.screen import Screen
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import message
from shipadventure.narration.game import Game

_GRADE_STYLES = {"best": "green", "good": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


class Advice:
    def __init__(self, thinker: Thinker, screen: Screen, *, is_coached: bool) -> None:
        self._thinker = thinker
        self._screen = screen
        self._is_coached = is_coached
        self._judgement: Judgement | None = None
        self._commented: dict[str, Judgement] = {}

    def hint(self, game: Game) -> None:
        voice = self._screen.voice
        if game.turn == "chance":
            return self._screen.say(message("terminal-no-hint-for-chance"))
        try:
            hints = voice.worded(self._thinker.hints(game))
        except TableError as error:
            return self._screen.warn(message("terminal-refusal", error=error))
        return self._screen.pairs(
            (
                voice("terminal-hint-chance", chance=hint.chance),
                voice(
                    "terminal-hint",
                    about=f"{hint.lesson.text if hint.lesson else hint.label} {hint.warning}".strip(),
                    move=hint.label,
                    purpose=hint.purpose,
                    events=" ".join(hint.events),
                ),
            )
            for hint in hints
        )

    def objective(self, game: Game) -> str:
        """The coach's own, if it is on, so that it never warns against what the screen has asked for."""
        with suppress(TableError):
            if self._is_coached and game.turn != "chance":
                return next((self._screen.voice.worded(hint).objective for hint in self._thinker.hints(game)), "")
        return ""

    def why(self, game: Game) -> None:
        """The figures behind the last comment on this seat's own move: another's could name a dig site."""
        judgement, voice = self._commented.get(game.turn or ""), self._screen.voice
        if not judgement:
            return self._screen.say(message("terminal-nothing-to-explain"))
        told = coach.figures(judgement, voice) or coach.comment(judgement, voice)
        return self._screen.say(message("terminal-coach-says", comment=told))

    def switch_coach(self, word: str) -> None:
        self._is_coached = word in ("on", "yes") if word else not self._is_coached
        self._screen.say(message("terminal-coach-on" if self._is_coached else "terminal-coach-off"))

    def lets_through(self, game: Game, events: Sequence[str]) -> bool:
        """Asks first, if the coach is on and the move loses much."""
        self._judgement = self._thinker.judge(game, events) if self._is_coached and game.turn != "chance" else None
        if not (warning := coach.warning(self._judgement, self._screen.voice)):
            return True
        self._screen.warn(warning)
        return self._screen.confirm(message("terminal-play-anyway"))

    def comment(self, *, will_be_covered: bool) -> None:
        """On the move that was last let through."""
        if self._judgement:
            self._commented[self._judgement.seat] = self._judgement
            comment = coach.comment(self._judgement, self._screen.voice)
            self._screen.say(message("terminal-coach-says", comment=comment), _GRADE_STYLES[self._judgement.grade])
            if will_be_covered:
                self._screen.ask(message("terminal-clear-screen"))
