"""Rules C1 to C13."""

import random
from collections import Counter
from itertools import combinations

import pytest
from support.positions import AREAS, BOARD, TWO_EDDIES, army, conquest, played, seat_of

from shipadventure.narration.game import Game

BALL = {"cannonball": 1}


def orders(source, **fields):
    return {event for event in conquest(**fields).legal() if event.startswith(f"{source}-")}


def targets(source, **fields):
    return {event.split(":")[0].split("-")[1] for event in orders(source, **fields)}


def lead(game):
    """The attacker's bonus less the defender's, read from the one difference of faces that never appears."""
    seen = {int(throw[-1]) - int(throw[-3]) for throw in game.legal()}
    (missing,) = set(range(-5, 6)) - seen
    return missing


@pytest.mark.parametrize(("boxes", "side"), [(1, 12), (4, 24), (9, 36)])
def test_c1_all_tiles_make_one_square_board_and_nothing_is_hidden(boxes, side):
    game = Game(f"game=conquest boxes={boxes}")
    assert [len(row) for row in game.board.split("/")] == [side] * side
    assert (game.board.count("~"), game.board.count("J")) == (16 * boxes, 32 * boxes)
    assert game.state("r") == game.state()
    assert not {"pirates", "galleon", "tokens", "supply"} & game.state().keys()


@pytest.mark.parametrize(("boxes", "count", "size"), [(1, 3, 3), (4, 9, 4), (9, 9, 9)])
def test_c2_areas_are_equal_and_tighter_than_chance_would_make_them(boxes, count, size):
    game = Game(f"game=conquest boxes={boxes} deal=5")
    rows, digits = game.board.split("/"), game.state()["areas"]
    assert Counter(digits) == {str(digit): size for digit in range(1, count + 1)}
    points = [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in "Tx"]

    def spread(digits):
        pairs = [(p, q) for (p, a), (q, b) in combinations(zip(points, digits, strict=True), 2) if a == b]
        return sum(
            max(min((i - j) % len(rows), (j - i) % len(rows)) for i, j in zip(*pair, strict=True)) for pair in pairs
        )

    shuffled = sorted(spread(random.Random(seed).sample(digits, len(digits))) for seed in range(40))
    assert spread(digits) <= shuffled[2]


def test_c3_each_player_starts_with_their_cities_two_crews_and_a_ship():
    players = Game(f"game=conquest board={BOARD} areas={AREAS}").state()["players"]
    assert players == {"r": army(["a1"], a1="cc", a2="s"), "b": army(["e3"], e3="cc", e4="s")}
    assert Counter(seat_of(Game("game=conquest boxes=4"))["units"].values()) == {"cc": 4, "s": 4}


def test_c4_at_most_four_units_in_a_cell_and_the_point_does_not_count():
    legal = orders("b1", r=army(["a1"], a1="ccc", b1="cc"))
    assert "b1-a1:c" in legal
    assert "b1-a1:cc" not in legal


def test_c4_four_ships_and_eight_crews_a_box():
    one_short = conquest(r=army(["a1"], gold=20, a9="sss", g7="cccc", h7="ccc"))
    assert {"buy:ship:a2", "buy:crew:a1"} <= set(one_short.legal())
    assert not {"buy:ship:a2", "buy:crew:a1"} & set(played(one_short, "buy:ship:a2 buy:crew:a1").legal())


def test_c4_a_held_skull_carries_no_crews():
    assert "b8-c8:c" not in orders("b8", r=army(["c8"], b8="sc"))


def test_c5_orders_gunnery_melee_capture_then_income():
    red = army(["a1"], cards=BALL, b9="s", e9="s", f7="sc")
    game = conquest("e9-f9:s f7-g7:c end", last=True, r=red, b=army(["e3"], c9="s", f9="s"))
    assert game.legal() == ["fire:b9-c9", "hold"]
    assert (played(game, "hold").decision, seat_of(game)["points"]) == ("roll", ["a1"])
    played(game, "roll:7-2")
    assert (seat_of(game)["points"], seat_of(game)["gold"], game.round, game.decision) == (["a1", "g7"], 2, 3, "spin")


def test_c6_six_movement_points_and_buying_is_free_of_them():
    game = conquest("a9-b9:s b9-a9:s " * 3, r=army(gold=3, a9="s"))
    assert game.legal() == ["buy:cannonball", "buy:cutlass", "buy:spyglass", "end"]


def test_c6_units_are_bought_at_any_held_city():
    game = conquest("buy:crew:g11 buy:ship:g12", r=army(["g11"], gold=10))
    assert seat_of(game) == army(["g11"], gold=1, g11="c", g12="s")


def test_c6_no_ship_is_bought_in_a_port_with_an_enemy():
    legal = conquest(r=army(["a1"], gold=6), b=army(a2="s")).legal()
    assert [event for event in legal if event.count(":") == 2] == ["buy:crew:a1"]


def test_c7_ships_sail_and_crews_land_but_none_is_left_afloat():
    legal = orders("f7", r=army(f7="sc", e7="s"))
    assert {event for event in legal if "-f6" in event or "-g7" in event or "-e7" in event} == {
        "f7-f6:sc", "f7-g7:c", "f7-e7:sc", "f7-e7:c",
    }  # fmt: skip


def test_c7_crews_board_only_their_own_ships():
    assert targets("g7", r=army(g7="c", f7="s"), b=army(f8="s")) == {"f7", "h7", "g8", "h8"}


