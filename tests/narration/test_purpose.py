"""Purposes are checked against the compiled rules, which share no code with them."""

from itertools import islice

import pytest
from support.positions import TWO_EDDIES, army, conquest, pirate, player, treasure
from support.random_games import SETUPS, random_game

from shipadventure import Game
from shipadventure.engine.board import Board
from shipadventure.engine.treasure._queries import exposed_after
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.narration.purpose import Explainer
from shipadventure.narration.travel import conquest_steps, treasure_steps

BOARD = Board(TWO_EDDIES)
CELLS = [BOARD.name(cell) for cell in range(144)]


def purpose(game, *line):
    return ENGLISH.say(Explainer(game).purpose(line))


def ends(places):
    """Where ship and crew can be one move after any of these places."""
    moves = {move for place in places for move in treasure(r=player(*place), board=TWO_EDDIES).legal()}
    return {(move.partition("/")[0], move.rpartition("/")[2]) for move in moves}


@pytest.mark.parametrize("start", [("j6", "j6"), ("k7", "k7"), ("f7", "h8"), ("c5", "a6")])
def test_turns_are_those_that_the_rules_need(start):
    steps, places = treasure_steps(BOARD, *start), {start}
    for turns in (1, 2):
        places = ends(places)
        assert {crew for _, crew in places} == {cell for cell, count in steps.items() if count <= 4 * turns}


@pytest.mark.parametrize("start", ["j6", "k7", "f7"])
def test_one_conquest_step_is_what_the_rules_allow(start):
    game = conquest(r=army(**{start: "sc"}), board=TWO_EDDIES)
    targets = {event.split("-")[1].split(":")[0] for event in game.legal() if "-" in event}
    assert targets == {cell for cell, count in conquest_steps(BOARD, start, "sc").items() if count == 1}


@pytest.mark.parametrize(
    "rival",
    [player("j6", cannonball=1), player("f7", "h8"), player("e4", "a6", cannonball=1)],
    ids=["aboard", "ashore", "marooned"],
)
def test_reach_is_where_the_rules_let_a_rival_attack(rival):
    def attacks(game, move):
        game = game.copy()
        game.play(move)
        met = [effect for effect in game.effects()[0] if effect["type"] == "meeting"]
        return any(effect["defender"] == "b.crew" for effect in met) and game.decision in ("fire", "roll")

    sunk = dict.fromkeys(range(1, 5), pirate(None))
    for cell in CELLS[::3]:
        victim = player("e12", cell) if BOARD.is_land(BOARD.index(cell)) else player(cell)
        game = treasure(r=rival, b=victim, board=TWO_EDDIES, pirates=sunk, temples=["c11"])
        waiting = Game.from_state(game.state() | {"turn": "b", "first": "b"})
        told, _ = exposed_after(waiting, f"e12/{cell}" if BOARD.is_land(BOARD.index(cell)) else cell, "r")
        assert told == any(attacks(game, move) for move in game.legal()), cell


def test_treasure_phrases():
    game = treasure(r=player("h4", tokens=["t1"]), b=player("e9"), zones=[7])
    site = game.sites("r")["t1"]
    assert f"from your dig site ({site})" in purpose(game, "l1")
    assert "out of blue's reach" in purpose(game, "l1")
    assert "within blue's reach" in purpose(game, "e6")
    assert purpose(game, "h2/i1").startswith("reaches a full temple, for a token and gold")


def test_a_city_is_a_shop_only_for_a_card_that_may_be_bought():
    assert "gold to spend" in purpose(treasure(r=player("a2", gold=3)), "a2/a1")
    equipped = player("a2", gold=3, cannonball=3, cutlass=1, spyglass=1)
    assert "gold to spend" not in purpose(treasure(r=equipped), "a2/a1")


def test_a_purpose_does_not_depend_on_a_rivals_back():
    games = [treasure(r=player("f6"), b=player("h4", tokens=["t1"]), zones=[zone]) for zone in (1, 7)]
    first, second = (Explainer(game) for game in games)
    assert all(first.purpose([move]) == second.purpose([move]) for move in games[0].legal())


def test_a_run_of_steps_is_told_by_its_end():
    game = conquest(r=army(["i1", "a5"], h4="s", c3="s"), b=army(["e3"], c6="s"))
    assert purpose(game, "h4-i4:s", "i4-j4:s", "j4-k4:s", "c3-c4:s") == (
        "on to k4 in three steps; takes the free skull on k4, the last that you lack of area 1"
    )
    assert purpose(game, "h4-i4:s").startswith("two steps from the free skull on k4")
    assert "melee with blue: 50% to win" in purpose(game, "c3-c4:s", "c4-c5:s", "c5-c6:s")
    assert "leaves 6 movement points unused" in purpose(game, "end")


@pytest.mark.parametrize("setup", SETUPS[:8:3] + SETUPS[8:13:2])
def test_every_kind_of_decision_can_be_explained(setup):
    for game in islice(random_game(setup), 0, 240, 5):
        if game.turn not in (None, "chance"):
            explainer, legal = Explainer(game), game.legal()
            difference = explainer.difference(legal[-1:], legal[len(legal) // 2 :][:1])
            for voice in (ENGLISH, Voice("it")):
                assert voice.say(explainer.purpose(legal[:1]))
                assert difference is None or voice.say(difference).endswith(".")
