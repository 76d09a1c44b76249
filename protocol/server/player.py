"""The part of an engine that chooses events. The command loop does all the rest."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.option import Option
from shipadventure.search.limit import Limit
from shipadventure.search.report import Report

if TYPE_CHECKING:
    from shipadventure.analysis.analyst import Analyst
    from shipadventure.narration.game import Game


class Decision(NamedTuple):
    events: tuple[str, ...]
    report: Report | None = None
    """If the `info` lines that go with it are still to be printed."""


class Player(ABC):
    name: str
    author: str
    options: tuple[Option, ...] = ()

    @abstractmethod
    def decide(self, game: Game, limit: Limit, stop: threading.Event, *, whole_turn: bool) -> Decision:
        """Prints its `info` lines and gives events. `game` has passed `check`, and is the referee's view.

        A player may give less than the whole turn, and is then asked again.
        """

    def analyst(self, language: str) -> Analyst:
        """A player with no opinions of its own gives those of the built-in search."""
        from shipadventure.analysis.analyst import Analyst

        return Analyst(language=language)

    def check(self, game: Game) -> None:
        """Raises if there is nothing to search."""
        if game.turn in (None, "chance"):
            raise CommandError("chance is next" if game.turn else "the game is over", code="nothing-to-search")

    def set_option(self, name: str, value: str) -> None:  # noqa: B027
        """Gets one of its `options`, with a value that the option takes. If it raises, nothing may have changed."""

    def new_game(self) -> None:  # noqa: B027
        """Forgets earlier searches."""

    def prepare(self, game: Game) -> None:  # noqa: B027
        """Does the slow work for this board while no clock runs."""

    def evaluate(self, game: Game, seat: str | None) -> Iterable[str]:
        raise CommandError("this engine has no `eval`", code="unknown-command")

    def bench(self, stop: threading.Event) -> Iterable[str]:
        raise CommandError("this engine has no `bench`", code="unknown-command")
