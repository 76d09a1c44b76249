"""The luck-corrected sequential test keeps its error rates, by simulation."""

import numpy as np
import pytest
from scipy.stats import binom

from shipadventure.arena.rehearsal import Sample, rehearse
from shipadventure.arena.settings import Sprt
from shipadventure.arena.statistics.correction import Correction
from shipadventure.arena.statistics.sprt import judge, judge_less_luck
from shipadventure.arena.statistics.strength import expected_score

RUNS = 500


def sample(seats, explained):
    """Sets of even games, in which the luck that the evaluator sees is this share of the result."""
    generator = np.random.default_rng(seats)
    wins = generator.random((2000, seats)) < 1 / seats
    luck = explained * (wins - 1 / seats) + (1 - explained) * generator.normal(0, 0.3, wins.shape)
    return Sample(seats, np.stack([wins.mean(axis=1), luck.mean(axis=1)], axis=1))


@pytest.mark.parametrize(("seats", "explained"), [(2, 0), (2, 0.5), (4, 0.5)])
def test_it_errs_no_more_than_it_says_with_a_good_evaluator_or_a_useless_one(seats, explained):
    test, sets = Sprt(elo0=0, elo1=60, less_luck=True), sample(seats, explained)
    false_gains, _ = rehearse(sets, test, 0, RUNS, seed=1)
    true_gains, _ = rehearse(sets, test, 60, RUNS, seed=2)
    most = binom.ppf(0.99, RUNS, 0.05) / RUNS
    assert 0.01 < false_gains <= most
    assert 0.01 < 1 - true_gains <= most


def test_it_needs_fewer_games_where_luck_explains_the_results():
    raw, corrected = (
        rehearse(sample(2, 0.5), Sprt(elo0=0, elo1=60, less_luck=less_luck), 60, 40, seed=1)[1]
        for less_luck in (False, True)
    )
    assert corrected < 0.6 * raw


def test_the_simulated_sets_have_the_hypothesis_score_and_no_luck():
    sets = sample(4, 0.5)
    assert sets.weights(50) @ sets.sets == pytest.approx([expected_score(50, 4), 0], abs=1e-4)


@pytest.mark.parametrize("model", ["logistic", "normalised"])
def test_without_luck_it_agrees_with_the_pentanomial_test(model):
    counts, scores, test = {0: 200, 0.5: 520, 1: 280}, Correction(), Sprt(elo0=0, elo1=10, model=model)
    for score, count in counts.items():
        for _ in range(count):
            scores.add(score, 0)
    assert judge_less_luck(test, scores).llr == pytest.approx(judge(test, counts).llr, rel=0.02)


def test_a_few_equal_sets_do_not_end_it():
    scores = Correction()
    for _ in range(5):
        scores.add(1, 0)
    assert judge_less_luck(Sprt(elo0=0, elo1=30), scores).verdict == "undecided"
