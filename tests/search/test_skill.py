from itertools import pairwise
from statistics import fmean

import pytest
from support.played_games import moments, quick_game
from support.positions import army, conquest, player, treasure

from shipadventure.arena.sets import set_score
from shipadventure.bench.play.ladder import RANDOM
from shipadventure.bench.play.ladder import player as level
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.search.skill import FULL_SKILL, HANDICAPS

SETUPS = ("game=treasure seats=rb", "game=conquest seats=rb")
LIMIT = Limit(nodes=5000)


def first_level_moves(game):
    return {Searcher(skill=1, seed=seed, hash_mb=1).search(game, LIMIT).bestmove for seed in range(40)}


@pytest.mark.parametrize("name", HANDICAPS)
def test_each_level_searches_no_less_and_lapses_less(name):
    levels = HANDICAPS[name]
    assert list(levels) == list(range(1, FULL_SKILL))
    assert all(low.nodes <= high.nodes and low.lapse > high.lapse for low, high in pairwise(levels.values()))


@pytest.mark.parametrize("name", HANDICAPS)
def test_a_level_searches_the_nodes_of_the_game_in_hand(name):
    report = Searcher(skill=9).search(Game(f"game={name} deal=7 dice=1"), LIMIT)
    assert report.nodes == HANDICAPS[name][9].nodes


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("skill", [1, 5, 9])
def test_time_and_threads_do_not_change_a_levels_move(setup, skill):
    for game, _ in moments(quick_game(f"{setup} limit=2")):
        if game.turn != "chance":
            plain = Searcher(skill=skill).search(game, LIMIT)
            lavish = Searcher(skill=skill, threads=2).search(game, Limit(movetime=60_000))
            assert plain.bestmove == lavish.bestmove


def test_the_first_level_varies_but_only_among_a_few_moves():
    game = Game("deal=7 dice=1")
    assert 1 < len(first_level_moves(game)) < len(game.legal()) / 3


def test_the_first_level_digs_and_takes_a_win():
    site = treasure("c6/b6", r=player("c6", tokens=["t1"]), zones=[4], temples=["i1"])
    assert all(move.startswith("dig") for move in first_level_moves(site))
    win = treasure(r=player("f7", pieces=[1, 2, 3, 4]), eldorado="h8")
    assert all(move.endswith("/h8") for move in first_level_moves(win))


@pytest.mark.parametrize("setup", SETUPS)
def test_the_first_level_lies_far_from_both_random_and_a_high_level(setup):
    def score(player, rival, setup):
        return fmean(set_score(player, rival, setup, 1, number) for number in range(1, 11))

    assert score(level(1, 5000), level(RANDOM, 1), f"{setup} limit=40") >= 0.8
    assert score(level(8, 5000), level(1, 5000), setup) >= 0.8


def test_a_lapse_does_not_retrace_a_step_of_this_turn():
    game = conquest("a9-b9:s", r=army(["a1"], a9="s"))
    back = Limit(nodes=5000, searchmoves=["b9-a9:s", "end"])
    moves = [Searcher(skill=1, seed=seed, hash_mb=1).search(game, back).bestmove for seed in range(40)]
    assert moves.count("b9-a9:s") <= 4
