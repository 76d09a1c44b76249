import random
import re

import pytest
from support.positions import army, conquest, goods, player, treasure
from support.random_games import SETUPS, finished_game, random_game

from shipadventure.engine.errors import IllegalEventError

BALL = {"cannonball": 1}


def assert_refused(game, event, reason):
    with pytest.raises(IllegalEventError, match=re.escape(reason)):
        game.play(event)


@pytest.mark.parametrize(
    ("red", "events", "reason"),
    [
        (player("a9"), "f9", "f9 is more than 4 steps away (T9)"),
        (player("a9"), "a9/g7", "g7 is more than 4 steps away (T9)"),
        (player("f7"), "g7", "g7 is land"),
        (player("f7"), "f7/f8", "f8 is sea"),
        (player("c7"), "e7/g7", "only with the ship on f6, f7 or f8 (T9)"),
        (player("a2", "h8"), "a2", "marooned, and cannot board its ship (T10)"),
        (player("a2", "h8"), "a3/g8", "not both (T10)"),
        (player("a2", "h8"), "f2/h8", "f2 is more than 4 steps away (T10)"),
        (player("a9"), "end", "red must move now (T9)"),
        (player("a9", pieces=[1, 2, 3, 4]), "eldorado:a1", "a1 is neither jungle nor temple (T8)"),
        (player("f7"), "f7/g7 token:4", "zone 4 is already drawn (T17)"),
        (player("f7"), "f7/g7 token:6", "zone 6 has no land"),
        (player("f7"), "f7/g7 token:1 die:1", "no face 1"),
        (player("d8"), "c8 roll:4-2", "ties are thrown again (B6)"),
        (player("c6", tokens=["t1"]), "c6/b5 dig:t1:1", "b5 is not the site of t1 (T18)"),
        (player("c6", tokens=["t1"]), "c6/b6 dig:t2:1", "red does not carry t2 (T18)"),
        (player("c6", tokens=["t1"], pieces=[1]), "c6/b6 dig:t1:1", "piece 1 is not in the supply (T18)"),
        (player("c6", tokens=["t1"], gold=9), "c6/b6 buy:pistol", "only in a city (T18)"),
        (player("a2", gold=5), "a2/a1 buy:pistol", "pistol costs 6 gold, and red has 5 (T18)"),
        (player("a2", gold=9, pistol=1), "a2/a1 buy:pistol", "the limit for pistol is 1"),
        (player("d3", gold=5), "d3/e3 store:g1", "only in the red city (T18)"),
        (player("a2", gold=5), "a2/a1 store:g6", "red carries 5 gold"),
        (player("a2"), "a2/a1 store:p2", "red does not carry map piece 2 (T18)"),
        (player("a2"), "a2/a1 take", "red has nothing stored (T18)"),
        (player("a2", gold=1, stored=goods(1)), "a2/a1 store:g1 take", "must be the first action"),
    ],
)
def test_treasure_map(red, events, reason):
    before, _, event = events.rpartition(" ")
    assert_refused(treasure(before, r=red, zones=[4]), event, reason)


@pytest.mark.parametrize(
    ("red", "events", "reason"),
    [
        (army(a9="s"), "a9-a10:s a10-a9:s " * 3 + "a9-a10:s", "no movement points left (C6)"),
        (army(a9="s"), "a9-a10:ss", "red has 1 ship on a9 (C7)"),
        (army(a9="s"), "a9-c10:s", "c10 is not one step from a9 (C7)"),
        (army(e8="s"), "e8-f8:s f8-e8:s", "f8 is contested"),
        (army(f7="s"), "f7-g7:s", "g7 is land"),
        (army(g7="c"), "g7-f7:c", "f7 has none (C7)"),
        (army(a9="sc"), "a9-a10:s", "crews at sea on a9 without a ship (C7)"),
        (army(g7="ccc", h7="cc"), "h7-g7:cc", "g7 would hold 5 units, and the limit is 4 (C4)"),
        (army(["a1"], gold=9), "buy:crew:e3", "e3 is not a city that red holds (C6)"),
        (army(["a1"], gold=9), "buy:ship:e4", "e4 is not the port of a city that red holds (C6)"),
        (army(["g11"], gold=9), "buy:ship:g12", "an enemy is in the port g12 (C6)"),
        (army(["a1"], gold=5), "buy:ship:a2", "a ship costs 6 gold, and red has 5 (C6)"),
        (army(["a1"], gold=9, a9="ssss"), "buy:ship:a2", "the limit of 4 ships (C4)"),
        (army(cards=BALL, f9="s", g7="c"), "end fire:g7-f8", "no ship or point on g7"),
        (army(cards=BALL, f9="s"), "end fire:f9-g12", "g12 is not next to f9 (C8)"),
        (army(cards=BALL, f9="s"), "end fire:f9-e9", "no enemy on e9 (C8)"),
        (army(cards=BALL, f9="s"), "end fire:f9-g8", "camouflage hides the crews on g8 (C8)"),
    ],
)
def test_conquest(red, events, reason):
    before, _, event = events.rpartition(" ")
    assert_refused(conquest(before, r=red, b=army(cards={"camouflage": 1}, f8="s", g8="c", g12="s")), event, reason)


@pytest.mark.parametrize(
    ("event", "reason"), [("spin:yy", "yellow is not seated"), ("spin:rb", "red is seated, so must")]
)
def test_the_compass(event, reason):
    assert_refused(treasure(turn="chance"), event, reason)


@pytest.mark.parametrize("setup", SETUPS[2::3])
def test_any_text_at_any_point_gets_a_reason_that_cites_a_rule(setup):
    texts = [
        "",
        ":",
        "zz99",
        "a1/zz9",
        "buy:",
        "buy:crew:a0",
        "dig:t9:1",
        "store:g0",
        "token:?",
        "fire:a1-a1",
        "die:" + "9" * 5000,
    ]
    texts += {*finished_game(SETUPS[6]).events(), *finished_game(SETUPS[10]).events(), *finished_game(setup).events()}
    texts.sort()
    chooser = random.Random(1)
    for game in random_game(setup):
        for text in chooser.sample(texts, 5) + texts[:3]:
            assert re.search(r"\([BTC]\d+\)$", game.why_illegal(text))
            assert re.search(r"\([BTC]\d+\)$", game.why_illegal(text, language="it"))