def test_c7_an_eddy_is_one_place():
    shore = {"j6", "k6", "l6", "j7", "a7", "j8", "a8", "j9", "k9", "l9", "a9"}
    assert targets("k7", r=army(k7="s")) == shore | {"l7", "k8", "l8"}
    assert {"k7", "l7", "k8", "l8"} <= targets("j9", r=army(j9="s"))


def test_c7_one_step_joins_two_eddies_that_touch():
    assert {"k5", "l5", "k6", "l6"} <= targets("l8", r=army(l8="s"), board=TWO_EDDIES)
    assert "k4" not in targets("l8", r=army(l8="s"), board=TWO_EDDIES)


@pytest.mark.parametrize("blue", [army(c8="s"), army(["c8"])])
def test_c7_no_unit_leaves_a_contested_cell(blue):
    assert conquest("b8-c8:s", r=army(b8="s"), b=blue).legal() == ["end"]


def test_c8_ships_and_points_fire_but_crews_do_not():
    game = conquest("end", r=army(["c8"], cards=BALL, f9="s", h8="c"), b=army(d8="s", e8="s", i8="s"))
    assert game.legal() == ["fire:c8-d8", "fire:f9-e8", "hold"]


def test_c8_an_unanswered_shot_wins_and_gunnery_goes_on():
    game = conquest("end fire:a9-b9", r=army(cards={"cannonball": 2}, a9="s"), b=army(b9="sc"))
    assert (seat_of(game, "b")["units"], game.legal()) == ({"b9": "s"}, ["fire:a9-b9", "hold"])


def test_c8_an_answered_shot_counts_ranged_cards_and_extra_guns():
    red = army(["c8"], cards=BALL | {"swivel": 1, "pistol": 1}, c8="ssc")
    game = conquest("end fire:c8-d8", r=red, b=army(cards=BALL, d8="ss"))
    assert (game.turn, game.legal()) == ("b", ["fire", "hold"])
    assert lead(played(game, "fire")) == (2 + 2) - 1
    assert seat_of(played(game, "roll:2-7"))["units"] == {"c8": "ss"}


@pytest.mark.parametrize(("units", "decision"), [({"g7": "c"}, "orders"), ({}, "gunnery")])
def test_c8_camouflage_hides_a_land_cell_with_crews(units, decision):
    game = conquest("end", r=army(cards=BALL, f7="s"), b=army(["g7"], cards={"camouflage": 1}, **units))
    assert game.decision == decision


def test_c8_camouflage_never_prevents_an_answer():
    red = army(["g7"], cards=BALL | {"camouflage": 1}, g7="c")
    assert conquest("end fire:g7-f7", r=red, b=army(cards=BALL, f7="s")).legal() == ["fire", "hold"]


def test_c8_no_shot_from_or_at_a_contested_cell():
    game = conquest("a9-b9:s end", r=army(cards=BALL, a9="ss"), b=army(b9="s", c9="s"))
    assert game.decision == "roll"


def test_c9_cells_are_fought_out_in_reading_order_with_a_bonus_for_numbers():
    red = army(cards={"cutlass": 1}, a9="s", e7="sscc")
    game = conquest("a9-b9:s e7-e6:sscc end", r=red, b=army(b9="s", e6="ss"))
    assert lead(game) == (1 + 3) - 1
    assert lead(played(game, "roll:7-2")) == 1 + 3
    assert lead(played(game, "roll:7-2")) == 1
    assert seat_of(game, "b")["units"] == {"b9": "s"}


def test_c10_a_loss_takes_a_crew_then_a_ship_then_the_point_and_no_gold():
    game = conquest("b8-c8:s end", r=army(b8="s"), b=army(["e3", "c8"], gold=5, c8="sc"))
    losses = [seat_of(played(game, "roll:7-2"), "b") for _ in range(3)]
    assert losses == [army(["e3", "c8"], gold=5, c8="s"), army(["e3", "c8"], gold=5), army(["e3"], gold=5)]


def test_c11_a_point_is_taken_at_the_end_of_the_turn_and_kept():
    assert seat_of(conquest("b8-c8:s c8-d8:s end", r=army(b8="s")))["points"] == []
    game = conquest("b8-c8:s end end spin:rr c8-d8:s end", r=army(b8="s"))
    assert seat_of(game)["points"] == ["c8"]


def test_c12_points_of_a_whole_area_pay_double():
    game = conquest("end", last=True, r=army(["a1", "i1", "k4", "a5", "g7"]))
    assert (seat_of(game)["gold"], seat_of(game, "b")["gold"]) == (1 + 6 + 1, 1)


@pytest.mark.parametrize(
    ("fields", "winners", "reason"),
    [
        ({"r": army(["i1", "k4", "a5", "g7", "c8", "j10"]), "b": army()}, "r", "areas"),
        ({"seats": "rby", "r": army(), "y": army(["g11", "c8"])}, "y", "elimination"),
        ({"round": 100, "r": army(["a1", "c8"]), "b": army(["e3"], gold=50)}, "r", "limit"),
        ({"round": 100, "b": army(["e3"], gold=1)}, "b", "limit"),
        ({"round": 100}, "rb", "limit"),
    ],
)
def test_c13_the_three_endings_and_their_ties(fields, winners, reason):
    assert conquest("end", last=True, **fields).result == {"winners": winners, "reason": reason}


def test_c13_a_player_with_nothing_still_takes_a_turn():
    game = conquest("end", b=army())
    assert (game.result, game.turn, game.legal()) == (None, "b", ["end"])


@pytest.mark.parametrize(("boxes", "limit"), [(1, 100), (4, 200), (9, 300)])
def test_c13_the_default_limit(boxes, limit):
    assert Game(f"game=conquest boxes={boxes}").state()["limit"] == limit
