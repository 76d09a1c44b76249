"""Threats and alarms, against what the rules then let happen."""

from itertools import islice

import pytest
from msgspec.structs import replace
from support.positions import army, conquest, pirate, played, player, treasure
from support.random_games import random_game

from shipadventure.engine.components import builtin_components
from shipadventure.engine.treasure._queries import exposed_after
from shipadventure.narration.conquest.reach import Reach
from shipadventure.narration.game import Game
from shipadventure.narration.marches import route_of, runs
from shipadventure.narration.strikes import on_the_turn_of


def texts(found):
    return [each["text"] for each in found]


def option_for(game, event):
    return next(option for option in game.prompt()["options"] if option["event"] == event)


def test_a_move_is_exposed_to_just_those_rivals_that_the_rules_let_attack_it():
    games = (game for game in random_game("seats=rbyg deal=7 limit=30") if game.decision == "move")
    exposed = 0
    for game in islice(games, 0, None, 7):
        for option in (option for option in game.prompt()["options"] if "fights" not in option):
            rivals = {
                rival for rival in game.seats if rival != game.turn and exposed_after(game, option["event"], rival)[0]
            }
            assert set(option["exposed"]) == rivals
            exposed += len(rivals)
    assert exposed > 100


def test_the_preview_and_the_objective_warn_of_a_robbery():
    game = treasure(r=player("e7", gold=1), b=player("h5"), temples=["g7"])
    assert "blue can rob you there (wins 50%)" in option_for(game, "f7/g7")["details"]
    assert game.prompt()["objective"].endswith("Beware: blue can attack you on g7.")
    armed = treasure(r=player("e7"), b=player("h5", cannonball=1), temples=["g7"])
    assert "blue can beat you there with a cannon shot that you cannot answer" in option_for(armed, "f7/g7")["details"]
    assert "Beware" not in treasure(r=player("e7"), b=player("a9"), temples=["g7"]).prompt()["objective"]


def test_the_objective_prefers_a_safe_temple_and_owns_up_to_bad_odds():
    objective = treasure(r=player("e6"), b=player("h10"), temples=["a5", "g7"]).prompt()["objective"]
    assert "a5 is in reach" in objective and "Beware" not in objective
    game = treasure(r=player("e6"), b=player("j6", pieces=[1, 2, 3, 4], pistol=1))
    assert "Beware: in melee with blue you have only" in game.prompt()["objective"]


def test_a_crew_ashore_cannot_answer_a_shot_and_camouflage_hides_it():
    def blows(**cards):
        [threat] = treasure(r=player("a2", "g7", **cards), b=player("f12", cannonball=1)).threats("r")
        return [(blow["cell"], blow["ranged"], blow["odds"]) for blow in threat["blows"]]

    assert blows(cannonball=1) == [("g7", True, "1/1")]
    assert blows(camouflage=1) == []


def test_a_pirate_threatens_the_ship_that_it_chases_and_with_guns_whoever_is_beside_it():
    [chaser, _] = treasure(r=player("c6"), pirates={2: pirate("c8", "r")}, b=player("k2")).threats("r")
    assert (chaser["enemy"], chaser["blows"][0]["route"]) == ("pirate2", ["c8", "c6"])
    assert "c5" not in chaser["cells"]
    armed = {threat["enemy"]: threat["cells"] for threat in treasure(level=2).threats("r")}
    assert armed["pirate2"] == ["b7", "c7", "d7", "b8", "d8", "b9", "c9", "d9"]


def test_an_army_reaches_just_the_cells_that_some_run_of_steps_does():
    usual = builtin_components()
    short = replace(usual, conquest=replace(usual.conquest, movement=2))
    games = (game for game in random_game("game=conquest seats=rbg deal=4 limit=12") if game.decision == "orders")
    for game in islice(games, 0, None, 40):
        state = game.state() | {"movement": 2}
        state["players"][game.turn]["gold"] = 0
        start = Game.from_state(state, components=short)
        reached = set(state["players"][game.turn]["units"])
        for step in (step for step in start.legal() if "-" in step):
            onward = [each for each in played(start.copy(), step).legal() if "-" in each]
            reached.update(route_of("", [step, *onward])[1:])
        assert set(Reach(start, state, game.turn).arrivals) == reached


