import pytest
from support.played_games import quick_game
from support.positions import army, conquest, pirate, player, treasure

from shipadventure.analysis.dice import count_throws, dice_rows


def test_a_contests_faces_are_expected_as_the_rules_throw_them():
    game = treasure("c4", r=player("c3", blunderbuss=1), b=player("c4"))
    chances = game.chances()
    game.play("roll:2-6")
    sides = count_throws(game)
    for place, seat in enumerate("rb"):
        for face, count in sides[seat].faces.items():
            expected = sum(chance for roll, chance in chances.items() if roll[5:].split("-")[place] == str(face))
            assert count.expected == pytest.approx(expected)
    assert sides["r"].faces[2].expected == pytest.approx(5 / 33)  # 2 + 3 would tie with a 5
    assert (sides["r"].faces[2].seen, sides["b"].faces[6].seen) == (1, 1)
    assert (sides["r"].contests_won.seen, sides["b"].contests_won.seen) == (0, 1)
    assert sides["r"].contests_won.expected == pytest.approx(30 / 33)


def test_temple_dice_are_even_and_pirates_have_their_own_row():
    temple = count_throws(treasure("b4/a5 token:1 die:5", r=player("b4")))
    assert (temple["r"].total.seen, temple["r"].total.expected) == (5, 4.5)
    assert temple["r"].deviation == pytest.approx((35 / 12) ** 0.5)
    assert ("Blue", "no throws") in list(dice_rows(temple))
    fight = count_throws(treasure("c4 roll:7-3", r=player("c3"), pirates={1: pirate("c4")}))
    assert (fight["pirates"].total.seen, fight["b"].throws) == (3, 0)


def test_an_answered_shot_is_counted_for_both_sides():
    ball = {"cannonball": 1}
    game = conquest("end fire:c3-c4 fire roll:7-2", r=army(c3="s", cards=ball), b=army(c4="s", cards=ball))
    assert {seat: side.total.seen for seat, side in count_throws(game).items()} == {"r": 7, "b": 2}


@pytest.mark.parametrize("setup", ["seats=r", "seats=rbyg", "game=conquest seats=rbg limit=8"])
def test_every_throw_and_spin_is_counted_once(setup):
    game = quick_game(setup)
    kinds = [event.partition(":")[0] for event in game.events()]
    sides = count_throws(game).values()
    assert sum(side.throws for side in sides) == kinds.count("die") + 2 * kinds.count("roll") > 0
    assert sum(side.played_first.seen for side in sides) == kinds.count("spin")
    assert sum(side.contests_won.seen for side in sides) == kinds.count("roll")
