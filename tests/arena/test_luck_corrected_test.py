"""The sequential tests keep their error rates, by simulation."""

from functools import partial

import pytest
from scipy.stats import binom
from support.rehearsal import open_games, rare_disasters, rare_sweeps, rehearse

from shipadventure.arena.settings import Sprt
from shipadventure.arena.statistics.sprt import LessLuckTest, judge

RUNS = 500
MOST = binom.ppf(0.99, RUNS, 0.05) / RUNS


@pytest.mark.parametrize(("seats", "explained", "elo"), [(2, 0, 60), (2, 0.5, 60), (4, 0.5, 30)])
def test_it_errs_about_as_it_says_with_a_good_evaluator_or_a_useless_one(seats, explained, elo):
    test, sets = Sprt(elo0=0, elo1=elo, less_luck=True), partial(open_games, explained=explained)
    assert 0.01 < rehearse(sets, test, 0, RUNS, seats)[0] <= MOST
    assert 0.01 < 1 - rehearse(sets, test, elo, RUNS, seats, seed=2)[0] <= MOST


def test_it_errs_no_more_with_bounds_so_wide_that_its_stakes_are_held_down():
    test, sets = Sprt(elo0=0, elo1=60, less_luck=True), partial(open_games, explained=0.5)
    assert rehearse(sets, test, 0, RUNS, seats=4)[0] <= MOST
    assert 1 - rehearse(sets, test, 60, RUNS, seats=4, seed=2)[0] <= MOST


@pytest.mark.parametrize(
    ("sets", "elo"), [(partial(rare_sweeps, swept=0.04), 10), (partial(rare_disasters, lost=0.02), 0)]
)
def test_it_errs_no_more_where_rare_sweeps_decide_the_score(sets, elo):
    better, _ = rehearse(sets, Sprt(elo0=0, elo1=10, less_luck=True), elo, RUNS)
    assert (1 - better if elo else better) <= MOST


def test_it_ends_when_the_truth_lies_between_its_hypotheses():
    better, games = rehearse(partial(rare_sweeps, swept=0.04), Sprt(elo0=0, elo1=10, less_luck=True), 5, 50)
    assert 0.3 < better < 0.7
    assert games < 2000


def test_the_raw_test_keeps_its_rate_where_rare_sweeps_are_the_whole_lead():
    better, _ = rehearse(partial(rare_sweeps, swept=0), Sprt(elo0=0, elo1=60), 60, 4000)
    assert 1 - better <= 0.05


def test_it_needs_fewer_games_where_luck_explains_the_results():
    raw, corrected = (
        rehearse(partial(open_games, explained=0.5), Sprt(elo0=0, elo1=60, less_luck=less_luck), 60, 40)[1]
        for less_luck in (False, True)
    )
    assert corrected < 0.6 * raw


@pytest.mark.parametrize("model", ["logistic", "normalised"])
def test_without_luck_it_agrees_with_the_pentanomial_test(model):
    test = Sprt(elo0=0, elo1=10, model=model)
    less_luck, block = LessLuckTest(test), [0.5, 1, 0.5, 0] * 5 + [0.5, 1, 0.5, 1, 0.5]
    *_, last = (less_luck.add(score, 0) for score in block * 40)
    assert last.llr == pytest.approx(judge(test, {0: 200, 0.5: 520, 1: 280}).llr, rel=0.02)


def test_a_few_equal_sets_do_not_end_it():
    less_luck = LessLuckTest(Sprt(elo0=0, elo1=30))
    assert {less_luck.add(1, 0).verdict for _ in range(5)} == {"undecided"}


@pytest.mark.parametrize("model", ["logistic", "normalised"])
@pytest.mark.parametrize("bounds", [(0, 10), (-1000, 1000), (100, 300)])
@pytest.mark.parametrize(("score", "luck", "verdict"), [(1, -2, "better"), (0, 2, "worse")])
def test_any_bounds_and_any_luck_give_a_verdict(model, bounds, score, luck, verdict):
    less_luck = LessLuckTest(Sprt(elo0=bounds[0], elo1=bounds[1], model=model))
    *_, last = (less_luck.add(score, luck) for _ in range(1000))
    assert last.verdict == verdict
