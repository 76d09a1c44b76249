import tracemalloc

import pytest

from shipadventure.arena.schedule import Schedule
from shipadventure.arena.settings import Control, Entrant, Match
from shipadventure.arena.tally import MAX_MOMENTS, Tally
from shipadventure.records.format import Record, Result


def new_tally(names, setup):
    match = Match(entrants=[Entrant(name=name, control=Control(nodes=1)) for name in names], games=10**6, setup=setup)
    return Tally(match, Schedule(match))


def add(tally, game, winners):
    record = Record(version=1, setup="", events=[str(game)], result=Result(winners, "limit"))
    tally.add(tally.schedule.fixture(game), record, rounds=game % 7)


def test_only_whole_sets_are_scored_in_whatever_order_they_come():
    tally = new_tally("ab", "seats=rb")
    for game, winners in [(4, "rb"), (1, "r"), (5, "b"), (3, "r"), (2, "b")]:
        add(tally, game, winners)
    summary = tally.summary()
    assert (summary.games, summary.sets, summary.pairings[0].pentanomial) == (5, 2, [0, 0, 0, 1, 1])
    assert [(e.wins, e.draws, e.losses, e.score) for e in summary.engines] == [(3, 1, 1, 0.875), (1, 1, 3, 0.125)]
    assert summary.wins_by_seat == {"r": 2.5, "b": 2.5}


def test_one_against_three():
    tally = new_tally("ab", "seats=rbyg")
    for game, winners in enumerate(["r", "rbyg", "r", "b"], 1):  # the first entrant is red, green, yellow, blue
        add(tally, game, winners)
    summary = tally.summary()
    assert [engine.score for engine in summary.engines] == pytest.approx([2.25 / 4, 1.75 / 12])
    assert summary.pairings[0].elo == pytest.approx(234.5, abs=0.1)


def test_solo_win_rates():
    tally = new_tally("ab", "seats=y")
    for game, winners in enumerate(["y", "", "y", "y"], 1):
        add(tally, game, winners)
    summary = tally.summary()
    assert [(engine.score, engine.rating) for engine in summary.engines] == [(1, None), (0.5, None)]
    assert summary.pairings == []


def test_memory_stays_flat_from_1000_to_10000_games():
    tally = new_tally("ab", "seats=rb")
    for game in range(1, 10_001):
        if game == 1000:
            tracemalloc.start()
        add(tally, game, ["r", "b", "rb"][game % 3])
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert grown < 500_000  # the history of the plot, which is bounded, and 8 bytes a game to find repeats
    assert len(tally.history()) <= MAX_MOMENTS
    assert tally.history()[-1].games == 10_000


def test_each_entrants_luck_is_taken_from_its_score():
    tally = new_tally("ab", "seats=rb")
    for game, (winner, luck) in enumerate([("r", 0.4), ("b", -0.4), ("b", 0), ("r", 0)], 1):  # a is red, then blue
        record = Record(version=1, setup="", events=[], result=Result(winner, "limit"), luck={"r": luck, "b": -luck})
        tally.add(tally.schedule.fixture(game), record, rounds=1)
    first, second = tally.summary().engines
    assert (first.score, second.score) == (0.5, 0.5)
    assert (first.luck_corrected.score, second.luck_corrected.score) == pytest.approx((0.4, 0.6))
    assert first.luck_corrected.narrower == pytest.approx(0.2)


def test_the_first_mover_is_whom_the_first_spin_chose():
    tally = new_tally("ab", "seats=rb")
    for game, (spin, winners) in enumerate([("rr", "r"), ("yb", "b"), ("gr", "b"), ("bb", "rb")], 1):
        record = Record(version=1, setup="", events=[f"spin:{spin}", "spin:rr"], result=Result(winners, "limit"))
        tally.add(tally.schedule.fixture(game), record, rounds=1)
    assert tally.summary().first_mover_score == 2.5 / 4
