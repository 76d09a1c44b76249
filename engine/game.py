"""The `Game` class: either game, from its set-up to its result."""

import json
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Self

from shipadventure.engine import _walks
from shipadventure.engine._position import Position
from shipadventure.engine.components import Components, builtin_components
from shipadventure.engine.errors import SetupError, StateError
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import quoted
from shipadventure.engine.rulebooks import read_state, rulebook_for
from shipadventure.engine.setup_line import parse_number, parse_setup

if TYPE_CHECKING:
    from shipadventure.engine.narration.marches import March
    from shipadventure.engine.narration.primer import Primer
    from shipadventure.engine.narration.types import LogEntry, Prompt, Standing

_MOVES = re.compile(r"(?<!\S)moves(?!\S)", re.IGNORECASE)


class Game(Position):
    """A game of Treasure Map or Caribbean Conquest.

    `setup` is a set-up line, such as "game=treasure seats=rb deal=7". With `dice=N` in it the game throws its own
    dice; without, chance events are played like any other.
    """

    __slots__ = ()

    def __init__(self, setup: str = "", *, components: Components | None = None) -> None:
        self._start_from_setup(setup, components)
        self.play_all(())

    @classmethod
    def from_state(
        cls, state: str | Mapping[str, Any], *, dice: int | None = None, components: Components | None = None
    ) -> Self:
        """Starts from a state object, given as a mapping or as JSON."""
        game = cls.__new__(cls)
        game._start_from_state(state, None if dice is None else str(dice), components)
        game.play_all(())
        return game

    @classmethod
    def from_position(cls, text: str, *, components: Components | None = None) -> Self:
        """Reads what follows `position` in the protocol, which is also what `history` gives."""
        arguments.instance("text", text, str)
        kind, rest = [*text.split(maxsplit=1), "", ""][:2]
        kind = kind.lower()
        # A state's JSON may hold any word, but no word after it holds a brace.
        state_end = rest.rfind("}") + 1 if kind == "state" else 0
        start, moves = [*_MOVES.split(rest[state_end:], maxsplit=1), ""][:2]
        game = cls.__new__(cls)
        if kind == "state":
            game._start_from_state(rest[:state_end] or start, _dice_word(start) if state_end else None, components)
        elif kind == "fen" or (kind == "startpos" and not start.strip()):
            game._start_from_setup(start if kind == "fen" else "dice=1", components)
        else:
            raise SetupError(f"a position is startpos, fen SETUP or state JSON, and then moves; not {quoted(text)}")
        game.play_all(word[0] for word in re.finditer(r"\S+", moves))
        return game

    def _start_from_setup(self, line: str, components: Components | None) -> None:
        setup = parse_setup(line)
        super().__init__(rulebook_for(setup, _or_builtin(components)), None, setup.dice)

    def _start_from_state(
        self, state: str | Mapping[str, Any], dice: str | None, components: Components | None
    ) -> None:
        seed = None if dice is None else parse_number("dice", dice)
        super().__init__(*read_state(state, _or_builtin(components)), seed)

    @property
    def name(self) -> str:
        """Which game this is: "treasure" or "conquest"."""
        return self._rulebook.setup.game

    @property
    def seats(self) -> str:
        return self._rulebook.setup.seats

    @property
    def board(self) -> str:
        return self._rulebook.board.text

    @property
    def components(self) -> Components:
        return self._rulebook.components

    @property
    def setup(self) -> str | None:
        """The set-up line with its board, and without `deal` and `dice`. None if the game began from a state."""
        return None if self._starts_from_state else str(self._rulebook.setup)

    def chances(self) -> dict[str, Fraction]:
        """The chance of each outcome, in the order of `legal`. Empty unless chance is next."""
        weights = self._weights()
        total = sum(weights.values())
        return {outcome: Fraction(weights[outcome], total) for outcome in sorted(weights)}

    def history(self, seat: str | None = None) -> str:
        """What rebuilds this game after `position`, without its dice; with a seat, only what that seat knows."""
        game = self.copy()
        return " ".join([game._start_text(seat), "moves", *game.events(seat)])

    def _start_text(self, seat: str | None) -> str:
        if self._starts_from_state:
            return "state " + json.dumps(self._first_state(seat), separators=(",", ":"))
        return f"fen {self.setup}"

    def perft(self, depth: int, checkpoint: Callable[[], object] | None = None) -> dict[str, int]:
        """For each legal event, the sequences of `depth` events that start with it.

        `checkpoint` is called often, and may raise to end a count that takes too long.
        """
        arguments.function("checkpoint", checkpoint, optional=True)
        return _walks.perft(self, arguments.whole("depth", depth), checkpoint)

    # Putting a game into words is rare beside playing it, so those modules load on first use. They get a copy,
    # since they ask many questions, and another thread may be playing on.

    def prompt(self) -> "Prompt":
        """The present decision, for a front-end that knows no rules. It holds only what the deciding seat knows."""
        from shipadventure.engine.narration.prompt import prompt

        return prompt(self.copy())

    def log(self, seat: str | None, start: int = 0) -> "list[LogEntry]":
        """What each event from `start` on caused, as far as the seat knows. None is the referee."""
        from shipadventure.engine.narration.log import log

        return log(self.copy(), seat, arguments.whole("start", start))

    def marches(self, start: str, ships: int | None = None, crews: int | None = None) -> "list[March]":
        """Where so many ships and crews can go from a cell in this turn's orders; with neither, where any group can."""
        from shipadventure.engine.narration.marches import marches

        arguments.instance("start", start, str)
        self._rulebook.board.index(start := start.lower())
        group = arguments.whole("ships", ships or 0, 0), arguments.whole("crews", crews or 0, 0)
        return marches(self.copy(), start, None if ships is None and crews is None else group)

    def standings(self) -> "dict[str, Standing]":
        """In Conquest, each seat's income, points and whole areas. Empty in Treasure Map."""
        from shipadventure.engine.narration.standings import standings

        return standings(self.copy())

    def rules(self) -> "Primer":
        """The goal, the legend, the rules in short and the cards, with the values of this game's components."""
        from shipadventure.engine.narration.primer import primer

        return primer(self.name, self.components)

    def diagram(self, seat: str | None = None) -> str:
        from shipadventure.engine.narration.diagram import diagram

        return diagram(self.copy(), seat)

    def svg(self, seat: str | None = None) -> str:
        from shipadventure.engine.narration.picture import svg

        return svg(self.copy(), seat)

    def why_illegal(self, event: str) -> str:
        """Why an event that is not legal now is not, with the rule's number."""
        return self._why_illegal(event)

    def _why_illegal(self, event: str) -> str:
        from shipadventure.engine.narration.refusal import why_illegal

        return why_illegal(self.copy(), event)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Game {self.name} seats={self.seats} round={self.round} turn={self.turn}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        dice = "" if self._dice is None else f"dice{' ' if self._starts_from_state else '='}{self._dice}"
        return _unpickle, (" ".join([self._start_text(None), dice, "moves", *self.events()]), self.components)


def _or_builtin(components: Components | None) -> Components:
    if components is not None and not isinstance(components, Components):
        raise TypeError(f"components must be what load_components(path) gives, not {type(components).__name__}")
    return components or builtin_components()


def _dice_word(text: str) -> str | None:
    """The seed in what stands between a state and its moves."""
    words = text.split(maxsplit=2)
    if words and (len(words) != 2 or words[0].lower() != "dice"):
        raise StateError(f"only dice N and moves may follow the state, not {quoted(text.strip())}")
    return words[1] if words else None


def _unpickle(position: str, components: Components) -> Game:
    return Game.from_position(position, components=components)
