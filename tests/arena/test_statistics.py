import math
from collections import Counter

import numpy as np
import pytest

from shipadventure.arena.settings import MAX_SPRT_ELO, SPRT_MODELS, Sprt
from shipadventure.arena.statistics.ratings import SetResult, ratings
from shipadventure.arena.statistics.sprt import judge, log_likelihood_ratio
from shipadventure.arena.statistics.strength import elo, expected_score, strength


def pairs(counts):
    return {quarters / 4: count for quarters, count in enumerate(counts)}


# The expected values in the next two tests are those published in fastchess's tests.
@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({1.0: 136, 0.0: 96, 0.5: 111}, (40.70, 30.43, 0.9960)),
        (pairs([332, 433, 498, 333, 334]), (-8.64, 10.33, 0.0505)),
    ],
)
def test_published_elo(counts, expected):
    found = strength(counts)
    assert (found.elo, found.elo_error, found.los) == pytest.approx(expected, rel=0.002)


@pytest.mark.parametrize(
    ("counts", "model", "bounds", "llr", "verdict"),
    [
        ([365, 16618, 36229, 16974, 390], "normalised", (0, 2), 2.25, "undecided"),
        ([223, 9863, 21279, 10037, 246], "logistic", (0.5, 2.5), -3.07, "worse"),
        ([0, 0, 0, 0, 5550], "normalised", (0, 5), 111.82, "better"),
    ],
)
def test_published_llr(counts, model, bounds, llr, verdict):
    state = judge(Sprt(elo0=bounds[0], elo1=bounds[1], model=model), pairs(counts))
    assert state.llr == pytest.approx(llr, rel=0.005)
    assert state.verdict == verdict
    assert state.llr_bounds == pytest.approx((-2.944, 2.944), abs=0.001)


def test_normalised_elo_of_pairs():
    # The mean is 0.75 and the variance 1/16.
    assert strength(pairs([0, 0, 5, 0, 5])).normalised_elo == pytest.approx(
        0.25 / math.sqrt(2 / 16) * 800 / math.log(10)
    )


def test_equal_results_do_not_claim_certainty():
    sweep = strength(pairs([0, 0, 0, 0, 10]))
    assert (sweep.elo, sweep.elo_error, sweep.elo_interval[1]) == (None, None, None)
    assert sweep.score_interval == pytest.approx((0.6915, 1), abs=1e-4)
    assert 0.999 < sweep.los < 1
    level = strength(pairs([0, 0, 10, 0, 0]))
    assert (level.elo, level.los) == (0, 0.5)
    assert level.elo_error > 100


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_an_even_share_is_no_elo(seats):
    assert elo(1 / seats, seats) == pytest.approx(0, abs=1e-9)
    assert elo(expected_score(120, seats), seats) == pytest.approx(120)


@pytest.mark.parametrize("model", SPRT_MODELS)
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("bounds", [(0, 10), (-MAX_SPRT_ELO, MAX_SPRT_ELO), (100, 300), (-300, 0)])
def test_llr_is_finite_and_has_the_right_sign_at_the_extremes(model, seats, bounds):
    test = Sprt(elo0=bounds[0], elo1=bounds[1], model=model)
    for sets in (1, 100_000):
        assert 0 < log_likelihood_ratio(test, {1.0: sets}, seats) < math.inf
        assert -math.inf < log_likelihood_ratio(test, {0.0: sets}, seats) < 0
        assert math.isfinite(log_likelihood_ratio(test, {1 / seats: sets}, seats))


@pytest.mark.parametrize("seats", [2, 4])
def test_the_sequential_test_keeps_its_error_rate(seats):
    generator, test = np.random.default_rng(1), Sprt(elo0=0, elo1=100)
    verdicts = Counter()
    for _ in range(100):
        counts = Counter()
        while (verdict := judge(test, counts, seats).verdict) == "undecided":
            counts[generator.binomial(seats, 1 / seats) / seats] += 1
        verdicts[verdict] += 1
    assert verdicts["better"] <= 11


def test_rating_intervals_cover_the_truth():
    generator, truth = np.random.default_rng(1), np.array([150, 50, -50, -150])
    chances = 10 ** (truth / 400) / sum(10 ** (truth / 400))
    covered = []
    for _ in range(100):
        sets = generator.multinomial(4, chances, size=60)
        rated = ratings(Counter(SetResult((0, 1, 2, 3), (1, 1, 1, 1), tuple(points)) for points in sets))
        covered += [rated[entrant].interval[0] < elo < rated[entrant].interval[1] for entrant, elo in enumerate(truth)]
    assert 0.91 < np.mean(covered) < 0.99


def test_ratings_agree_with_elo_for_one_against_three():
    rated = ratings({SetResult((0, 1), (1, 3), (1, 3)): 500, SetResult((0, 1), (1, 3), (3, 1)): 500})
    direct = strength({0.25: 500, 0.75: 500}, seats=4)
    assert rated[0].elo - rated[1].elo == pytest.approx(direct.elo, rel=0.01)
    assert rated[0].interval[1] - rated[0].interval[0] == pytest.approx(direct.elo_error, rel=0.01)


def test_a_sweep_has_finite_ratings_and_wide_intervals():
    rated = ratings({SetResult((0, 1, 2), (1, 1, 1), (3, 0, 0)): 20})
    assert 200 < rated[0].elo < 1000
    assert rated[0].interval[1] - rated[0].elo > 200
