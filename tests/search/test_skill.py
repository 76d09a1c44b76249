from itertools import pairwise
from statistics import fmean

import pytest
from support.played_games import moments, quick_game
from support.positions import army, conquest, player, treasure

from shipadventure.arena.sets import set_score
from shipadventure.bench.play.ladder import RANDOM
from shipadventure.bench.play.ladder import player as level
from shipadventure.narration.game import Game
from shipadventure.search.characters import Character
from shipadventure.search.limit import Limit
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.searcher import Searcher
from shipadventure.search.skill import FULL_SKILL, HANDICAPS, Fault, Handicap, considered, faults_in_turn
from shipadventure.search.tables import outlook_for, tables_for, workspace_for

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


def test_a_fault_lasts_for_a_turn_and_comes_as_often_as_the_level_says():
    handicap, game = Handicap(8, 0.25), conquest(r=army(["a1"], a9="s"))
    drawn = [faults_in_turn(game, handicap, seed) for seed in range(400)]
    assert all(70 < sum(fault in faults for faults in drawn) < 130 for fault in Fault)
    game.play("a9-b9:s")
    assert drawn == [faults_in_turn(game, handicap, seed) for seed in range(400)]


def with_faults(game, *faults):
    view = game.view(game.turn)
    workspace = workspace_for(tables_for(view._rulebook), load_evaluators(None))
    return considered(outlook_for(workspace, view), [], Handicap(8, 0, 1), Character(), set(faults))[0]


def test_greed_stops_for_a_coin_on_the_way_to_a_temple():
    game = treasure(r=player("d7"), temples=["i1"], coins=["d9"])
    assert with_faults(game) != "d9" == with_faults(game, Fault.GREED)


def test_greed_takes_the_nearest_point_before_one_that_completes_an_area():
    game = conquest(r=army(["a1", "g7", "j10"], l11="s", e7="s"), movement=2)
    assert with_faults(game).startswith("e7")
    assert with_faults(game, Fault.GREED) == "l11-k11:s"


def test_short_sight_heads_for_a_temple_without_seeing_that_it_could_get_there():
    game = treasure(r=player("g3"), temples=["g7"], coins=["g4", "g5", "g6"])
    assert with_faults(game).endswith("/g7")
    assert with_faults(game, Fault.SHORT_SIGHT) == "g5"


def test_short_sight_forgets_the_group_that_it_has_not_begun_to_move():
    game = conquest("b9-c8:s", r=army(["a1"], b9="s", l4="s"))
    assert (with_faults(game), with_faults(game, Fault.SHORT_SIGHT)) == ("l4-k4:s", "end")


def test_thrift_buys_nothing_unless_there_is_nothing_else_to_do():
    shop = treasure("a2/a1", r=player("a2", gold=9))
    assert with_faults(shop).startswith("buy")
    assert with_faults(shop, Fault.THRIFT) == "end"
    assert with_faults(conquest("b9-c8:s", r=army(["a1"], gold=20, b9="s")), Fault.THRIFT) == "end"
    assert with_faults(conquest(r=army(["a1"], gold=20)), Fault.THRIFT).startswith("buy")


def test_carelessness_attacks_without_a_look_at_the_rivals_cards():
    game = conquest(r=army(["a1"], b9="s"), b=army(["e3", "c8"], cards={"blunderbuss": 1}), movement=1)
    assert with_faults(game) != "b9-c8:s" == with_faults(game, Fault.CARELESSNESS)


@pytest.mark.parametrize("setup", SETUPS)
def test_more_lines_do_not_let_a_fault_or_a_folly_through(setup):
    for game, _ in moments(quick_game(f"{setup} limit=2")):
        if game.turn != "chance":
            report = Searcher(skill=1, multipv=5, hash_mb=1).search(game, LIMIT)
            assert len(report.lines) == min(5, len(game.legal()))
            if faults_in_turn(game, HANDICAPS[game.name][1], 1):
                assert report.bestmove == Searcher(skill=1, hash_mb=1).search(game, LIMIT).bestmove
