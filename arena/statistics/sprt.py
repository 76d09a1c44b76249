"""The sequential test: a generalised log-likelihood ratio over the results of whole sets.

Under each hypothesis, the results are given the most likely distribution that has that hypothesis's Elo.
With two seats, a set is a pair and has five results, which makes this the pentanomial test.

Luck-corrected scores can have any value, so `LessLuckTest` bets on them instead.
"""

import math
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq

from shipadventure.analysis.mean import Mean
from shipadventure.arena.settings import LOGISTIC, Sprt
from shipadventure.arena.statistics.correction import Correction
from shipadventure.arena.statistics.strength import ELO_PER_LOGIT, Counts, expected_score

EMPTY_COUNT = 0.001
_LEAST_SWEEPS = 0.5
"""Under logistic Elo, sweeps count for this much before any has come. With less, the test errs where they are rare."""
_MAX_REFITS = 200
_MOST_AT_STAKE = 0.9
_LEAST_KEPT = 0.01
_IMAGINED_SETS = 1
"""With the spread of evenly matched games. It sizes the first bets."""

Vector = NDArray[np.float64]


class SprtState(msgspec.Struct, kw_only=True):
    elo0: float
    elo1: float
    model: str
    less_luck: bool
    llr: float
    llr_bounds: tuple[float, float]
    verdict: Literal["better", "worse", "undecided"]


def judge(test: Sprt, counts: Counts, seats: int = 2) -> SprtState:
    return _state(test, log_likelihood_ratio(test, counts, seats) if counts else 0.0)


class LessLuckTest:
    """The same hypotheses, since the corrected score has the same expectation as the raw one.

    A gambler bets against each hypothesis on every set, at odds that are fair if it holds. However the scores are
    distributed, such a gambler's fortune grows k-fold with a chance of 1/k at most (Ville's inequality). The stakes
    are those that would make the fortune the likelihood ratio for normal scores, but never risk all on one sweep.
    """

    def __init__(self, test: Sprt, seats: int = 2) -> None:
        self._test, self._seats = test, seats
        self._scores = Correction()
        self._lowest, self._highest = 0.0, 1.0
        self._against_null = self._against_other = 0.0
        """The logarithms of the two fortunes."""

    def add(self, score: float, luck: float) -> SprtState:
        null, other = self._hypotheses()
        stake = (other - null) / (self._variance(self._scores.corrected) + (other - null) ** 2)
        # Rare sweeps can make both gamblers lose, and then neither would ever end the test. So both stake less.
        stake /= 1 + max(0, -self._against_null - self._against_other)
        corrected = self._scores.add(score, luck)
        self._against_null += _winnings(stake, corrected - null, null - self._lowest)
        self._against_other += _winnings(stake, other - corrected, self._highest - other)
        self._lowest, self._highest = min(self._lowest, corrected), max(self._highest, corrected)
        lower, upper = _bounds(self._test)
        is_ahead = self._against_null / upper > self._against_other / -lower
        return _state(self._test, max(self._against_null, 0) if is_ahead else -max(self._against_other, 0))

    def _hypotheses(self) -> list[float]:
        elos = self._test.elo0, self._test.elo1
        if self._test.model == LOGISTIC:
            return [expected_score(elo, self._seats) for elo in elos]
        spread = math.sqrt(self._seats * self._variance(self._scores.raw))
        return [1 / self._seats + elo / (2 * ELO_PER_LOGIT) * spread for elo in elos]

    def _variance(self, scores: Mean) -> float:
        squares = (scores.error * scores.draws) ** 2 if scores.draws else 0
        return (squares + _IMAGINED_SETS * (self._seats - 1) / self._seats**3) / (scores.draws + _IMAGINED_SETS)


def _winnings(stake: float, lead: float, worst_lag: float) -> float:
    """As a logarithm. A corrected score can lie beyond all earlier ones, and must not ruin the gambler even then."""
    stake = _MOST_AT_STAKE / worst_lag if stake * worst_lag > _MOST_AT_STAKE else stake
    return math.log(max(1 + stake * lead, _LEAST_KEPT))


def _bounds(test: Sprt) -> tuple[float, float]:
    return math.log(test.beta / (1 - test.alpha)), math.log((1 - test.beta) / test.alpha)


def _state(test: Sprt, llr: float) -> SprtState:
    lower, upper = _bounds(test)
    return SprtState(
        elo0=test.elo0,
        elo1=test.elo1,
        model=test.model,
        less_luck=test.less_luck,
        llr=llr,
        llr_bounds=(lower, upper),
        verdict="better" if llr >= upper else "worse" if llr <= lower else "undecided",
    )


def log_likelihood_ratio(test: Sprt, counts: Counts, seats: int = 2) -> float:
    possible = sorted({*counts, *(halves / (2 * seats) for halves in range(2 * seats + 1))})
    scores = np.array(possible)
    observed = np.array([counts.get(score) or EMPTY_COUNT for score in possible], dtype=float)
    if test.model == LOGISTIC:
        observed[[0, -1]] = np.maximum(observed[[0, -1]], _LEAST_SWEEPS * np.array([seats - 1, 1]) / seats)
    shares = observed / observed.sum()
    fit = _fit_logistic if test.model == LOGISTIC else _fit_normalised
    return float(observed @ np.log(fit(scores, shares, test.elo1, seats) / fit(scores, shares, test.elo0, seats)))


def _fit_logistic(scores: Vector, shares: Vector, elo: float, seats: int) -> Vector:
    return _nearest_with_zero_mean(scores - expected_score(elo, seats), shares)


def _fit_normalised(scores: Vector, shares: Vector, elo: float, seats: int) -> Vector:
    """The condition, lead = t × deviation, is not linear in the distribution: fit its tangent, again and again."""
    t = elo / (2 * ELO_PER_LOGIT) * math.sqrt(seats)

    def tangent(distribution: Vector) -> Vector:
        offsets = scores - distribution @ scores
        deviation = math.sqrt(distribution @ offsets**2)
        return np.asarray(scores - 1 / seats - t * deviation * (1 + (offsets / deviation) ** 2) / 2)

    # Sweeps alone can meet any such condition, which gives a start whose tangent can be met too.
    sweeps = brentq(lambda won: won - 1 / seats - t * math.sqrt(won * (1 - won)), 0, 1)
    fitted = np.array([1 - sweeps, *[0] * (len(scores) - 2), sweeps])
    values = tangent(fitted)
    for _ in range(_MAX_REFITS):
        step = _nearest_with_zero_mean(values, shares) - fitted
        while not (values := tangent(fitted + step)).min() < 0 < values.max():
            step /= 2
        fitted = fitted + step
        if np.all(np.abs(step) <= 1e-9 * fitted):
            break
    return fitted


def _nearest_with_zero_mean(values: Vector, shares: Vector) -> Vector:
    """The most likely distribution, given the observed `shares`, under which `values` has mean 0."""

    def reweighted(multiplier: float) -> Vector:
        return shares / (1 + multiplier * values)

    inside = 1 - 1e-14  # at either end, a probability would be infinite
    low, high = -inside / values.max(), -inside / values.min()
    return reweighted(brentq(lambda multiplier: float(reweighted(multiplier) @ values), low, high, xtol=1e-15))
