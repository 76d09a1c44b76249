"""How often a network stalls is for the training gate. These tests show the means, on a network that never changes."""

from statistics import fmean

import pytest
from support.weights import FIXED_WEIGHTS

from shipadventure import Game, Limit, Searcher
from shipadventure.search.benchmark import play_to_round

LIMIT = Limit(nodes=8)


@pytest.fixture(scope="module")
def states():
    games = [play_to_round(Game(f"seats=rb deal={deal} dice={deal}"), 16) for deal in range(3)]
    moments = (game.at(at) for game in games for at in range(0, game.event_count, 3))
    return [game.state() for game in moments if game.decision == "move"]


def moves(states, idle, lull, **options):
    searcher, found = Searcher(hash_mb=1, eval_file=FIXED_WEIGHTS, **options), []
    for state in states:
        searcher.new_game()
        game = Game.from_state(state | {"round": 60, "last_progress": 60 - idle, "lull": lull})
        found.append(searcher.search(game, LIMIT).bestmove)
    return found


def share_like_greedy(states, **settings):
    pairs = zip(moves(states, **settings), moves(states, kind="greedy", **settings), strict=True)
    return fmean(ours == theirs for ours, theirs in pairs)


def test_an_idle_seat_follows_the_heuristic_only_if_it_is_impatient_or_no_lull_will_come(states):
    waiting = share_like_greedy(states, idle=40, lull=50)
    assert share_like_greedy(states, idle=40, lull=0) > waiting + 0.25
    assert share_like_greedy(states, idle=40, lull=50, patient=False) > waiting + 0.25


def test_impatience_changes_nothing_while_the_game_gets_on(states):
    assert moves(states, idle=0, lull=50, patient=False) == moves(states, idle=0, lull=50)


@pytest.mark.parametrize("setup", ["seats=r deal=3 dice=3", "game=conquest deal=3 dice=3"])
def test_patience_means_nothing_where_nobody_can_stall(setup):
    game, limit = Game(setup), Limit(nodes=500)
    assert Searcher(patient=False).search(game, limit).lines == Searcher().search(game, limit).lines
