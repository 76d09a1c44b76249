from statistics import fmean

import pytest

from shipadventure import Game, Limit, Searcher
from shipadventure.arena.sets import SearchPlayer, fresh_game, play_game

LIMIT = Limit(nodes=8)


def self_play(setup, count, **options):
    players = {seat: SearchPlayer(Searcher(hash_mb=1, **options), LIMIT) for seat in "rb"}
    return [play_game(fresh_game(setup, 1, number), players) for number in range(1, count + 1)]


def test_impatient_seats_seldom_wait_for_a_lull():
    patient, impatient = (
        fmean(game.state()["needed"] < 4 for game in self_play("seats=rb", 40, patient=patient))
        for patient in (True, False)
    )
    assert impatient < 0.25
    assert impatient < patient - 0.1


def has_digging_left(game):
    """If not, each seat needs a piece that the other holds in a safe place, and only a lull could end that."""
    state = game.state()
    return any(
        each["carried"]["tokens"] and set(state["supply"]) - {*each["carried"]["pieces"], *each["stored"]["pieces"]}
        for each in state["players"].values()
    )


def test_patient_seats_seldom_wait_where_no_lull_will_come():
    stalled = [game for game in self_play("seats=rb lull=0", 120) if game.result["reason"] == "limit"]
    assert sum(map(has_digging_left, stalled)) <= 0.05 * 120  # about 2% of 400 games do


def test_a_patient_seat_takes_up_the_heuristics_errand_only_where_no_lull_will_come():
    def share_of_errands(lull):
        games = [Game.from_state(state | {"round": 60, "last_progress": 20, "lull": lull}) for state in states]
        greedy = Searcher(kind="greedy", hash_mb=1)
        return fmean(
            Searcher(hash_mb=1).search(game, LIMIT).bestmove == greedy.search(game, LIMIT).bestmove for game in games
        )

    moments = (game.at(at) for game in self_play("seats=rb", 3) for at in range(0, game.event_count, 3))
    states = [game.state() for game in moments if game.decision == "move" and game.round <= 15]
    assert share_of_errands(lull=0) > share_of_errands(lull=50) + 0.25


@pytest.mark.parametrize("setup", ["seats=r deal=3 dice=3", "game=conquest deal=3 dice=3"])
def test_patience_means_nothing_where_nobody_can_stall(setup):
    game, limit = Game(setup), Limit(nodes=500)
    assert Searcher(patient=False).search(game, limit).lines == Searcher().search(game, limit).lines
