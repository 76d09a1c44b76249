"""A dealt board, and the random choices that both games' recipes make on it."""

from collections.abc import Iterable
from typing import Any, TypeVar

from shipadventure.engine._random import Generator
from shipadventure.engine.board import Board
from shipadventure.narration.game import Game

_Item = TypeVar("_Item")
OPEN_SEA = ".~x"


class UnsuitableError(Exception):
    """This seed gives no position of the kind that is wanted."""


class Scenery:
    """`state` starts as that of a new game; a recipe then edits it. Its own generator makes seeds last for ever."""

    def __init__(self, setup: str, seed: int) -> None:
        self.state: dict[str, Any] = Game(f"{setup} deal={seed}").state()
        self.board = Board(self.state["board"])
        self.seats: str = self.state["seats"]
        self._generator = Generator(seed)
        self.own, self.rival = [*self._generator.shuffled(self.seats), ""][:2]

    def pick(self, options: Iterable[_Item]) -> _Item:
        shuffled = self._generator.shuffled(options)
        if not shuffled:
            raise UnsuitableError
        return shuffled[0]

    def start_turn(self, *, moves_last: bool, more_rounds: int = 0) -> None:
        """The solver is about to start its turn, and the round limit is near."""
        round_number = self.pick(range(8, 30))
        first = self.rival if moves_last and self.rival else self.own
        self.state |= {"round": round_number, "limit": round_number + more_rounds, "first": first, "turn": self.own}

    def kind(self, cell: str) -> str:
        return self.board.cells[self.board.index(cell)]

    def cells(self, kinds: str) -> list[str]:
        """In reading order."""
        return [self.board.name(index) for index, kind in enumerate(self.board.cells) if kind in kinds]

    def around(self, cell: str, radius: int, kinds: str) -> list[str]:
        near = {self.board.index(cell)}
        for _ in range(radius):
            near |= {neighbour for index in near for neighbour in self.board.neighbours(index)}
        return [other for other in self.cells(kinds) if self.board.index(other) in near]

    def cards(self, *names: str) -> dict[str, int]:
        """Each of these cards with even chance."""
        return {name: 1 for name in names if self.pick((False, True))}
