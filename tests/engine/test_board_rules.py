"""Rules B1 to B7."""

from fractions import Fraction

import networkx as nx
import pytest
from support.positions import BOARD, player, seat_of, treasure

from shipadventure.engine.board import Board
from shipadventure.engine.components import builtin_components
from shipadventure.narration.fights import win_chance
from shipadventure.narration.game import Game


def test_b1_cells_are_named_column_then_row_in_reading_order():
    small, large = Board(BOARD), Board(Game("game=conquest boxes=9").board)
    assert [small.name(index) for index in (0, 11, 12, 143)] == ["a1", "l1", "a2", "l12"]
    assert [large.name(index) for index in (25, 26, 27, 36 * 36 - 1)] == ["z1", "aa1", "ab1", "aj36"]


def test_b1_opposite_edges_join():
    board = Board(BOARD)
    assert {board.name(index) for index in board.neighbours(0)} == {"l12", "a12", "b12", "l1", "b1", "l2", "a2", "b2"}


@pytest.mark.parametrize("setup", ["", "game=conquest", "game=conquest boxes=4", "game=conquest boxes=9"])
def test_b2_every_dealt_board_is_valid(setup):
    for deal in range(8):
        rows = Game(f"{setup} deal={deal}").board.split("/")
        side, text = len(rows), "".join(rows)
        boxes = side * side // 144
        assert [text.count(symbol) for symbol in "TxRBYGrbyg"] == [5 * boxes, 4 * boxes] + [boxes] * 8
        for y in range(0, side, 2):
            for x in range(0, side, 2):
                tile = rows[y][x : x + 2] + rows[y + 1][x : x + 2]
                assert tile.count("~") in (0, 4)
                assert all((port in tile) == (port.upper() in tile) for port in "rbyg")
        sea = {(x, y) for y in range(side) for x in range(side) if rows[y][x] not in "JTRBYG"}
        steps = [((x, y), ((x + dx) % side, (y + dy) % side)) for x, y in sea for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        assert nx.is_connected(nx.Graph(step for step in steps if step[1] in sea))


def test_b3_any_colours_may_be_seated_and_sit_clockwise():
    assert Game("seats=gyr").seats == "ryg"
    assert Game("seats=g").seats == "g"


def test_b4_an_unseated_colour_gives_each_seat_an_equal_chance_to_start():
    quarter, eighth = Fraction(1, 4), Fraction(1, 8)
    assert Game("seats=rb").chances() == {
        "spin:rr": quarter, "spin:bb": quarter, "spin:yr": eighth,
        "spin:yb": eighth, "spin:gr": eighth, "spin:gb": eighth,
    }  # fmt: skip


def test_b4_the_other_seats_follow_clockwise():
    game = Game(f"seats=ryg board={BOARD}")
    game.play_all(["spin:by", "g12", "e12", "a2"])
    assert game.deciders() == ["chance", "y", "g", "r"]


def test_b5_the_faces_are_two_to_seven():
    game = treasure("f7/g7 token:1", r=player("f7"))
    assert game.chances() == {f"die:{face}": Fraction(1, 6) for face in range(2, 8)}


def test_b6_only_the_deciding_throw_is_an_event():
    game = treasure("b9", r=player("a9", cutlass=1), b=player("b9"))
    throws = [f"roll:{a}-{d}" for a in range(2, 8) for d in range(2, 8) if a + 1 != d]
    assert game.chances() == dict.fromkeys(throws, Fraction(1, 31))


@pytest.mark.parametrize(("throw", "loser", "port"), [("roll:4-4", "b", "e4"), ("roll:4-6", "r", "a2")])
def test_b6_the_higher_total_wins(throw, loser, port):
    game = treasure(f"b9 {throw}", r=player("a9", cutlass=1), b=player("b9"))
    assert seat_of(game, loser)["ship"] == port


@pytest.mark.parametrize(("lead", "odds"), [(0, "1/2"), (1, "21/31"), (-1, "10/31"), (2, "26/32"), (5, "1"), (-6, "0")])
def test_b6_exact_odds(lead, odds):
    assert win_chance(builtin_components().die, lead) == Fraction(odds)


def test_b7_bonuses_of_one_kind_add_up():
    game = treasure("b9", r=player("a9", cutlass=1, pistol=1, culverin=1), b=player("b9"))
    assert {"roll:2-4", "roll:2-6"} <= set(game.legal())
    assert "roll:2-5" not in game.legal()  # 2 + 1 + 2 ties with 5


def test_b7_a_cannonball_is_spent_and_other_cards_survive_defeat():
    game = treasure("b9 fire fire roll:2-7", r=player("a9", cannonball=2, pistol=1), b=player("c9", cannonball=1))
    assert seat_of(game) == player("a2", cannonball=1, pistol=1)
