from fractions import Fraction

import pytest
from support.positions import army, conquest, player, treasure

from shipadventure.bench.play.tactics.enumeration import Enumerator, TooLargeError, after
from shipadventure.narration.game import Game


def plain_expectimax(game, seat):
    """No pruning and no table."""
    if game.result:
        return Fraction(seat in game.result["winners"], len(game.result["winners"]) or 1)
    values = {event: plain_expectimax(after(game, event), seat) for event in game.legal()}
    if game.turn == "chance":
        return sum(chance * values[event] for event, chance in game.chances().items())
    return (max if game.turn == seat else min)(values.values())


def last_fight():
    red = player("f6", pieces=[1, 2, 3], cutlass=1)
    blue = player("i7", "h7", pieces=[4])
    return treasure(r=red, b=blue, eldorado="h7", level=2, temples=[], last=True, limit=2)


def test_a_fight_for_the_last_piece_is_worth_its_odds_worked_by_hand():
    game = last_fight()
    best, value, next_value = Enumerator(game, "r").best_events(game)
    # With +1, 21 of the 36 throws win and 5 are thrown again. Blue has had its turn, so a defeat is a draw.
    assert value == Fraction(21, 31) + Fraction(10, 31) / 2
    assert next_value == Fraction(1, 2)
    assert best == [move for move in game.legal() if move.endswith("/h7")]


def duel_at_sea():
    red = army(["a1", "i1"], gold=3, cards={"cannonball": 1}, j3="s")
    blue = army(["e3", "k4", "c8"], cards={"cannonball": 1})
    return conquest(r=red, b=blue, movement=1, limit=2)


def map_carrier():
    blue = player("i7", "g8", pieces=[1, 2, 3, 4], cannonball=1)
    red = player("f9", "g7", cannonball=1, cutlass=1)
    return treasure(r=red, b=blue, eldorado="h7", level=2, temples=[], limit=2)


@pytest.mark.parametrize("make", [last_fight, duel_at_sea, map_carrier])
def test_pruning_changes_no_value(make):
    game = make()
    values = {event: plain_expectimax(after(game, event), game.turn) for event in game.legal()}
    top, second, *_ = [*sorted(set(values.values()), reverse=True), 0]
    best = [event for event in values if values[event] == top]
    assert Enumerator(game, game.turn).best_events(game) == (best, top, second)


def test_a_long_game_is_given_up():
    game = conquest(r=army(["a1"], a2="s"))
    with pytest.raises(TooLargeError):
        Enumerator(game, "r", max_events=100).best_events(game)


@pytest.mark.parametrize("setup", ["game=conquest seats=rby", "game=conquest dice=1", "game=treasure"])
def test_a_game_without_one_true_value_is_refused(setup):
    with pytest.raises(ValueError, match="enumerated"):
        Enumerator(Game(setup), "r")
