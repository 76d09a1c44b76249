"""Ratings for any number of entrants and seats: each seat wins in proportion to 10^(rating / 400)."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from shipadventure.analysis.mean import Z95
from shipadventure.arena.statistics.strength import ELO_PER_LOGIT

PRIOR_SETS = 0.5
"""Each entrant's tables get this much of an imagined set in all, so that a clean sweep has a finite rating."""

Array = NDArray[np.float64]


class SetResult(NamedTuple):
    """The three fields run in parallel."""

    entrants: tuple[int, ...]
    seats: tuple[int, ...]
    """How many seats each held in a game."""
    points: tuple[float, ...]
    """Over the whole set. A game gives one point, which its winners share."""


class Rating(msgspec.Struct):
    elo: float
    """Against the mean of all entrants."""
    interval: tuple[float, float]


def ratings(results: Mapping[SetResult, int]) -> dict[int, Rating]:
    """The most likely ratings, by entrant. The intervals take sets, not games, as independent (a sandwich estimate)."""
    rated = sorted({entrant for result in results for entrant in result.entrants})
    if not rated:
        return {}
    rows = [*results.items(), *_prior(results)]
    weights = np.array([weight for _, weight in rows], dtype=float)
    log_seats = np.full((len(rows), len(rated)), -np.inf)
    points = np.zeros_like(log_seats)
    for row, (result, _) in enumerate(rows):
        columns = [rated.index(entrant) for entrant in result.entrants]
        log_seats[row, columns] = np.log(result.seats)
        points[row, columns] = result.points
    games = points.sum(axis=1, keepdims=True)

    def surprises(logits: Array) -> Array:
        return np.asarray(points - games * softmax(log_seats + logits, axis=1))

    def loss(logits: Array) -> float:
        log_chances = np.where(points > 0, log_softmax(log_seats + logits, axis=1), 0)
        return float(-weights @ (points * log_chances).sum(axis=1))

    def slope(logits: Array) -> Array:
        return np.asarray(-weights @ surprises(logits))

    logits = minimize(loss, np.zeros(len(rated)), jac=slope, method="BFGS").x
    logits -= logits.mean()
    chances = softmax(log_seats + logits, axis=1)
    expected = weights[:, None] * games * chances
    inverse_information = np.linalg.pinv(np.diag(expected.sum(axis=0)) - expected.T @ chances, rcond=1e-10)
    influence = surprises(logits) @ inverse_information
    errors = Z95 * ELO_PER_LOGIT * np.sqrt(weights @ influence**2)
    return {
        entrant: Rating(elo, (elo - error, elo + error))
        for entrant, elo, error in zip(rated, (ELO_PER_LOGIT * logits).tolist(), errors.tolist(), strict=True)
    }


def _prior(results: Mapping[SetResult, int]) -> list[tuple[SetResult, float]]:
    """For each kind of table, sets that its seats sweep in turn."""
    tables = sorted({(result.entrants, result.seats) for result in results})
    meetings = Counter(entrant for entrants, _ in tables for entrant in entrants)
    return [
        (
            SetResult(entrants, seats, tuple(float(sum(seats) * (entrant == sweeper)) for entrant in entrants)),
            PRIOR_SETS * held / sum(seats) / min(meetings[entrant] for entrant in entrants),
        )
        for entrants, seats in tables
        for sweeper, held in zip(entrants, seats, strict=True)
    ]
