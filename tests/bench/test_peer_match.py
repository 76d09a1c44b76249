from collections import Counter

import click
import pytest
from click.testing import CliRunner

from shipadventure import Game, Limit, Searcher
from shipadventure.bench.peers.bots import CppMcts, Ismcts
from shipadventure.bench.peers.match import PAIRINGS, match_options, play_match, run_peer_match
from shipadventure.engine.walks._walks import random_games


@pytest.mark.parametrize("pairing", PAIRINGS)
def test_both_sides_get_the_same_simulations(pairing):
    ours, theirs = play_match(pairing, pairing, Limit(nodes=8), rounds=3, games=2, seed=1)
    assert 7 <= ours.simulations / ours.decisions <= 8
    assert 7 <= theirs.simulations / theirs.decisions <= 8


def test_every_pairing_is_played_and_printed(capsys):
    run_peer_match(games=2, movetime=1, nodes=8, limit=1, pairings=PAIRINGS, equal=["simulations"], seed=1)
    printed = capsys.readouterr().out
    assert [line.split(",")[0] for line in printed.splitlines() if "we score" in line] == list(PAIRINGS)
    assert printed.count("simulations/s") == 2 * len(PAIRINGS)


@pytest.mark.parametrize("bot", [CppMcts, Ismcts])
def test_a_bot_with_hardly_any_time_still_moves(bot):
    game, player = Game("dice=1"), bot(Limit(movetime=0.001), 1)
    assert player(game) in game.legal()


@pytest.mark.parametrize("bot", [CppMcts, Ismcts])
def test_the_bots_are_set_up_well_enough_to_find_a_win(bot):
    game = Game("dice=3")
    searcher = Searcher(kind="greedy")
    while game.turn:
        game.play(searcher.search(game, Limit()).bestmove)
    assert game.result["reason"] == "eldorado"
    # In the last round, any other move draws.
    last_move = max(count for count in range(game.event_count) if game.at(count).decision == "move")
    ending = Game(f"limit={game.round}")
    ending.play_all(game.events()[:last_move])
    assert bot(Limit(nodes=3000), 1)(ending).endswith("/" + game.state()["eldorado"])


def test_compiled_rollouts_end_in_every_way():
    reasons = Counter(random_games(Game("seats=r limit=12"), 1, seed)[1]["reason"] for seed in range(200))
    assert reasons["sunk"] > 0
    assert reasons["limit"] > 0


def test_an_odd_number_of_games_is_refused():
    result = CliRunner().invoke(click.command()(match_options(lambda **flags: None)), ["--games", "3"])
    assert result.exit_code == 2
    assert "both seats" in result.output
