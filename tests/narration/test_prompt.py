import json
from fractions import Fraction
from itertools import pairwise

import pytest
from support.positions import BOARD, army, conquest, galleon, goods, pirate, played, player, treasure
from support.random_games import SETUPS, TREASURE_SETUPS, random_game

from shipadventure.narration.game import Game


def option(game, event):
    return next(each for each in game.prompt()["options"] if each["event"] == event)


def odds(game, event):
    return [(fight["enemy"], fight["ranged"], fight["odds"]) for fight in option(game, event).get("fights", [])]


@pytest.mark.parametrize("setup", SETUPS[2::3])
def test_every_legal_event_has_one_option_with_a_label_of_its_own(setup):
    for game in random_game(setup):
        prompt = json.loads(json.dumps(game.prompt()))
        assert (prompt["kind"], prompt["seat"]) == (game.decision or "over", game.turn)
        assert [each["event"] for each in prompt["options"]] == game.legal()
        assert len({each["label"] for each in prompt["options"]}) == len(game.legal())
        assert {
            each["event"]: Fraction(each["chance"]) for each in prompt["options"] if "chance" in each
        } == game.chances()
        assert prompt["question"]
        assert bool(prompt["objective"]) == (game.turn not in ("chance", None))


@pytest.mark.parametrize("setup", TREASURE_SETUPS[2::2])
def test_a_prompt_holds_only_what_its_seat_knows_and_needs_no_history(setup):
    for game in random_game(setup):
        if game.turn not in ("chance", None) and (game.decision != "move" or game.event_count % 5 == 0):
            assert game.prompt() == Game.from_state(game.state(game.turn)).prompt()


@pytest.mark.parametrize("setup", TREASURE_SETUPS[2::2])
def test_the_first_fight_that_a_move_announces_is_the_one_that_the_rules_start(setup):
    checked = 0
    for game in random_game(setup):
        if game.decision == "move" and game.event_count % 5 == 0:
            for move in game.prompt()["options"]:
                notes = game.preview(move["event"])
                # A meeting comes to something if a shot follows, or if play stops there for its next event.
                fought = [note for note, after in pairwise(notes) if after["type"] == "fire"]
                if played(game.copy(), move["event"]).decision in ("bribe", "fire", "answer", "roll"):
                    fought += notes[-1:]
                meetings = [(note["defender"], note["ranged"]) for note in fought if "." in note.get("attacker", "")]
                assert [(fight["enemy"], fight["ranged"]) for fight in move.get("fights", [])][:1] == meetings[:1]
                checked += bool(meetings)
    assert checked


def test_a_move_gives_its_route_and_what_it_finds():
    game = treasure(r=player("d7"), coins=["e7"], pirates={1: pirate("f9", "r")})
    assert option(game, "f7/g7") == {
        "event": "f7/g7", "action": "move", "label": "Go ashore to g7, ship on f7",
        "details": [
            "a full temple", "you pick up 1 coin", "pirate 1 can catch your ship",
            "blue can attack you there (wins 50%)",
        ],
        "ship": "f7", "crew": "g7", "cell": "g7", "route": ["d7", "e7", "f7", "g7"], "coins": ["e7"],
        "finds": ["temple"], "threats": ["pirate1"], "exposed": ["b"],
        "facts": {
            "label": {"type": "option-land", "cell": "g7", "ship": "f7"},
            "details": [
                {"type": "detail-temple"},
                {"type": "detail-coins", "gold": 1, "cells": ["e7"]},
                {"type": "detail-threats", "enemies": ["pirate1"]},
                {"type": "detail-attack", "enemies": ["b"], "odds": "1/2"},
            ],
        },
    }  # fmt: skip


def test_the_cell_of_a_marooned_players_sailing_is_the_ships():
    game = treasure(r=player("a3", "h8"))
    assert [option(game, event)["cell"] for event in ("c3/h8", "a3/g8", "a3/h8")] == ["c3", "g8", "h8"]


def test_a_move_lists_its_fights_in_order_with_exact_odds():
    red, blue = player("a9", cutlass=1, cannonball=2), player("a10", cannonball=1, swivel=1)
    game = treasure(r=red, b=blue, galleon=galleon("b9"))
    assert odds(game, "b9") == [("galleon", False, "21/31"), ("b.crew", True, "3/16"), ("pirate2", True, "1/1")]
    assert odds(treasure(r=player("a9"), level=2), "b9") == [("pirate2", True, "0/1")]


def test_a_chased_player_sees_the_price_and_its_own_odds_as_defender():
    game = treasure("a2", last=True, b=player("e9", gold=4, cutlass=1), pirates={1: pirate("e7", "b")})
    assert (game.prompt()["enemy"], option(game, "bribe")["price"], option(game, "fight")["odds"]) == (
        "pirate1",
        4,
        "10/31",
    )


@pytest.mark.parametrize(("declared", "fire", "hold"), [("fire", "21/31", "0/1"), ("hold", "1/1", None)])
def test_the_odds_of_an_answer_depend_on_whether_the_mover_fired(declared, fire, hold):
    game = treasure(f"e9 {declared}", r=player("e8", cannonball=1), b=player("f9", cannonball=1, spyglass=1))
    assert (game.prompt()["enemy"], option(game, "fire")["odds"], option(game, "hold").get("odds")) == (
        "r.crew",
        fire,
        hold,
    )


def test_a_card_comes_with_its_price_and_effect():
    card = option(treasure("d3/e3", r=player("d3", gold=6)), "buy:pistol")["card"]
    assert card.pop("facts")["effect"]["parts"] == [{"type": "card-effect-melee", "bonus": 2}]
    assert card == {"name": "pistol", "title": "pistol", "price": 6, "limit": 1, "held": 0, "effect": "+2 in melee"}


