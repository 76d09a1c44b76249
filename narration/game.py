"""The `Game` class: either game, and all that puts it into words."""

from typing import TYPE_CHECKING, Any, cast

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.errors import IllegalEventError
from shipadventure.engine.game import _unpickle
from shipadventure.engine.input import arguments
from shipadventure.language.facts import Fact
from shipadventure.language.voice import Voice, voice_of

if TYPE_CHECKING:
    from shipadventure.narration.marches import March
    from shipadventure.narration.news.types import Alarm, Epilogue, Recap, Threat
    from shipadventure.narration.primer import Primer
    from shipadventure.narration.types import LogEntry, Prompt, Refusal, Standing


class Game(BareGame):
    """A game of Treasure Map or Caribbean Conquest.

    `setup` is a set-up line, such as "game=treasure seats=rb deal=7". With `dice=N` in it the game throws its own
    dice; without, chance events are played like any other. Whatever gives words takes a `language`, such as "it".
    """

    __slots__ = ()

    # Putting a game into words is rare beside playing it, so those modules load on first use. They get a copy,
    # since they ask many questions, and another thread may be playing on.

    def prompt(self, *, language: str | Voice = "en") -> "Prompt":
        """The present decision, for a front-end that knows no rules. It holds only what the deciding seat knows."""
        from shipadventure.narration.prompt import prompt

        return cast("Prompt", self._voice(language).worded(prompt(self.copy())))

    def log(self, seat: str | None, start: int = 0, *, language: str | Voice = "en") -> "list[LogEntry]":
        """What each event from `start` on caused, as far as the seat knows. None is the referee."""
        from shipadventure.narration.log import log

        return self._voice(language).worded(log(self.copy(), seat, arguments.whole("start", start)))

    def marches(
        self, start: str, ships: int | None = None, crews: int | None = None, *, language: str | Voice = "en"
    ) -> "list[March]":
        """Where so many ships and crews can go from a cell in this turn's orders; with neither, where any group can."""
        from shipadventure.narration.marches import marches

        arguments.instance("start", start, str)
        self._rulebook.board.index(start := start.lower())
        group = arguments.whole("ships", ships or 0, 0), arguments.whole("crews", crews or 0, 0)
        return marches(self.copy(), start, None if ships is None and crews is None else group, self._voice(language))

    def standings(self) -> "dict[str, Standing]":
        """In Conquest, each seat's income, points and whole areas. Empty in Treasure Map."""
        from shipadventure.narration.results import standings

        return standings(self.copy())

    def recap(self, seat: str | None, start: int | None = None, *, language: str | Voice = "en") -> "Recap":
        """What the seat has lost and gained since its last move, or since event `start` if that came earlier."""
        from shipadventure.narration.news.recap import recap

        earliest = None if start is None else arguments.whole("start", start, 0)
        return recap(self._seen_by(seat), seat, self._voice(language), earliest)

    def threats(self, seat: str, *, language: str | Voice = "en") -> "list[Threat]":
        """Where each rival and pirate can strike the seat next."""
        from shipadventure.narration.news.threats import threats

        return threats(self.view(seat), seat, self._voice(language))

    def alarms(self, seat: str | None, *, language: str | Voice = "en") -> "list[Alarm]":
        """How the game may soon end, the last chances first."""
        from shipadventure.narration.news.alarms import alarms

        return alarms(self._seen_by(seat), seat, self._voice(language))

    def epilogue(self, *, language: str | Voice = "en") -> "Epilogue":
        """Where the seats stand, and the turning points of the game so far."""
        from shipadventure.narration.news.epilogue import epilogue

        return epilogue(self.copy(), self._voice(language))

    def rules(self, *, language: str | Voice = "en") -> "Primer":
        """The goal, the legend, the rules in short and the cards, with the values of this game's components."""
        from shipadventure.narration.primer import primer

        return primer(self.name, self.components, self._voice(language))

    def diagram(self, seat: str | None = None, *, language: str | Voice = "en") -> str:
        from shipadventure.narration.board_view import diagram

        return diagram(self.copy(), seat, self._voice(language))

    def svg(self, seat: str | None = None, *, language: str | Voice = "en") -> str:
        from shipadventure.narration.picture import svg

        return svg(self.copy(), seat, self._voice(language))

    def why_illegal(self, event: str, *, language: str | Voice = "en") -> str:
        """Why an event that is not legal now is not, with the rule's number."""
        return self._voice(language).say(self._why_illegal(event))

    def refusal(self, event: str, *, language: str | Voice = "en") -> "Refusal | None":
        """The same with its fact, or None if the event is legal."""
        try:
            self.copy().play(event)
        except IllegalEventError:
            return cast("Refusal", self._voice(language).worded({"facts": {"text": self._why_illegal(event.strip())}}))
        return None

    def _why_illegal(self, event: str) -> Fact:
        from shipadventure.narration.refusal import why_illegal

        return why_illegal(self.copy(), event)

    def _seen_by(self, seat: str | None) -> BareGame:
        return self.copy() if seat is None else self.view(seat)

    def _voice(self, language: str | Voice) -> Voice:
        return voice_of(language).at(self.components)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Game {self.name} seats={self.seats} round={self.round} turn={self.turn}>"

    def __reduce__(self) -> tuple[Any, ...]:
        dice = "" if self._dice is None else f"dice{' ' if self._starts_from_state else '='}{self._dice}"
        return _unpickle, (" ".join([self._start_text(None), dice, "moves", *self.events()]), self.components)
