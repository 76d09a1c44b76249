"""How the players behave. Every search here is limited by nodes, so the results never vary."""

from collections import Counter

import pytest
from support.positions import goods, player, treasure

from shipadventure import Game, Limit, Searcher
from shipadventure.engine.components import parse_components

OTHER_BOX = parse_components("""
die = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
skull = 10
cards = { cannonball.price = 5, camouflage.price = 2, cutlass.price = 6, pistol.price = 4 }
conquest = { crew_price = 2, ship_price = 8 }
""")


def play_out(game, searchers, nodes=100):
    while game.turn is not None:
        game.play(searchers[game.turn].search(game, Limit(nodes=nodes)).bestmove)
    return game


def score(setup, kind, rival, games, components=None, nodes=100):
    ours, theirs, total = Searcher(kind=kind), Searcher(kind=rival), 0
    for number in range(games):
        game = Game(f"{setup} deal={number // 2} dice={number // 2}", components=components)
        seat = "rb"[number % 2]
        winners = play_out(game, {"r": theirs, "b": theirs} | {seat: ours}, nodes).result["winners"]
        total += (seat in winners) / len(winners)
    return total / games


@pytest.mark.parametrize(
    ("name", "deeds"),
    [
        ("treasure", {"token", "dig", "buy_card", "fire", "loot", "bribe", "eldorado"}),
        ("conquest", {"capture", "buy_crew", "buy_ship", "buy_card", "melee", "shot"}),
    ],
)
def test_greedy_does_all_that_a_player_does_and_finishes_its_games(name, deeds):
    greedy = dict.fromkeys("rb", Searcher(kind="greedy"))
    games = [play_out(Game(f"game={name} deal={deal} dice={deal}"), greedy) for deal in range(20)]
    assert deeds <= {effect["type"] for game in games for effects in game.effects() for effect in effects}
    assert Counter(game.result["reason"] for game in games)["limit"] <= 1


@pytest.mark.parametrize("name", ["treasure", "conquest"])
def test_greedy_beats_random(name):
    assert score(f"game={name}", "greedy", "random", 20) >= 0.9


@pytest.mark.parametrize("name", ["treasure", "conquest"])
@pytest.mark.parametrize("components", [None, OTHER_BOX], ids=["built-in", "other prices and die"])
def test_the_search_beats_its_own_heuristic(name, components):
    assert score(f"game={name}", "ismcts", "greedy", 40, components, nodes=24) >= 0.7


def best(game, kind="ismcts"):
    return Searcher(kind=kind).search(game, Limit(nodes=3000)).bestmove


@pytest.mark.parametrize("kind", ["ismcts", "greedy"])
def test_it_wins_at_once_rather_than_at_the_limit(kind):
    game = treasure(r=player("g5", pieces=(1, 2, 3, 4), cannonball=1), eldorado="h8", limit=2)
    game.play(best(game, kind))
    assert game.result == {"winners": "r", "reason": "eldorado"}


def test_with_nothing_to_fear_it_takes_the_shortest_way_to_the_win():
    game = treasure(seats="r", r=player("c2", pieces=(1, 2, 3, 4), camouflage=1), eldorado="h8", temples=[])
    game = Game.from_state(game.state(), dice=1)
    assert play_out(game, {"r": Searcher()}, 3000).round == 3


def test_gold_is_never_stored_coin_by_coin():
    game = treasure("a2/a1", r=player("a2", gold=40, stored=goods(gold=3)))
    play_out(game := Game.from_state(game.state() | {"limit": 2}, dice=1), dict.fromkeys("rb", Searcher()), 2000)
    assert sum(event.startswith("store:g") for event in game.events()) <= 1


@pytest.mark.parametrize("seed", range(4))
def test_a_token_is_never_stored(seed):
    game = treasure("a2/a1", r=player("a2", gold=9, tokens=["t1"]), zones=[4], temples=["i1"])
    assert "store:t1" in game.legal()
    searcher = Searcher(seed=seed)
    while game.decision == "business":
        game.play(searcher.search(game, Limit(nodes=400)).bestmove)
    assert "store:t1" not in game.events()
