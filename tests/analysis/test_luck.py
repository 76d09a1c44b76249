import random
import statistics
import zlib

import pytest
from support.played_games import moments, quick_game
from support.positions import player, treasure

from shipadventure.analysis.luck import event_luck, game_luck
from shipadventure.arena.statistics.correction import Correction
from shipadventure.search.searcher import Searcher


def nonsense(game):
    """Favours red, does not sum to one, and jumps about with every detail of the position."""
    noise = zlib.crc32(repr(game.state()).encode()) / 2**32
    return {seat: 3 * noise + (seat == "r") for seat in game.seats}


def after(game, event):
    later = game.copy()
    later.play(event)
    return later


@pytest.mark.parametrize(
    ("setup", "kinds"),
    [("seats=rb", {"spin", "token", "die", "eldorado"}), ("game=conquest seats=rby limit=5", {"spin", "roll"})],
)
def test_luck_has_a_mean_of_exactly_zero_under_a_bad_evaluator(setup, kinds):
    checked = set()
    for position, _ in moments(quick_game(setup)):
        if position.turn == "chance" and position.decision not in checked:
            lucks = {outcome: event_luck(position, outcome, nonsense)["r"] for outcome in position.chances()}
            assert sum(chance * lucks[each] for each, chance in position.chances().items()) == pytest.approx(0)
            if max(lucks.values()) > 0.01:
                checked.add(position.decision)
    assert checked >= kinds


def test_a_contest_is_valued_as_if_every_throw_were_played_out():
    game = treasure("c4", r=player("c3", cutlass=1), b=player("c4", gold=9))
    value = Searcher().winprob
    mean = sum(chance * value(after(game, roll))["r"] for roll, chance in game.chances().items())
    for roll in game.legal():
        assert event_luck(game, roll, value)["r"] == pytest.approx(value(after(game, roll))["r"] - mean, abs=1e-6)
    assert event_luck(game, "roll:7-2", value)["r"] > 0 > event_luck(game, "roll:2-7", value)["r"]


def test_an_untold_token_has_no_luck():
    game = treasure("b4/a5", r=player("b4"))
    assert event_luck(game, "token:?", nonsense) == {"r": 0, "b": 0}


def test_luck_averages_zero_over_games():
    value = Searcher().winprob
    lucks = [game_luck(quick_game("seats=rb", number), value)["r"] for number in range(1, 61)]
    error = statistics.stdev(lucks) / len(lucks) ** 0.5
    assert abs(statistics.fmean(lucks)) < 3.5 * error


def corrected(sets):
    correction = Correction()
    for score, luck in sets:
        correction.add(score, luck)
    return correction.result()


def test_the_correction_is_unbiased_even_in_a_short_match():
    """Over every match of three sets, with a skewed luck that partly misleads."""
    outcomes = [(0.1, 1.0, 1.8), (0.5, 1.0, -0.3), (0.4, 0.0, -0.075)]  # chance, score, luck
    mean = 0
    for match in [(a, b, c) for a in outcomes for b in outcomes for c in outcomes]:
        correction = Correction()
        for _, score, luck in match:
            correction.add(score, luck)
        mean += match[0][0] * match[1][0] * match[2][0] * correction.corrected.value
    assert mean == pytest.approx(0.6)


def test_telling_luck_narrows_the_interval_and_useless_luck_does_not_widen_it():
    lots = random.Random(1)
    draws = [(lots.gauss(0, 0.2), lots.gauss(0, 0.1), lots.gauss(0, 0.5)) for _ in range(3000)]
    telling = corrected((0.5 + luck + rest, luck) for luck, rest, _ in draws)
    useless = corrected((0.5 + luck + rest, noise) for luck, rest, noise in draws)
    assert telling.narrower == pytest.approx(1 - 0.1 / 0.05**0.5, abs=0.02)
    assert useless.narrower == pytest.approx(0, abs=0.01)
    assert corrected([(1, 0.3), (1, -0.2)]) is None
