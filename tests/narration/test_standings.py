"""Income, and the reason for a result of Conquest."""

from support.random_games import finished_game

from shipadventure.narration.game import Game
from shipadventure.narration.results import standings


def ending(red, blue, gold=(0, 0)):
    """The last round of `deal=7`, played out with each seat holding its city and these points."""
    state = Game("game=conquest deal=7 limit=1").state()
    for seat, points, coins in zip("rb", (red, blue), gold, strict=True):
        state["players"][seat]["points"] += points
        state["players"][seat]["gold"] = coins
    game = Game.from_state(state, dice=1)
    game.play_all(["end", "end"])
    return game


def test_fewer_points_win_where_they_make_a_whole_area_and_the_result_says_so():
    game = ending(["d10", "e11", "g9"], ["k8", "l5", "b6", "h12"])
    assert standings(game) == {"r": {"income": 7, "points": 4, "areas": 1}, "b": {"income": 5, "points": 5, "areas": 0}}
    assert "red has 7 and blue has 5. Red's points pay double" in game.prompt()["question"]


def test_a_tie_in_income_names_the_gold():
    assert "Gold breaks the tie: blue has 4 and red has 1." in ending([], [], (0, 3)).prompt()["question"]
    assert ending([], []).prompt()["question"].endswith("Their gold is level too.")


def test_treasure_map_keeps_no_score():
    game = finished_game("limit=1")
    assert standings(game) == {}
    assert "income" not in game.prompt()["question"]
