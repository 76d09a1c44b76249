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


def test_patient_seats_do_not_wait_where_no_lull_will_come():
    assert sum(game.result["reason"] == "limit" for game in self_play("seats=rb lull=0", 40)) <= 1


@pytest.mark.parametrize("setup", ["seats=r deal=3 dice=3", "game=conquest deal=3 dice=3"])
def test_patience_means_nothing_where_nobody_can_stall(setup):
    game, limit = Game(setup), Limit(nodes=500)
    assert Searcher(patient=False).search(game, limit).lines == Searcher().search(game, limit).lines
