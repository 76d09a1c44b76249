"""Income, and the reason for a result of Conquest."""

from support.positions import army, conquest, played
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


def test_the_result_says_who_ended_the_game():
    game = played(conquest(last=True, r=army(["i1", "k4", "a5", "g7", "c8", "j10"])), "end")
    assert game.prompt()["question"].startswith("Red holds more than half of the areas, which ends the game: red wins.")
    game = played(conquest(last=True, r=army(["a1"]), b=army()), "end")
    assert game.log(None)[-1]["records"][-1]["text"] == "Blue has nothing left, which ends the game: red wins."


def test_the_log_tells_of_an_area_completed_and_broken_wherever_it_starts():
    game = conquest(r=army(["i1", "a5"], k4="s"), b=army(["e3"], j4="s", cards={"cannonball": 2}))
    game = played(game, "end end fire:j4-k4 fire:j4-k4")
    texts = [record["text"] for entry in game.log(None) for record in entry["records"] if "area" in record["text"]]
    assert texts == [
        "Red takes the point on k4, and completes area 1.",
        "Red loses the point on k4, and area 1 is no longer whole.",
    ]
    assert game.log(None, 3) == game.log(None)[3:]


def test_a_compass_that_points_to_an_empty_seat_is_explained():
    [seated, unseated] = (played(Game("deal=1"), spin).log(None)[0]["records"] for spin in ("spin:bb", "spin:gb"))
    assert "The compass points to blue: blue plays first." in [record["text"] for record in seated]
    assert "The compass picks who starts this round: blue plays first." in [record["text"] for record in unseated]
