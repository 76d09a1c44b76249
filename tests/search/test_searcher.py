import random
import threading

import pytest
from support.random_games import SETUPS, random_game

from shipadventure import Game, IllegalEventError, Limit, NothingToSearchError, Searcher
from shipadventure.engine.components import parse_components
from shipadventure.search.benchmark import play_to_round, run_benchmark
from shipadventure.search.report import centipawns

MIDDLE_GAMES = ["seats=rb deal=3 dice=3", "seats=rbyg deal=5 dice=5", "game=conquest deal=6 dice=6"]
EVERY_LINE = 500


def middle(setup):
    return play_to_round(Game(setup), 3)


def at_a_choice(setup):
    game = middle(setup)
    while len(game.legal()) < 10:
        game.play(game.legal()[0])
    return game


@pytest.mark.parametrize("setup", MIDDLE_GAMES)
@pytest.mark.parametrize("threads", [1, 2, 3])
def test_nodes_are_exact_and_root_visits_add_up(setup, threads):
    report = Searcher(threads=threads, multipv=EVERY_LINE).search(at_a_choice(setup), Limit(nodes=3001))
    assert report.nodes == sum(line.visits for line in report.lines) == 3001


@pytest.mark.parametrize("setup", MIDDLE_GAMES)
def test_a_seed_gives_one_search_and_another_seed_another(setup):
    game = at_a_choice(setup)
    first, again, other = (Searcher(seed=seed, multipv=5).search(game, Limit(nodes=2000)).lines for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("setup", MIDDLE_GAMES)
def test_multipv_can_show_every_legal_event_once(setup):
    game = at_a_choice(setup)
    lines = Searcher(multipv=EVERY_LINE).search(game, Limit(nodes=2000)).lines
    assert sorted(line.pv[0] for line in lines) == game.legal()
    assert all(sum(line.winprob.values()) == pytest.approx(1, abs=1e-3) for line in lines)


@pytest.mark.parametrize("setup", MIDDLE_GAMES)
def test_a_second_search_keeps_the_tree_and_still_heeds_searchmoves(setup):
    game, searcher = at_a_choice(setup), Searcher(multipv=3)
    first = searcher.search(game, Limit(nodes=4000))
    assert searcher.search(game, Limit(nodes=1)).lines[0].visits >= first.lines[0].visits // 2

    others = [event for event in game.legal() if event != first.bestmove][:3]
    narrowed = searcher.search(game, Limit(nodes=200, searchmoves=others))
    assert {line.pv[0] for line in narrowed.lines} == set(others)

    searcher.new_game()
    assert searcher.search(game, Limit(nodes=4000)).lines == first.lines


def test_the_tree_is_kept_from_one_order_to_the_next():
    game, searcher = Game("game=conquest deal=6 dice=6"), Searcher()
    game.play(searcher.search(game, Limit(nodes=5000)).bestmove)
    assert searcher.search(game, Limit(nodes=1)).lines[0].visits > 100


def test_one_seats_tree_never_serves_another():
    game, searcher = Game("seats=rb deal=3 dice=3"), Searcher(multipv=EVERY_LINE)
    opener = game.turn
    while game.turn == opener:
        game.play(searcher.search(game, Limit(nodes=5000)).bestmove)
    assert sum(line.visits for line in searcher.search(game, Limit(nodes=300)).lines) == 300


def test_the_search_goes_on_when_the_tree_is_full():
    report = Searcher(hash_mb=1).search(at_a_choice(MIDDLE_GAMES[0]), Limit(nodes=60_000))
    assert report.nodes == 60_000
    assert report.hashfull >= 999


def test_an_infinite_search_reports_and_ends_only_on_stop():
    stop, heard = threading.Event(), []

    def hear(report):
        heard.append(report.nodes)
        stop.set()

    final = Searcher(threads=2).search(at_a_choice(MIDDLE_GAMES[0]), Limit(infinite=True), report=hear, stop=stop)
    assert heard == [final.nodes]


@pytest.mark.parametrize("limit", [Limit(nodes=0), Limit(movetime=-5), Limit(depth=0), Limit(clocks={1: 0, 2: 0})])
def test_an_empty_budget_gives_a_legal_move_without_a_search(limit):
    game = at_a_choice(MIDDLE_GAMES[0])
    report = Searcher().search(game, limit)
    assert report.nodes == 0
    assert report.bestmove in game.legal()


def test_refusals_name_their_cause():
    with pytest.raises(NothingToSearchError, match="chance is next"):
        Searcher().search(Game(), Limit())
    with pytest.raises(NothingToSearchError, match="over"):
        Searcher().search(play_to_round(Game("limit=1 dice=1"), 2), Limit())
    with pytest.raises(IllegalEventError, match="searchmoves event 1, 'bribe'"):
        Searcher().search(Game("dice=1"), Limit(searchmoves=["bribe"]))


@pytest.mark.parametrize("setup", SETUPS)
def test_every_line_is_legal_in_the_odd_positions_of_random_games(setup):
    searcher, generator, searched = Searcher(multipv=6), random.Random(1), 0
    for game in random_game(setup):
        if game.turn not in (None, "chance") and generator.random() < 0.3:
            searched += 1
            for line in searcher.search(game, Limit(nodes=80)).lines:
                game.copy().play_all(line.pv)
    assert searched


EXTREMES = """
die = [0, 0, 99]
skull = 0
cards.cutlass = { price = 1, limit = 9, melee = 99, ranged = 99 }
treasure = { steps = 6, pirate_steps = 0, galleon_steps = 6, bribe = 1 }
conquest = { movement = 30, stack = 7, ship_price = 1, crew_price = 1, ships_per_box = 8, crews_per_box = 16 }
"""


@pytest.mark.parametrize("setup", ["seats=rbyg limit=30", "game=conquest seats=rbyg", "game=conquest boxes=9 limit=4"])
def test_whole_games_at_the_limits_of_the_components(setup):
    game, searcher = Game(f"{setup} dice=1", components=parse_components(EXTREMES)), Searcher()
    while game.turn is not None:
        game.play(searcher.search(game, Limit(nodes=12)).bestmove)
    assert game.result["winners"]


def test_centipawns_are_elo_against_an_even_share():
    assert [centipawns(1 / seats, seats) for seats in (2, 3, 4)] == [0, 0, 0]
    assert centipawns(0.55, 2) == 35
    assert centipawns(0.5, 4) == 191
    assert centipawns(1.0, 2) == -centipawns(0.0, 2) == 1600


def test_the_benchmarks_signature_follows_the_search():
    short, longer = ([*run_benchmark(nodes)][-2] for nodes in (100, 101))
    assert short != longer


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("setup", MIDDLE_GAMES[:2])
def test_a_tree_that_is_pruned_again_and_again_judges_as_a_roomy_one(setup, threads):
    game, limit = at_a_choice(setup), Limit(nodes=60_000)
    cramped, roomy = (Searcher(hash_mb=size, threads=threads).search(game, limit).lines[0] for size in (1, 64))
    assert cramped.winprob == pytest.approx(roomy.winprob, abs=0.04)


def test_a_constant_changes_the_search_and_a_wrong_one_is_refused():
    game, limit = at_a_choice(MIDDLE_GAMES[0]), Limit(nodes=500)
    assert Searcher(tuning={"width": 1}).search(game, limit).lines != Searcher().search(game, limit).lines
    for tuning, cause in (({"wdith": 1}, "wdith"), ({"width": 0}, ">= 1"), ({"width": 1.5}, "int")):
        with pytest.raises(ValueError, match=cause):
            Searcher(tuning=tuning)


def test_searches_of_other_boards_in_between_change_nothing():
    def second_search(other_boards):
        game, searcher = Game("game=conquest deal=6 dice=6"), Searcher()
        game.play(searcher.search(game, Limit(nodes=300)).bestmove)
        for deal in range(other_boards):
            Searcher(hash_mb=1).prepare(Game(f"game=conquest deal={100 + deal}"))
        return searcher.search(game, Limit(nodes=10)).lines

    assert second_search(0) == second_search(20)
