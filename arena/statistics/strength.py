"""Score, Elo and likelihood of superiority, from independent results such as the mean scores of sets."""

import math
from collections.abc import Mapping
from statistics import NormalDist

import msgspec

from shipadventure.analysis.mean import Z95, Mean

ELO_PER_LOGIT = 400 / math.log(10)

Counts = Mapping[float, float]
"""How often each score, from 0 to 1, came about."""


class Strength(msgspec.Struct, kw_only=True):
    """Intervals are at 95%. An Elo figure is None where it is infinite, as after a clean sweep."""

    score: float
    score_interval: tuple[float, float]
    elo: float | None
    elo_interval: tuple[float | None, float | None]
    elo_error: float | None
    """Half the width of `elo_interval`."""
    normalised_elo: float | None
    los: float
    """The likelihood of superiority, from 0 to 1."""


def strength(counts: Counts, seats: int = 2) -> Strength:
    """The strength of an engine that has one of the seats, against one that has all the others."""
    mean = mean_of(counts)
    score, total, error = mean.value, mean.draws, mean.error
    lead = score - 1 / seats
    low, high = score_interval(counts)
    elo_low, elo_high = elo(low, seats), elo(high, seats)
    return Strength(
        score=score,
        score_interval=(low, high),
        elo=elo(score, seats),
        elo_interval=(elo_low, elo_high),
        elo_error=None if elo_low is None or elo_high is None else (elo_high - elo_low) / 2,
        normalised_elo=lead / (error * math.sqrt(seats * total)) * 2 * ELO_PER_LOGIT if error else None,
        los=NormalDist().cdf(lead / error) if error else _sign_test(lead, total, seats),
    )


def mean_of(counts: Counts) -> Mean:
    mean = Mean()
    for score, count in counts.items():
        mean.add(score, times=count)
    return mean


def score_interval(counts: Counts) -> tuple[float, float]:
    mean = mean_of(counts)
    score, error = mean.value, Z95 * mean.error
    if not error:
        # Equal results show no spread, but do not prove that there is none. The exact binomial bound on the chance
        # of any other result takes the place of an interval of width 0.
        other = 1 - 0.025 ** (1 / mean.draws)
        return score * (1 - other), score + (1 - score) * other
    return max(0.0, score - error), min(1.0, score + error)


def elo(score: float, seats: int = 2) -> float | None:
    """Logistic Elo against an even share."""
    return ELO_PER_LOGIT * math.log(score * (seats - 1) / (1 - score)) if 0 < score < 1 else None


def expected_score(elo_difference: float, seats: int = 2) -> float:
    return 1 / (1 + (seats - 1) * math.exp(-elo_difference / ELO_PER_LOGIT))


def _sign_test(lead: float, total: float, seats: int) -> float:
    """The likelihood of superiority when every result was the same."""
    if math.isclose(lead, 0, abs_tol=1e-9):
        return 0.5
    return 1 - math.pow(1 / seats, total + 1) if lead > 0 else math.pow(1 - 1 / seats, total + 1)
