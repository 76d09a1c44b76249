"""Rules T17 to T23: temples, business, winning, the end of a round, and solo."""

from fractions import Fraction

import pytest
from support.positions import BOARD, TEMPLES, galleon, goods, pirate, played, player, seat_of, treasure

from shipadventure.engine.components import parse_components
from shipadventure.narration.game import Game

MAP = [1, 2, 3, 4]


def chases(game):
    return [each["chasing"] for each in game.state()["pirates"]]


def test_t17_a_temple_gives_an_undrawn_token_and_a_die_for_each_level():
    game = treasure("f7/g7", r=player("f7"), b=player("e4", tokens=["t1"]), zones=[3], level=2)
    assert game.chances() == {f"token:{zone}": Fraction(1, 6) for zone in (1, 2, 4, 5, 7, 8)}
    assert seat_of(played(game, "token:8 die:3"))["carried"] == goods(3, [], ["t2"])
    state = played(game, "die:6").state()
    assert (seat_of(game)["carried"]["gold"], state["temples"], state["last_emptied"]) == (9, ["i1", "a5"], "g7")
    assert (game.events("r")[1], game.events("b")[1]) == ("token:8", "token:?")


def test_t17_each_skull_calls_the_nearest_pirate_not_yet_chasing_that_player():
    # From f7: pirate 2 on c8 is 3 steps away, 3 on j10 is 5, 1 on k4 is 5.
    game = treasure("f7/g7 token:1 die:7", r=player("f7"), pirates={2: pirate("c8", "b")}, level=2)
    assert chases(game) == [None, "r", None, None]
    assert chases(played(game, "die:7")) == ["r", "r", None, None]


def test_t17_the_skull_is_the_face_that_the_components_name():
    components = parse_components("skull = 2")
    assert "r" in chases(treasure("f7/g7 token:1 die:2", components, r=player("f7")))
    assert "r" not in chases(treasure("f7/g7 token:1 die:7", components, r=player("f7")))


@pytest.mark.parametrize(("tokens", "move", "turn"), [(["t1"], "f7/h8", "r"), ([], "f7/h8", "b"), (["t1"], "f8", "b")])
def test_t18_business_is_asked_ashore_with_any_token(tokens, move, turn):
    assert treasure(move, r=player("f7", tokens=tokens), zones=[4] * len(tokens)).turn == turn


def test_t18_digging_swaps_the_token_for_any_piece_in_the_supply():
    game = treasure("c6/b6", r=player("c6", pieces=[2], tokens=["t1", "t2"]), zones=[4, 1])
    assert game.legal() == ["dig:t1:1", "dig:t1:3", "dig:t1:4", "end"]
    played(game, "dig:t1:3")
    assert (seat_of(game)["carried"], game.state()["supply"]) == (goods(0, [2, 3], ["t2"]), [1, 4])


def test_t18_any_city_sells_the_cards_that_one_can_afford_and_hold():
    game = treasure("d3/e3", r=player("d3", gold=4, cutlass=1, cannonball=2))
    assert game.legal() == ["buy:camouflage", "buy:cannonball", "buy:spyglass", "end"]
    assert seat_of(played(game, "buy:cannonball")) == player("d3", "e3", gold=1, cutlass=1, cannonball=3)


def test_t18_ones_own_city_stores_goods_and_gives_them_back_only_first():
    game = treasure("a2/a1", r=player("a2", gold=2, pieces=[3], tokens=["t1"], stored=goods(5)), zones=[4])
    assert game.legal() == ["end", "store:g1", "store:g2", "store:p3", "store:t1", "take"]
    assert seat_of(played(game.copy(), "take"))["carried"] == goods(7, [3], ["t1"])
    played(game, "store:g2 store:p3 store:t1")
    assert (seat_of(game)["stored"], game.legal()) == (goods(7, [3], ["t1"]), ["end"])


def test_t19_a_turn_that_ends_on_el_dorado_with_a_map_wins():
    assert treasure("f7/h8", r=player("f7", pieces=MAP), eldorado="h8").result == {"winners": "r", "reason": "eldorado"}
    assert treasure("f7/h8", r=player("f7", pieces=MAP[:3]), eldorado="h8").result is None


def test_t19_the_win_waits_for_the_end_of_business():
    game = treasure("f7/h8", r=player("f7", pieces=MAP, tokens=["t1"]), zones=[4], eldorado="h8")
    assert game.result is None
    assert played(game, "end").result["winners"] == "r"


def test_t19_a_turn_ended_by_the_loss_of_the_empty_ship_still_wins():
    game = treasure("c3/h8 roll:2-7", r=player("a3", "h8", pieces=MAP), b=player("c3"), eldorado="h8")
    assert game.result == {"winners": "r", "reason": "eldorado"}