@pytest.mark.parametrize("boxes", [1, 9])
def test_no_march_of_a_rival_ends_outside_its_threat(boxes):
    *_, game = islice(random_game(f"game=conquest seats=rb deal=3 boxes={boxes}"), 120)
    state, [threat] = game.state(), game.threats("r")
    position = on_the_turn_of(game, state, "b")
    for cell, units in islice(state["players"]["b"]["units"].items(), 6):
        ends = {route_of(cell, run)[-1] for run in runs(position, state, cell, units.count("s"), units.count("c"))}
        assert ends <= set(threat["cells"])


def test_a_rival_may_recruit_and_pick_up_crews_and_the_odds_are_those_of_its_own_prompt():
    game = conquest(r=army(["a1", "g7"]), b=army(["e3"], gold=6, e4="s"))
    [blow] = game.threats("r")[0]["blows"][:1]
    recruited = conquest(r=army(["a1", "g7"]), b=army(["e3"], gold=6, e4="s"))
    played(recruited, "end buy:crew:e3 buy:crew:e3 e3-e4:cc e4-e5:scc e5-f6:scc")
    assert blow["odds"] == option_for(recruited, "f6-g7:cc")["odds"]
    assert blow["route"][:2] == ["e3", "e4"]


def test_a_march_says_who_could_attack_its_end():
    game = conquest(r=army(["a1"], e9="s"), b=army(["e3"], e2="sss"))
    marches = {march.route[-1]: march for march in game.marches("e9")}
    assert marches["e8"].exposed == ["b"]
    assert marches["e8"].details[0].startswith("blue can attack you there (wins 9")
    alone = conquest(r=army(["a1"], e9="s"))
    assert not any(march.exposed for march in alone.marches("e9"))


def test_the_last_chance_in_conquest():
    two_areas = army(["i1", "k4", "a5", "g7", "c8", "j10"])
    [alarm] = conquest(last=True, b=two_areas, r=army(["a1"], e6="ss")).alarms("r")
    assert (alarm["text"], alarm["last_chance"]) == ("Blue holds 2 areas: break one now, or the game ends.", True)
    near = conquest(b=army(["i1", "k4", "a5", "g7", "c8"], i9="s"), r=army(["a1"], e6="ss"))
    assert [(each["text"], each["last_chance"]) for each in near.alarms("r")] == [
        ("Blue lacks only j10 to end the game.", True)
    ]
    assert near.alarms("b") == []
    assert texts(conquest(r=army(["a1"], e6="ss")).alarms("r"))[0].startswith("Blue has almost nothing left")


def test_the_last_chance_in_treasure_map():
    def alarms(ship, **fields):
        return texts(treasure(b=player(ship, pieces=[1, 2, 3, 4]), **fields).alarms("r"))

    assert alarms("e6") == ["Blue carries a map, and may reach El Dorado next turn."]
    assert alarms("e6", eldorado="h8") == ["Blue can reach El Dorado next turn: beat that crew now!"]
    assert alarms("h9", eldorado="h8") == ["Blue carries a map, and can reach El Dorado next turn."]  # too far for red
    assert alarms("e6", eldorado="h8", level=2, r=player("h10", pieces=[1, 2, 3, 4])) == []
    assert alarms("c2", eldorado="h8") == ["Blue carries a map, and can reach El Dorado in 2 turns."]


def test_the_round_limit_is_announced_three_rounds_ahead():
    assert treasure(round=97).alarms("r") == []
    assert texts(treasure(round=98).alarms("r"))[0].startswith("Only 3 rounds are left.")
    game = treasure(round=99, last=True, events="a2")
    for position in (game, played(game.copy(), "spin:rr")):
        assert texts(position.alarms("r"))[0].startswith("This is the last round.")
