"""Moves that no level makes, and the benchmark that counts them."""

import pytest
from support.positions import army, conquest, pirate, player, treasure

from shipadventure.bench.play.conduct import FOLLIES, conduct
from shipadventure.narration.game import Game
from shipadventure.search.characters import CHARACTERS
from shipadventure.search.conquest.outlook import comes_back, steps_in
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

ARMED = {"blunderbuss": 1, "pistol": 1, "cutlass": 1}


def beside_two_pirates(events=""):
    pirates = {1: pirate("d6", gold=9), 2: pirate("d8", gold=9)}
    return treasure(events, r=player("f7", cannonball=1), pirates=pirates, level=2, coins=["e7"], temples=["a5"])


def fen(text):
    return Game.from_position(f"fen {text}")


# Each with its kind, and a move that is as bad as any. The first two are release 0.2's, at skills 3 and 2.
CASES = {
    "a step back": (lambda: fen("game=conquest deal=4 dice=4 moves a1-a2:cc a2-a1:c"), "steps undone", "a1-a2:c"),
    "under a pirate's guns": (
        lambda: fen("deal=3 dice=3 moves k4/k5 end b10/a11 b4 hold c10/a12 end e11 k1/j12 end k1/g1 end f12 fire"),
        "sure defeats",
        "j5/k5",
    ),
    "one ball for two pirates": (beside_two_pirates, "sure defeats", "e7"),
    "holding under guns": (lambda: beside_two_pirates("e5"), "fire held", "hold"),
    "a circle": (lambda: conquest("a9-b9:s b9-b10:s", r=army(["a1"], a9="s")), "steps undone", "b10-a9:s"),
    "a hopeless melee": (
        lambda: conquest(r=army(["a1"], b9="s"), b=army(["e3", "c8"], cards=ARMED)),
        "sure defeats",
        "b9-c8:s end",
    ),
    "no answer": (
        lambda: conquest(
            "end fire:b9-c9",
            r=army(["a1"], b9="s", cards={"cannonball": 1}),
            b=army(["e3"], c9="s", cards={"cannonball": 1}),
        ),
        "fire held",
        "hold",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_no_level_or_character_commits_it_even_with_one_other_choice(case):
    game, folly = CASES[case][0](), CASES[case][2].split()[0]
    other = "end" if game.decision == "orders" else Searcher().search(game, Limit(nodes=200)).bestmove
    for skill in range(1, 10):
        for seed, character in enumerate([None, None, *CHARACTERS]):
            searcher = Searcher(skill=skill, character=character, seed=10 * skill + seed, hash_mb=1)
            assert searcher.search(game, Limit(nodes=50)).bestmove != folly
            assert searcher.search(game, Limit(nodes=50, searchmoves=[folly, other])).bestmove == other


@pytest.mark.parametrize("case", CASES)
def test_the_benchmark_counts_it(case):
    start, kind, events = CASES[case]
    game = start()
    seat = game.turn
    before = conduct(game, seat)
    game.play_all(events.split())
    added = conduct(game, seat) - before
    assert [name for name in FOLLIES if added[name]] == [kind]


def test_a_level_told_to_search_only_a_folly_still_answers():
    assert Searcher(skill=1).search(beside_two_pirates(), Limit(nodes=50, searchmoves=["e7"])).bestmove == "e7"


@pytest.mark.parametrize(("gold", "goes"), [(4, True), (3, False)])
def test_a_bribe_lets_a_level_past_a_pirates_guns_to_the_win(gold, goes):
    game = treasure(
        r=player("f7", pieces=[1, 2, 3, 4], gold=gold), pirates={1: pirate("i9", "r")}, level=2, eldorado="h8"
    )
    assert Searcher(skill=1).search(game, Limit(nodes=50)).bestmove.endswith("/h8") == goes


@pytest.mark.parametrize(
    ("orders", "is_return"),
    [
        ("a1-b1:cc b1-a1:c", True),
        ("a1-b1:c b1-a1:cc", True),
        ("a1-a2:c a2-a3:sc a3-b2:sc b2-a1:c", True),
        ("a2-a3:ss a3-b3:ss b3-a2:s", True),
        ("a2-a3:s a4-a3:c a3-b4:c a3-a2:s", True),
        ("a2-a3:s a4-a3:c a3-a2:sc", False),
        ("a2-a3:sc a3-a4:c a3-a2:s", False),
        ("a1-b1:c l1-a1:c", False),
    ],
)
def test_only_a_ferry_or_another_group_enters_a_cell_that_was_left(orders, is_return):
    *earlier, last = steps_in(orders.split())
    assert comes_back(last, earlier) == is_return
