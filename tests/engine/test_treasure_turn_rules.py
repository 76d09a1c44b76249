"""Rules T9 to T16: moving and fighting."""

import pytest
from support.positions import TWO_EDDIES, galleon, goods, pirate, played, player, seat_of, treasure


def moves(ship, crew=None, **fields):
    return set(treasure(r=player(ship, crew), **fields).legal())


def test_t9_a_ship_sails_up_to_four_steps_or_stays():
    assert {"a9", "e9", "i9"} <= moves("a9")
    assert "f9" not in moves("a9")


def test_t9_steps_inside_an_eddy_are_free_even_with_none_left():
    assert "h4" in moves("a9")  # l8, k7 for free, j6, i5, h4
    assert "l7" in moves("g9")  # h9, i9, j9, k8, l7 for free
    assert "a7" not in moves("g9")


def test_t9_the_step_from_one_eddy_to_the_next_is_not_free():
    assert "k7" in moves("g12", board=TWO_EDDIES)
    assert "k6" not in moves("g12", board=TWO_EDDIES)


def test_t9_the_crew_lands_walks_boards_and_sails_on():
    assert {"f7/g7", "f7/h8", "f8/h7"} <= moves("d7")
    assert "f7/h8" not in moves("c7")  # three steps to f7, one to land, and a fifth to walk
    assert {"f7", "d7"} <= moves("f7", "h8")
    assert "c7" not in moves("f7", "h8")


def test_t9_nothing_blocks_the_way():
    assert moves("a9", b=player("c9"), pirates={1: pirate("b9")}) == moves("a9")


def test_t10_a_marooned_player_walks_or_sails_the_empty_ship():
    legal = moves("a2", "h8")
    assert {"a2/h8", "a2/g7", "a3/h8", "e2/h8"} <= legal
    assert not {"a3/h7", "f2/h8", "a2"} & legal


def test_t10_a_ship_beside_any_cell_of_the_island_does_not_sail_empty():
    assert "c7/h8" not in moves("f7", "h8")


def test_t10_the_crew_still_loots_after_the_empty_ship_sails():
    assert treasure("a3/g7", r=player("a2", "g7")).decision == "token"


@pytest.mark.parametrize(
    ("red", "coins", "move", "left"),
    [
        (player("a9"), ["a9", "b9", "c9", "e9"], "c9", ["e9"]),  # the first cell included
        (player("a9"), ["c9"], "a9", []),  # there and back
        (player("e9"), ["c9", "g9"], "e9", ["g9"]),  # of equal routes, the one first in reading order
        (player("e9"), ["c9", "f9", "g9"], "e9", ["c9"]),  # but most coins come before that
        (player("f7", "h8"), ["f7"], "f7/h7", []),  # the ship does not move
        (player("a3", "h8"), ["b3"], "c3/h8", []),  # the ship is empty
    ],
)
def test_t11_the_route_with_the_most_coins_is_taken(red, coins, move, left):
    game = treasure(move, r=red, coins=coins)
    assert (game.state()["coins"], seat_of(game)["carried"]["gold"]) == (left, len(coins) - len(left))


def test_t12_seats_clockwise_from_the_mover_then_pirates_then_the_galleon():
    game = treasure(
        "b9",
        seats="rbyg",
        turn="y",
        y=player("a9"),
        r=player("b9", gold=2),
        g=player("b9", gold=1),
        pirates={1: pirate("b9", gold=4), 3: pirate("b9", gold=8)},
        galleon=galleon("b9", gold=16),
    )
    purse = [seat_of(played(game, "roll:7-2"), "y")["carried"]["gold"] for _ in range(5)]
    assert purse == [1, 3, 7, 15, 15 + 16 + 5]


def test_t12_melee_comes_before_range():
    game = treasure("b9", r=player("a9", cannonball=1), b=player("c9"), galleon=galleon("b9"))
    assert game.decision == "roll"
    assert played(game, "roll:7-2").legal() == ["fire", "hold"]


@pytest.mark.parametrize(("blue", "move"), [("e4", "e4"), ("e4", "e5"), ("e5", "e4")])
def test_t12_a_piece_in_port_neither_attacks_nor_is_attacked(blue, move):
    game = treasure(move, r=player("e6", cannonball=1), b=player(blue, cannonball=1))
    assert (game.turn, game.decision) == ("b", "move")


def test_t12_a_crew_in_a_city_is_safe():
    game = treasure("d3", r=player("d4", cannonball=1), b=player("e4", "e3"))
    assert (game.turn, game.decision) == ("b", "move")


def test_t12_an_enemy_that_has_left_its_cell_is_skipped():
    game = treasure("f8 fire", r=player("e8", cannonball=2), b=player("f7", "g7"))
    assert (game.turn, game.decision, seat_of(game)["cards"]) == ("b", "move", {"cannonball": 1})


def test_t12_a_beaten_mover_ends_its_turn_at_once():
    game = treasure("b9 roll:2-7", r=player("a9"), b=player("b9"), galleon=galleon("b9"))
    assert (game.turn, game.decision) == ("b", "move")