def test_a_conquest_melee_has_the_odds_of_clearing_the_cell():
    # Two against one: win at +1, or lose that and then win the even fight.
    game = conquest(r=army(a9="sc"), b=army(b9="s"))
    assert Fraction(option(game, "a9-b9:sc")["odds"]) == Fraction(21, 31) + Fraction(10, 31) / 2


def test_a_conquest_shot_has_its_odds_from_each_side():
    ball = {"cannonball": 1}
    game = conquest("end", r=army(cards=ball, a9="ss"), b=army(cards=ball, b9="s", a10="s"))
    assert odds(game, "fire:a9-b9") == [("b", True, "21/31")]
    game.play("fire:a9-b9")
    assert (game.prompt()["enemy"], odds(game, "fire")) == ("r", [("r", True, "10/31")])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"r": player("e7")}, "g7 is in reach"),
        ({"r": player("e7", tokens=["t1"]), "zones": [4]}, "to b6 and dig"),
        ({"r": player("e7", stored=goods(0, [], ["t1"])), "zones": [4]}, "stored token from your city, a1"),
        ({"r": player("e7", pieces=[1, 2], stored=goods(0, [3, 4]))}, "stored map pieces from your city, a1"),
        ({"r": player("e7", pieces=[1, 2, 3]), "b": player("e5", pieces=[4])}, "beat blue"),
        ({"r": player("e7", pieces=[1, 2, 3]), "b": player("e4", pieces=[4])}, "Land on a full temple"),
        ({"b": player("e4", "e3", pieces=[4]), "temples": []}, "nobody can fight in a city or port"),
        ({"b": player("e4", "e3", pieces=[1, 2, 3, 4])}, "nobody can fight on e3"),
        ({"seats": "r"}, "one defeat ends the game"),
        ({"r": player("e7", pieces=[1, 2, 3]), "needed": 3, "eldorado": "h8"}, "El Dorado, h8"),
        ({"b": player("e9", pieces=[1, 2, 3, 4]), "eldorado": "h8"}, "now on e9, before it reaches h8"),
        ({"r": player("a2", "h8")}, "marooned"),
    ],
)
def test_the_objective_in_treasure_map(fields, words):
    assert words in treasure(**fields).prompt()["objective"]


def test_the_objective_in_conquest_is_the_area_nearest_to_whole():
    assert "area 2: take j10" in conquest(r=army(["i1", "g7", "c8"])).prompt()["objective"]


def test_chance_is_asked_for_a_real_table():
    assert option(Game(f"board={BOARD}"), "spin:yb") | {"label": "", "facts": {}} == {
        "event": "spin:yb", "action": "spin", "label": "", "facts": {}, "colour": "y", "first": "b", "chance": "1/8",
    }  # fmt: skip
    assert treasure("f7/g7", r=player("f7")).prompt()["drawer"] == "r"
    assert option(treasure("b9", r=player("a9"), b=player("b9")), "roll:7-3")["label"] == "Red the skull (7), blue 3"


@pytest.mark.parametrize(
    ("seats", "piece", "stakes"),
    [("r", "crew", "the game is lost"), ("r", "ship", "your empty ship"), ("rb", "crew", "all that you carry")],
)
def test_the_bribe_question_says_what_losing_costs(seats, piece, stakes):
    def is_wanted(game):
        meeting = game.decision == "bribe" and game.state()["pending"]["meeting"]
        return meeting and f"{game.turn}.{piece}" in (meeting["attacker"], meeting["defender"])

    game = next(game for deal in range(99) for game in random_game(f"seats={seats} deal={deal}") if is_wanted(game))
    [fight] = [option for option in game.prompt()["options"] if option["event"] == "fight"]
    assert stakes in fight["details"][0]


@pytest.mark.parametrize("deal", [58, 71])
def test_the_objective_names_a_temple_in_reach_if_there_is_one(deal):
    prompt = Game(f"deal={deal} dice=1").prompt()
    lit = {option["cell"] for option in prompt["options"] if "temple" in option["finds"]}
    assert any(f"{cell} is in reach" in prompt["objective"] for cell in lit)


def test_the_winning_move_warns_of_no_pirate():
    fields = {"eldorado": "h8", "pirates": {1: pirate("f9", "r")}}
    winning = option(treasure(r=player("f7", pieces=[1, 2, 3, 4]), **fields), "f8/h8")
    assert (winning["threats"], winning["details"]) == ([], ["El Dorado: with your map, you win the game"])
    assert option(treasure(r=player("f7", pieces=[1, 2, 3]), **fields), "f8/h8")["threats"] == ["pirate1"]


def test_holding_fire_says_what_is_lost():
    ball = {"cannonball": 1}
    game = treasure("e9 fire", r=player("e8", **ball), b=player("f9", **ball))
    assert option(game, "hold")["details"] == [
        "the shot beats you: you lose all that you carry, and start again from your port"
    ]
    game = conquest("end fire:a9-b9", r=army(cards=ball, a9="s"), b=army(cards=ball, b9="sc"))
    assert option(game, "hold")["details"] == ["the shot beats you: you lose a crew on b9"]


def test_a_sure_defeat_says_so_and_alone_that_it_ends_the_game():
    move = option(treasure(seats="r", r=player("a9"), level=2), "b9")
    assert (move["odds"], move["details"][-1]) == ("0/1", "if a pirate beats your crew, you lose the game")
    hopeless = option(treasure(seats="rby", r=player("a9"), level=3), "c8")
    assert hopeless["fights"][0]["text"] == "melee with pirate 2: you cannot win"
