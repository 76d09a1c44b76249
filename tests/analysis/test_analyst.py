"""Hints and judgements."""

import pytest
from support.positions import army, conquest, galleon, player, treasure
from support.random_games import random_game

from shipadventure import Analyst, Game, IllegalEventError, Limit, Searcher, search_turn
from shipadventure.analysis.ideas import idea_of
from shipadventure.analysis.reasons import explain_loss
from shipadventure.analysis.trials import play_on
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.purpose import Explainer

QUICK = Limit(nodes=600)


def in_own_city(gold):
    game = treasure(r=player("a2", gold=gold))
    game.play("a2/a1")
    assert f"store:g{gold}" in game.legal()
    return game


def test_gold_is_stored_at_once_and_in_one_hint_at_most():
    game = in_own_city(9)
    assert idea_of(game, ["store:g1", "buy:cannonball", "store:g2", "end", "c5"]) == (
        "buy:cannonball",
        "store:g3",
        "end",
    )
    hints = Analyst().hint(game, QUICK, count=20)
    kinds = [sorted(event.rstrip("0123456789") for event in hint.events if event != "end") for hint in hints]
    assert kinds.count(["store:g"]) == 1
    assert all(each.count("store:g") <= 1 for each in kinds)


def test_hints_go_to_different_cells_and_the_best_is_first():
    hints = Analyst().hint(Game("deal=7 dice=42"), QUICK, count=5)
    assert len({hint.event.rpartition("/")[2] for hint in hints}) == len(hints) > 2
    assert [hint.chance for hint in hints] == sorted((hint.chance for hint in hints), reverse=True)


def test_a_plan_is_told_by_its_marches_and_by_where_they_end():
    game = conquest(r=army(["i1", "a5"], h4="s", c3="s"), b=army(["e3"], c6="s"))
    explainer, there = Explainer(game), ["h4-i4:s", "i4-j4:s", "j4-k4:s", "c3-c4:s"]
    assert ENGLISH.say(explainer.label(*there, "end")) == "Move 1 ship from h4 to k4, then move 1 ship from c3 to c4"
    assert "takes the free skull on k4" in ENGLISH.say(explainer.aim([*there, "end"]))
    assert "takes" not in ENGLISH.say(explainer.aim([*there, "k4-j4:s", "end"]))


def test_the_best_move_loses_nothing_and_missing_the_win_is_a_blunder():
    everything = [1, 2, 3, 4]
    game = treasure(r=player("f7", pieces=everything), b=player("i7", pieces=everything), eldorado="g7", level=2)
    blunder = Analyst().judge(game, "B7", QUICK)
    assert (blunder.grade, blunder.played.event) == ("blunder", "b7")
    assert "red wins the game in 0, against 24" in blunder.reason
    best = Analyst().judge(game, blunder.best.events, QUICK)
    assert (best.grade, best.reason, best.best) == ("best", "", best.played)


def test_a_coin_explains_a_small_loss_and_never_a_great_one():
    moves = (game for game in random_game("seats=rb deal=7") if game.decision == "move")
    game = next(game for game in moves if any(len(each["coins"]) > 1 for each in game.prompt()["options"]))
    plain = [each for each in game.prompt()["options"] if not each["finds"]]
    poor, rich = ((pick(plain, key=lambda each: len(each["coins"]))["event"],) for pick in (min, max))
    view = game.view(game.turn)
    assert "coin" in ENGLISH.say(explain_loss(Searcher(), view, poor, rich, 0.01)[0])
    assert "coin" not in ENGLISH.say(explain_loss(Searcher(), view, poor, rich, 0.5)[0])


def test_trials_find_no_difference_between_a_move_and_itself():
    view = Game("deal=7 dice=42").view("b")
    assert play_on(Searcher(), view, (move := (view.legal()[0],)), move).forecast() is None


def test_the_coach_plays_no_trials_on_nine_boxes_where_they_would_hold_the_game_up(monkeypatch):
    view = Game("game=conquest boxes=9 deal=7 dice=42").view("r")
    monkeypatch.setattr(Searcher, "search", lambda *_: pytest.fail("it searched"))
    assert play_on(Searcher(), view, ("end",), ("end",)).forecast() is None


def test_a_march_is_judged_whole_but_not_past_the_turn():
    game = Game("game=conquest deal=7 dice=42")
    march = max(game.marches("k10"), key=lambda each: len(each.events))
    assert Analyst().judge(game, march.events, QUICK).played.events == tuple(march.events)
    with pytest.raises(IllegalEventError, match="comes after this seat's decisions"):
        Analyst().judge(game, "end end")


def test_a_turn_keeps_to_its_nodes(monkeypatch):
    searcher, spent = Searcher(), []
    search = searcher.search
    monkeypatch.setattr(searcher, "search", lambda *a, **k: spent.append(found := search(*a, **k)) or found)
    turn = search_turn(searcher, in_own_city(30), Limit(nodes=5000))
    assert turn.events[-1] == "end"
    assert 4000 <= sum(report.nodes for report in spent) <= 5000 + 32 * len(turn.events)


def test_a_turn_stops_where_its_seat_wins_a_token_without_a_throw():
    rival = player("f9", pieces=[1, 2], tokens=["t1"])
    game = treasure("e9", r=player("e6", cannonball=2), b=rival, zones=[5], galleon=galleon("e10"))
    events = search_turn(Searcher(), game, Limit(nodes=500)).events
    game.play_all(events)
    assert (events, game.turn, game.decision, list(game.sites("r"))) == (("fire",), "r", "fire", ["t1"])
