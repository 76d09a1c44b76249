"""The sequential test: a generalised log-likelihood ratio over the results of whole sets.

Under each hypothesis, the results are given the most likely distribution that has that hypothesis's Elo.
With two seats, a set is a pair and has five results, which makes this the pentanomial test.

Luck-corrected scores can have any value, so they are given the most likely normal distribution instead.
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
_MAX_REFITS = 200
_IMAGINED_SETS = 1
"""With the spread of evenly matched games, so that a few sets that happen to agree cannot end a test."""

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


def judge_less_luck(test: Sprt, scores: Correction, seats: int = 2) -> SprtState:
    """The hypotheses are those of the raw test, since the corrected score has the same expectation."""
    if test.model == LOGISTIC:
        null, other = (expected_score(elo, seats) for elo in (test.elo0, test.elo1))
    else:
        spread = math.sqrt(seats * _variance(scores.raw, seats))
        null, other = (1 / seats + elo / (2 * ELO_PER_LOGIT) * spread for elo in (test.elo0, test.elo1))
    mean, variance = scores.corrected.value, _variance(scores.corrected, seats)
    ratio = (variance + (mean - null) ** 2) / (variance + (mean - other) ** 2)
    return _state(test, scores.corrected.draws / 2 * math.log(ratio))


def _variance(scores: Mean, seats: int) -> float:
    imagined = _IMAGINED_SETS * (seats - 1) / seats**3
    return ((scores.error * scores.draws) ** 2 + imagined) / (scores.draws + _IMAGINED_SETS)


def _state(test: Sprt, llr: float) -> SprtState:
    lower, upper = math.log(test.beta / (1 - test.alpha)), math.log((1 - test.beta) / test.alpha)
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