def test_t20_a_pirate_attacks_the_ship_that_it_chases_and_ignores_the_rest():
    game = treasure("f7/h8", last=True, r=player("f7", gold=3), b=player("f8"), pirates={1: pirate("f9", "r")})
    assert "roll:2-4" not in game.legal()  # the pirate attacks, with +2
    played(game, "roll:2-3")
    assert (seat_of(game), seat_of(game, "b")) == (player("a2", "h8", gold=3), player("f8"))


def test_t20_a_ship_in_port_is_safe():
    game = treasure("a2", last=True, pirates={1: pirate("a3", "r")})
    assert (game.state()["pirates"][0], game.decision) == (pirate("a2", "r"), "spin")


def test_t20_the_chased_player_may_bribe():
    game = treasure("a2", last=True, b=player("e9", gold=4), pirates={1: pirate("e7", "b")})
    assert (game.turn, game.legal()) == ("b", ["bribe", "fight"])


def test_t21_the_level_rises_when_every_temple_is_empty():
    state = treasure("a2", last=True, temples=[], zones=[1], pirates={2: pirate(None)}).state()
    assert (state["level"], state["temples"], state["supply"]) == (2, TEMPLES[:4], [1, 1, 2, 2, 3, 3, 4, 4])
    assert state["pirates"][1] == pirate("c8")


@pytest.mark.parametrize(("seats", "level", "after"), [("rb", 2, 2), ("rby", 2, 3), ("rbyg", 3, 3)])
def test_t21_the_last_level(seats, level, after):
    assert treasure("a2", seats=seats, last=True, temples=[], zones=[1], level=level).state()["level"] == after


@pytest.mark.parametrize(("level", "melee", "bounty"), [(1, 2, 5), (2, 4, 10), (3, 6, 15)])
def test_t21_pirates_and_bounty_grow_with_the_level(level, melee, bounty):
    fields = {"seats": "rby", "level": level, "r": player("e8", pistol=1)}
    throws = treasure("e9", pirates={1: pirate("e9")}, **fields).legal()
    assert throws == [f"roll:{a}-{d}" for a in range(2, 8) for d in range(2, 8) if a + 2 != d + melee]
    assert seat_of(treasure("e9 roll:7-2", galleon=galleon("e9"), **fields))["carried"]["gold"] == bounty


@pytest.mark.parametrize(("level", "guns"), [(2, 3), (3, 6)])
def test_t21_pirate_guns(level, guns):
    throws = treasure("b9 fire", seats="rby", level=level, r=player("a9", cannonball=1, swivel=1)).legal()
    assert throws == [f"roll:{a}-{d}" for a in range(2, 8) for d in range(2, 8) if a + 2 != d + guns]


def test_t22_at_the_limit_all_seats_share_the_win():
    game = treasure("a2", seats="rby", last=True, round=100, r=player("a2", gold=9, pieces=[1, 2, 3]))
    assert (game.result, game.round) == ({"winners": "rby", "reason": "limit"}, 100)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"last_progress": 11}, (4, 11)),
        ({"last_progress": 10}, (3, 20)),
        ({"last_progress": 10, "lull": 0}, (4, 10)),
        ({"last_progress": 10, "needed": 1}, (1, 10)),
        ({"last_progress": 10, "seats": "r"}, (4, 10)),
    ],
)
def test_t22_after_a_lull_a_map_needs_one_piece_fewer(before, after):
    state = treasure("a2", last=True, round=20, **before).state()
    assert (state["needed"], state["last_progress"]) == after


@pytest.mark.parametrize("events", ["c6/b6 dig:t1:1", "c6/a5 token:1"])
def test_t22_looting_and_digging_are_progress(events):
    game = treasure(events, round=20, last_progress=10, r=player("c6", tokens=["t1"]), zones=[4])
    assert game.state()["last_progress"] == 20


def test_t23_the_solo_opening():
    game = Game(f"seats=r board={BOARD}")
    assert (game.state()["temples"], game.state()["level"], chases(game)) == (TEMPLES, 2, ["r", None, None, None])


def test_t23_one_more_pirate_chases_after_each_temple_whatever_the_dice():
    game = treasure("f7/g7 token:1 die:7", seats="r", r=player("f7"))
    assert chases(game) == [None] * 4
    assert chases(played(game, "die:2")) == [None, "r", None, None]


def test_t23_the_player_loses_to_a_pirate_which_still_takes_its_loot():
    game = treasure("e9 roll:2-7", seats="r", r=player("e8", gold=3), pirates={1: pirate("e9")})
    assert game.result == {"winners": "", "reason": "sunk"}
    assert (game.state()["pirates"][0], seat_of(game)) == (pirate("k4", gold=3), player("a2"))


def test_t23_losing_an_empty_ship_or_to_the_galleon_is_not_the_end():
    assert treasure("c3/h8 roll:2-7", seats="r", r=player("a3", "h8"), pirates={1: pirate("c3")}).result is None
    assert treasure("e9 roll:2-7", seats="r", r=player("e8"), galleon=galleon("e9")).result is None


def test_t23_the_round_limit_is_a_loss():
    assert treasure("a2", seats="r", round=100).result == {"winners": "", "reason": "limit"}
