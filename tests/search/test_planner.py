"""Conquest's turns are planned whole before the first simulation, so one simulation shows the best plan."""

from support.positions import army, conquest
from support.weights import FIXED_WEIGHTS

from shipadventure import Game, Limit, Searcher
from shipadventure.search.benchmark import play_to_round

FIRST_AREA = ["a1", "i1", "k4", "a5"]  # with red's city; a second area wins


def best_plan(game):
    return Searcher(eval_file=FIXED_WEIGHTS).search(game, Limit(nodes=1)).lines[0].pv


def test_one_plan_holds_three_missions_that_win_only_together():
    game = conquest(last=True, r=army(FIRST_AREA, f6="sc", e8="s", j12="s", a9="s"))
    game.play_all(best_plan(game))
    assert game.result == {"winners": "r", "reason": "areas"}


def test_a_plan_buys_the_card_that_makes_its_approach_worth_while():
    red = army([*FIRST_AREA, "g7", "j10"], gold=5, f9="s")
    game = conquest(r=red, b=army(["e3", "c8"], e3="cc"))
    assert "buy:cannonball" in best_plan(game)


def test_more_work_plans_more_and_the_plans_differ():
    def root_plans(nodes):
        searcher = Searcher()
        searcher.search(play_to_round(Game("game=conquest deal=6 dice=6"), 3), Limit(nodes=nodes))
        tree = searcher._idle[0].tree
        return {tuple(tree.run_events(line)) for line in range(tree.statistics()["root_candidates"])}

    few, many = root_plans(300), root_plans(30_000)
    assert len(many - few) >= len(few) / 2
    assert len({plan[0] for plan in many}) > 5
