"""Conquest's turns are planned whole before the first simulation, so one simulation shows the best plan."""

from support.positions import army, conquest

from shipadventure import Limit, Searcher

FIRST_AREA = ["a1", "i1", "k4", "a5"]  # with red's city; a second area wins


def best_plan(game):
    return Searcher().search(game, Limit(nodes=1)).lines[0].pv


def test_one_plan_holds_three_missions_that_win_only_together():
    game = conquest(last=True, r=army(FIRST_AREA, f6="sc", e8="s", j12="s", a9="s"))
    game.play_all(best_plan(game))
    assert game.result == {"winners": "r", "reason": "areas"}


def test_a_plan_buys_the_card_that_makes_its_approach_worth_while():
    red = army([*FIRST_AREA, "g7", "j10"], gold=5, f9="s")
    game = conquest(r=red, b=army(["e3", "c8"], e3="cc"))
    assert "buy:cannonball" in best_plan(game)
