"""Means over observations that come several to a game, and so are not independent."""

import math
from collections.abc import Sequence

import msgspec

from shipadventure.arena.strength import Z95


class Estimate(msgspec.Struct, frozen=True, kw_only=True):
    mean: float
    error: float | None
    """Half the width of the 95% interval. None if all the observations come from one game."""

    def as_percent(self, sign: str = "") -> str:
        return f"{self.mean:{sign}.1%}" + ("" if self.error is None else f" ± {self.error:.1%}")


def mean_over_games(games: Sequence[Sequence[float]]) -> Estimate:
    """The mean of all observations. Its interval takes each game as one draw (the ratio estimator's variance)."""
    seen = [game for game in games if game]
    count = sum(map(len, seen))
    mean = sum(map(sum, seen)) / count
    if len(seen) == 1:
        return Estimate(mean=mean, error=None)
    squares = sum((sum(game) - mean * len(game)) ** 2 for game in seen)
    return Estimate(mean=mean, error=Z95 * math.sqrt(squares * len(seen) / (len(seen) - 1)) / count)