def test_t13_an_empty_ship_fights_a_melee_with_its_owners_cards():
    game = treasure("f7", r=player("e7"), b=player("f7", "h8", pistol=1))
    assert game.turn == "chance"
    assert "roll:4-2" not in game.legal()
    assert seat_of(played(game, "roll:4-3"))["ship"] == "a2"


@pytest.mark.parametrize(
    ("events", "ships", "balls"),
    [
        ("hold hold", ("b9", "c9"), (1, 1)),
        ("fire hold", ("b9", "e4"), (0, 1)),
        ("hold fire", ("a2", "c9"), (1, 0)),
        ("fire fire roll:3-3", ("b9", "e4"), (0, 0)),  # the spyglass counts, the pistol does not
    ],
)
def test_t14_the_mover_declares_first_and_a_lone_shot_wins(events, ships, balls):
    game = treasure(f"b9 {events}", r=player("a9", cannonball=1, spyglass=1), b=player("c9", cannonball=1, pistol=1))
    assert game.deciders()[1:3] == ["r", "b"]
    assert tuple(seat_of(game, seat)["ship"] for seat in "rb") == ships
    assert tuple(seat_of(game, seat)["cards"].get("cannonball", 0) for seat in "rb") == balls


def test_t14_a_crew_ashore_never_fires_but_an_empty_ship_does():
    game = treasure("f7/h8", r=player("f7", cannonball=1), b=player("i8", "j1", cannonball=1))
    assert (game.turn, game.legal()) == ("b", ["fire", "hold"])


@pytest.mark.parametrize(("blue", "turn"), [(player("i8", "g8", camouflage=1), "b"), (player("e8", camouflage=1), "r")])
def test_t14_camouflage_hides_only_a_crew_ashore(blue, turn):
    assert treasure("f8", r=player("f9", cannonball=1), b=blue).turn == turn


@pytest.mark.parametrize(("level", "ship"), [(1, "b9"), (2, "a2")])
def test_t14_a_pirate_with_guns_always_fires(level, ship):
    assert seat_of(treasure("b9", r=player("a9"), level=level))["ship"] == ship


def test_t14_the_galleon_has_no_guns():
    assert treasure("e9 fire", r=player("e8", cannonball=1), galleon=galleon("f9")).state()["galleon"]["at"] is None


def test_t15_a_bribe_sends_the_pirate_home_with_four_gold():
    game = treasure("e9", r=player("e8", gold=5), pirates={1: pirate("e9", "r")})
    assert game.legal() == ["bribe", "fight"]
    played(game, "bribe")
    assert (game.state()["pirates"][0], seat_of(game)) == (pirate("k4", gold=4), player("e9", gold=1))


@pytest.mark.parametrize(
    ("gold", "chasing", "cell", "level", "decision"),
    [(3, "r", "e9", 1, "roll"), (4, "b", "e9", 1, "roll"), (4, "r", "f9", 1, "fire"), (4, "r", "f9", 2, "bribe")],
)
def test_t15_only_a_chasing_pirate_that_can_do_harm_takes_a_bribe(gold, chasing, cell, level, decision):
    game = treasure("e9", r=player("e8", gold=gold, cannonball=1), pirates={1: pirate(cell, chasing)}, level=level)
    assert game.decision == decision


def test_t16_a_beaten_crew_loses_what_it_carries_and_restarts_in_port():
    blue = player("i8", "h8", gold=3, pieces=[2], tokens=["t1"], stored=goods(9))
    game = treasure("f7/h8 roll:7-2", r=player("f7"), b=blue, zones=[4])
    assert seat_of(game)["carried"] == goods(3, [2], ["t1"])
    assert seat_of(game, "b") == player("e4", stored=goods(9))


def test_t16_a_beaten_empty_ship_goes_home_alone():
    game = treasure("f7 roll:7-2", r=player("e7"), b=player("f7", "h8", gold=3))
    assert seat_of(game, "b") == player("e4", "h8", gold=3)


def test_t16_a_beaten_pirate_gives_its_hoard_to_the_crew_wherever_it_is():
    game = treasure("c3/h8 roll:7-2", r=player("a3", "h8"), pirates={1: pirate("c3", "b", gold=6, pieces=[1])})
    assert (game.state()["pirates"][0], seat_of(game)["carried"]) == (pirate(None), goods(6, [1]))


def test_t16_a_winning_pirate_goes_home_and_others_keep_chasing():
    game = treasure("e9 roll:2-7", r=player("e8", gold=3), pirates={1: pirate("e9", "r"), 2: pirate("c8", "r")})
    assert game.state()["pirates"][:2] == [pirate("k4", gold=3), pirate("c8", "r")]


def test_t16_a_winning_galleon_stays():
    game = treasure("e9 roll:2-3", r=player("e8", gold=3), galleon=galleon("e9"))
    assert game.state()["galleon"] == galleon("e9", gold=3)
