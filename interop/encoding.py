"""Both games as numbers: the one action numbering and observation encoder behind every adapter."""

from itertools import accumulate
from math import prod
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.board import CITIES, PER_BOX
from shipadventure.engine.encoding._actions import Numbering
from shipadventure.engine.encoding._observation import ConquestObserver, TreasureObserver
from shipadventure.engine.setup_line import MAX_LIMIT, gifts
from shipadventure.engine.state_object import Result
from shipadventure.narration.game import Game

__all__ = ["VERSION", "Encoding"]

VERSION = 1
"""A model trained on one version's numbers works with every release that has that version."""


class Encoding:
    """Actions and observations for every game with the name, board size and components of `game`."""

    def __init__(self, game: Game) -> None:
        self._example = game.at(0)
        self._rulebook = game._rulebook  # the last one that was found to fit
        most_gold = _most_gold(game)
        self._numbering = Numbering(game, most_gold)
        self._observer = (TreasureObserver if game.name == "treasure" else ConquestObserver)(game, most_gold)
        self.num_actions = self._numbering.count
        self.num_chance_outcomes = self._numbering.chance_count
        """The actions below this number are the outcomes of chance."""
        self.blocks = self._numbering.blocks
        """The actions of each kind of event."""
        self.observation_size = self._observer.size
        self.shapes = {name: shape for name, (shape, _) in self._observer.parts.items()}
        """The parts of an observation, in their order."""

    def action(self, event: str) -> int:
        return self._numbering.action(str(event))  # numpy has a string type of its own

    def event(self, action: int) -> str:
        return self._numbering.event(action)

    def legal_actions(self, game: Game) -> list[int]:
        """The actions of `game.legal()`, ascending."""
        return self._numbering.legal(self._fitting(game))

    def action_mask(self, game: Game) -> NDArray[np.int8]:
        """1 for each legal action, and 0 for the rest."""
        return np.frombuffer(self._numbering.mask(self._fitting(game)), np.int8)

    def observe(self, game: Game, seat: str) -> NDArray[np.float32]:
        """What the seat knows of the present position, as a new flat array."""
        return np.frombuffer(self._observer.observe(self._fitting(game), seat), np.float32)

    def split(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The named parts of an observation, or of a batch of them, without copying."""
        if observation.shape[-1:] != (self.observation_size,):
            raise ValueError(f"an observation has {self.observation_size} numbers, not the shape {observation.shape}")
        parts = np.split(observation, list(accumulate(map(prod, self.shapes.values())))[:-1], axis=-1)
        return {
            name: part.reshape(observation.shape[:-1] + shape)
            for (name, shape), part in zip(self.shapes.items(), parts, strict=True)
        }

    def highest(self) -> NDArray[np.float32]:
        """For each number of an observation, a bound that no game passes. The least value is always 0."""
        shapes, bounds = zip(*self._observer.parts.values(), strict=True)
        return np.repeat(np.array(bounds, np.float32), list(map(prod, shapes)))

    def _fitting(self, game: Game) -> Game:
        """The compiled code trusts the sizes that it was made for."""
        if game._rulebook is not self._rulebook:
            ours = self._example
            if (game.name, len(game.board), game.components) != (ours.name, len(ours.board), ours.components):
                raise ValueError("this encoding was made for another game, board size or set of components")
            self._rulebook = game._rulebook
        return game

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self._example,)


def payoffs(seats: str, result: Result | None) -> list[float]:
    """For each seat: 1 for a win alone, and 0 until the end. They sum to 0, but for a solo game's 1 or -1."""
    if result is None:
        return [0.0] * len(seats)
    winners = result["winners"]
    if len(seats) == 1:
        return [1.0 if winners else -1.0]
    return [((seat in winners) * len(seats) / len(winners) - 1) / (len(seats) - 1) for seat in seats]


def _most_gold(game: Game) -> int:
    """More than anyone can own, whatever the round limit."""
    handicaps = sum(int(amount) for _, amount in gifts("gold", game._rulebook.setup.gold))
    if game.name == "conquest":
        points = sum(map(game.board.count, "Tx" + CITIES))
        return 2 * points * MAX_LIMIT + handicaps
    rules, best_face = game.components.treasure, max(game.components.die)
    by_level = (PER_BOX["T"] * level.dice * best_face + level.galleon_bounty for level in rules.levels)
    return rules.galleon_steps * MAX_LIMIT + sum(by_level) + handicaps
