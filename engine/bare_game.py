"""Either game, from its set-up to its result, with no words."""

import json
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Self

from shipadventure.engine._position import Position
from shipadventure.engine.components import Components, builtin_components
from shipadventure.engine.errors import SetupError, StateError
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import quoted
from shipadventure.engine.rulebooks import read_state, rulebook_for
from shipadventure.engine.setup_line import parse_number, parse_setup
from shipadventure.engine.walks import _walks

_MOVES = re.compile(r"(?<!\S)moves(?!\S)", re.IGNORECASE)


class BareGame(Position):
    """`Game` adds the words. The narration that finds them is given one of these."""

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

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()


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
