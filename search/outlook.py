"""One decision as a player below full skill sees it. Each game says what its fights, temptations and follies are."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from shipadventure.narration.game import Game
from shipadventure.search._workspace import Workspace

MOST_IDEAS = 160


class Idea(NamedTuple):
    """An event, or in Conquest the steps of a mission, with the heuristic's score."""

    events: tuple[str, ...]
    score: float

    @property
    def event(self) -> str:
        return self.events[0]


class Overlooked(NamedTuple):
    gold: bool = False
    """Its own, so that it neither buys nor goes shopping."""
    weapons: bool = False
    """Those on sale: the cards with a bonus."""
    threats: bool = False
    """The rivals' cards, and whoever is coming for it."""


class Fight(NamedTuple):
    chance: Fraction
    """To win it, and those that it leads to in this turn."""
    is_with_rival: bool


class Outlook(ABC):
    def __init__(self, workspace: Workspace, view: Game) -> None:
        self.workspace, self.view, self.seat = workspace, view, view.turn or ""
        self._verdicts: dict[Idea, bool] = {}

    @cached_property
    def state(self) -> dict[str, Any]:
        return self.view.state(self.seat)

    def makes_sense(self, idea: Idea) -> bool:
        if idea not in self._verdicts:
            self._verdicts[idea] = not self._is_folly(idea)
        return self._verdicts[idea]

    def preferring(self, ideas: list[Idea], appeals: Callable[[Idea], object]) -> list[Idea]:
        """Those that appeal, or all if none of those makes sense."""
        kept = [idea for idea in ideas if appeals(idea)]
        return kept if any(map(self.makes_sense, kept)) else ideas

    @abstractmethod
    def ideas(self, overlooked: Overlooked) -> list[Idea]:
        """The best first."""

    @abstractmethod
    def fight(self, idea: Idea) -> Fight | None:
        """The one that the idea starts or accepts."""

    @abstractmethod
    def is_irresistible(self, idea: Idea) -> bool:
        """Whether no fault or habit keeps anybody from it."""

    @abstractmethod
    def greedy(self, ideas: list[Idea]) -> list[Idea]:
        """Those that are left for a player who wants something now."""

    @abstractmethod
    def short_sighted(self, ideas: list[Idea]) -> list[Idea]:
        """Those that are left for a player who does not see all that a turn could do."""

    @abstractmethod
    def _is_folly(self, idea: Idea) -> bool:
        """Whether even a beginner sees that it is wrong."""
