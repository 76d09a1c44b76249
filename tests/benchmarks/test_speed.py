"""Timed with --benchmark-enable; otherwise each runs once, as a check that it still measures what it says."""

import pytest

from shipadventure.bench.positions import at_round
from shipadventure.engine.walks._walks import random_games
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.search.benchmark import play_to_round
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

SETUPS = {
    "treasure": "game=treasure seats=rbyg deal=5 dice=5",
    "conquest": "game=conquest seats=rb deal=6 dice=6",
    "nine_boxes": "game=conquest seats=rbyg boxes=9 deal=11 dice=11",
}


@pytest.fixture(scope="module", params=SETUPS)
def game(request):
    return at_round(SETUPS[request.param], 4)


@pytest.fixture(scope="module")
def whole_game(game):
    return play_to_round(game.copy(), 40)


@pytest.fixture(scope="module")
def secrets():
    game = at_round(SETUPS["treasure"], 6)
    view = game.view(game.turn)
    assert any(token["zone"] is None for token in view.state()["tokens"].values())
    return view


@pytest.fixture(scope="module")
def engine():
    with Engine() as engine:
        yield engine


@pytest.mark.benchmark(group="move generation")
def test_legal_events_as_text(benchmark, game):
    assert len(benchmark(game.legal)) > 1


@pytest.mark.benchmark(group="move generation")
def test_perft_in_the_core(benchmark, game):
    assert sum(benchmark(game.perft, 2).values()) > len(game.legal())


@pytest.mark.benchmark(group="fights")
def test_every_throw_of_a_contest(benchmark, whole_game):
    first_roll = next(count for count, event in enumerate(whole_game.events()) if event.startswith("roll:"))
    contest = whole_game.at(first_roll)
    assert benchmark(contest.perft, 2).keys() == contest.chances().keys()


@pytest.mark.benchmark(group="determinization")
def test_guessing_and_evaluating_a_hundred_times(benchmark, secrets):
    assert sum(benchmark(Searcher().winprob, secrets, 100).values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.benchmark(group="playouts")
def test_random_games(benchmark, game):
    assert benchmark(random_games, game, 5, 1)[0] > 5


@pytest.mark.benchmark(group="search")
def test_two_thousand_simulations(benchmark, game):
    searcher = Searcher()

    def forget():
        searcher.new_game()
        searcher.prepare(game)

    assert benchmark.pedantic(searcher.search, (game, Limit(nodes=2000)), setup=forget, rounds=20).nodes == 2000


@pytest.mark.benchmark(group="position")
def test_reading_a_whole_game(benchmark, whole_game):
    assert benchmark(Game.from_position, whole_game.history()).state() == whole_game.state()


@pytest.mark.benchmark(group="position")
def test_sending_an_engine_the_same_game_again(benchmark, engine, whole_game):
    benchmark(engine.set_position, whole_game.history())
    assert engine.ask_json("state") == whole_game.state()
