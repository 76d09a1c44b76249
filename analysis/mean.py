"""A mean with its error, over independent draws such as games or sets."""

import math
from collections.abc import Iterable, Sequence
from statistics import NormalDist, stdev

import msgspec

Z95 = NormalDist().inv_cdf(0.975)
_ROUNDING = 1e-13


class Mean:
    """A draw may hold several observations, which are then not independent. This is the ratio estimator."""

    def __init__(self) -> None:
        self.draws = self.count = self._total = 0.0
        self._totals_squared = self._products = self._counts_squared = 0.0

    def add(self, total: float, count: float = 1, *, times: float = 1) -> None:
        """A draw of `count` observations that add up to `total`."""
        self.draws += times * (count > 0)
        self.count += times * count
        self._total += times * total
        self._totals_squared += times * total * total
        self._products += times * total * count
        self._counts_squared += times * count * count

    @property
    def value(self) -> float:
        return self._total / self.count

    @property
    def error(self) -> float:
        """The standard error, √Σ(total − mean × count)² / Σcount. It is exactly 0 if all draws agree."""
        squares = self._totals_squared - 2 * self.value * self._products + self.value**2 * self._counts_squared
        return math.sqrt(squares) / self.count if squares > _ROUNDING * self._totals_squared else 0.0


class Estimate(msgspec.Struct, frozen=True, kw_only=True):
    mean: float
    error: float | None
    """Half the width of the 95% interval. None if all the observations come from one game."""

    def as_percent(self, sign: str = "") -> str:
        return f"{self.mean:{sign}.1%}" + ("" if self.error is None else f" ± {self.error:.1%}")


def mean_over_games(games: Iterable[Sequence[float]]) -> Estimate:
    """The mean of all observations. Its interval takes each game as one draw."""
    mean = Mean()
    for game in games:
        mean.add(sum(game), len(game))
    error = Z95 * mean.error * math.sqrt(mean.draws / (mean.draws - 1)) if mean.draws > 1 else None
    return Estimate(mean=mean.value, error=error)


def margin(values: Sequence[float]) -> float | None:
    """Half the width of the 95% interval of their mean."""
    return Z95 * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def small_sample_margin(values: Sequence[float]) -> float | None:
    """The same by Student's t, for a handful of values."""
    from scipy.special import stdtrit

    wide = margin(values)
    return None if wide is None else wide * float(stdtrit(len(values) - 1, 0.975)) / Z95
