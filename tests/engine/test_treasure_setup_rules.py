"""Rules T1 to T8: the set-up, the round and the galleon."""

from collections import Counter

import pytest
from support.positions import (
    BOARD,
    SKULLS,
    TEMPLES,
    board_with,
    galleon,
    goods,
    pirate,
    played,
    player,
    seat_of,
    treasure,
)

from shipadventure.engine.components import builtin_components
from shipadventure.narration.game import Game


def unturned(face):
    north, south = face.split("/")
    ring = north + south[::-1]
    return min(ring[turn:] + ring[:turn] for turn in range(4))


def test_t1_a_map_card_places_the_temples_and_the_tiles_are_those_of_the_box():
    components = builtin_components()
    cards_seen, temple_faces = set(), set()
    for deal in range(40):
        rows = Game(f"deal={deal}").board.split("/")
        tiles = {
            f"{'abcdefghijkl'[x]}{y + 1}": f"{rows[y][x : x + 2]}/{rows[y + 1][x : x + 2]}"
            for y in range(0, 12, 2)
            for x in range(0, 12, 2)
        }
        assert Counter(map(unturned, tiles.values())) == {unturned(face): n for face, n in components.tiles.items()}
        cards_seen.add(frozenset(cell for cell, face in tiles.items() if "T" in face))
        temple_faces |= {face for face in tiles.values() if "T" in face}
    assert cards_seen == set(map(frozenset, components.map_cards))
    assert len(temple_faces) == 4


def test_t2_the_opening_position():
    state = Game(f"seats=ry board={BOARD}").state()
    assert state["players"] == {"r": player("a2", cannonball=1), "y": player("g12", cannonball=1)}
    assert state["pirates"] == [pirate(skull) for skull in SKULLS]
    assert (state["galleon"]["at"], state["level"], state["supply"]) == (None, 1, [1, 2, 3, 4])
    assert state["temples"] == ["i1", "a5", "a11", "c11"]


def test_t2_of_two_temples_equally_near_the_centre_the_first_is_empty():
    assert Game(f"board={board_with(i1='J', f6='T')}").state()["temples"] == ["a5", "g7", "a11", "c11"]


def test_t3_all_is_open_but_the_backs_of_tokens():
    game = treasure(r=player("a9", gold=3, pieces=[1], stored=goods(2, [2], ["t1"])), zones=[4])
    expected = game.state()
    expected["tokens"]["t1"]["zone"] = None
    assert game.state("b") | {"pending": None} == expected | {"pending": None}


@pytest.mark.parametrize(
    ("level", "zone", "site"),
    [(1, 1, "a1"), (1, 2, "f3"), (1, 3, "i2"), (1, 4, "b6"), (1, 5, "g7"), (1, 7, "c11"), (1, 8, "g11"), (2, 3, "j1")],
)
def test_t4_the_site_follows_the_order_of_corners(level, zone, site):
    assert treasure(r=player("a9", tokens=["t1"]), zones=[zone], level=level).sites("r") == {"t1": site}


def test_t4_zones_without_land_have_no_token():
    assert treasure("f7/g7", r=player("f7")).legal() == [f"token:{zone}" for zone in (1, 2, 3, 4, 5, 7, 8)]


def test_t4_a_back_is_known_to_all_who_carried_it():
    game = treasure("b9 roll:7-2", seats="rby", r=player("a9"), b=player("b9", tokens=["t1"]), zones=[4])
    assert [game.state(seat)["tokens"]["t1"]["zone"] for seat in "rby"] == [4, 4, None]


def test_t4_a_dug_token_is_known_to_all():
    game = treasure("c6/b6 dig:t1:1", seats="rby", r=player("c6", tokens=["t1"]), zones=[4])
    assert game.state("y")["tokens"]["t1"] == {"level": 1, "zone": 4, "known": "rby"}


def test_t5_compass_galleon_turns_pirates_level():
    game = treasure(
        "spin:bb", turn="chance", galleon=galleon("e9"), pirates={1: pirate("i5", "b")}, temples=[], zones=[1]
    )
    state = game.state()
    assert (state["galleon"]["at"], game.turn) == ("e7", "b")
    state = played(game, "e4").state()
    assert (state["pirates"][0]["at"], state["level"], game.turn) == ("i5", 1, "r")
    state = played(game, "a2").state()
    assert (state["pirates"][0]["at"], state["level"], state["round"], game.decision) == ("g6", 2, 3, "spin")


def test_t6_the_galleon_is_first_placed_in_the_port_of_the_inner_ring():
    state = played(Game(f"board={BOARD}"), "spin:gr").state()
    assert (state["galleon"], state["coins"]) == (galleon("e12"), [])


@pytest.mark.parametrize(
    ("start", "end", "coins"), [("e9", "e7", ["e8", "e9"]), ("e5", "e4", ["e5"]), ("e4", "e4", [])]
)
def test_t6_the_galleon_leaves_a_coin_on_each_cell_that_it_leaves(start, end, coins):
    state = treasure("spin:bb", turn="chance", galleon=galleon(start)).state()
    assert (state["galleon"]["at"], state["coins"]) == (end, coins)


def test_t6_coins_do_not_pile_up_and_the_galleon_starts_no_fight():
    game = treasure("spin:bb", turn="chance", galleon=galleon("e9"), coins=["e9"], r=player("e7"))
    assert (game.state()["coins"], game.decision) == (["e8", "e9"], "move")


def test_t6_a_sunk_galleon_returns_with_the_next_level():
    assert treasure("spin:gr", turn="chance").state()["galleon"]["at"] is None
    assert treasure("a2 spin:gr", last=True, temples=[], zones=[1]).state()["galleon"]["at"] == "e12"


@pytest.mark.parametrize(
    ("start", "ship", "end"),
    [
        ("e9", "e5", "e7"),  # north comes first
        ("e5", "e9", "f7"),  # south-east before south; then g7 is land
        ("g9", "g6", "f7"),  # round the island, by its shorter side
        ("j8", "b9", "l7"),  # north-east to k7, then east: an eddy's cells are plain sea
    ],
)
def test_t7_each_step_goes_to_the_first_neighbour_that_is_nearer_by_sea(start, ship, end):
    game = treasure(ship, last=True, r=player(ship), pirates={1: pirate(start, "r")})
    assert game.state()["pirates"][0]["at"] == end


def test_t8_a_map_at_the_start_of_a_turn_reveals_el_dorado_on_any_jungle_or_temple():
    game = treasure(r=player("a9", pieces=[1, 2, 3, 4]))
    jungle = ["b1", "j1", "i2", "j2", "f3", "b5", "a6", "b6", "h7", "g8", "h8"]
    assert game.legal() == sorted(f"eldorado:{cell}" for cell in TEMPLES + jungle)
    assert len(set(game.chances().values())) == 1
    assert played(game, "eldorado:h8").state("b")["eldorado"] == "h8"


@pytest.mark.parametrize(
    "red", [player("a9", pieces=[1, 2, 3, 3]), player("a9", pieces=[1, 2, 3], stored=goods(0, [4]))]
)
def test_t8_a_map_is_four_different_carried_pieces(red):
    assert treasure(r=red, level=2).decision == "move"


def test_t8_a_map_won_during_the_turn_reveals_nothing_yet():
    game = treasure("b9 roll:7-2", r=player("a9", pieces=[1, 2, 3]), b=player("b9", pieces=[4]))
    assert (seat_of(game)["carried"]["pieces"], game.turn, game.state()["eldorado"]) == ([1, 2, 3, 4], "b", None)
