"""Score, Elo and likelihood of superiority, from independent results such as the mean scores of sets."""

import math
from collections.abc import Mapping

import msgspec
from scipy.special import ndtr, ndtri

Z95 = float(ndtri(0.975))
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
    total, score, variance = moments(counts)
    lead = score - 1 / seats
    low, high = score_interval(counts)
    elo_low, elo_high = elo(low, seats), elo(high, seats)
    return Strength(
        score=score,
        score_interval=(low, high),
        elo=elo(score, seats),
        elo_interval=(elo_low, elo_high),
        elo_error=None if elo_low is None or elo_high is None else (elo_high - elo_low) / 2,
        normalised_elo=lead / math.sqrt(seats * variance) * 2 * ELO_PER_LOGIT if variance else None,
        los=float(ndtr(lead / math.sqrt(variance / total))) if variance else _sign_test(lead, total, seats),
    )


def moments(counts: Counts) -> tuple[float, float, float]:
    """The number of results, their mean and their variance."""
    total = sum(counts.values())
    seen = [score for score, count in counts.items() if count]
    if len(seen) == 1:
        return total, seen[0], 0.0  # exactly, which rounding would not give
    mean = sum(score * count for score, count in counts.items()) / total
    return total, mean, sum((score - mean) ** 2 * count for score, count in counts.items()) / total


def score_interval(counts: Counts) -> tuple[float, float]:
    total, score, variance = moments(counts)
    if not variance:
        # Equal results show no spread, but do not prove that there is none. The exact binomial bound on the chance
        # of any other result takes the place of an interval of width 0.
        other = 1 - 0.025 ** (1 / total)
        return score * (1 - other), score + (1 - score) * other
    error = Z95 * math.sqrt(variance / total)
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
