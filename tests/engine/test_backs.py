"""Backs in a game that began from a state, whose first tokens have no event."""

import pytest

from shipadventure import Game, Searcher
from shipadventure.engine.backs import possible_zones, seen_by, with_backs


@pytest.fixture(scope="module")
def games():
    """At several moments: a whole game, and the same from the state after its second draw."""
    whole, player = Game("seats=rb deal=7 dice=42 limit=30"), Searcher(kind="greedy")
    while whole.turn:
        whole.play(player.search(whole).bestmove)
    draws = [at for at, event in enumerate(whole.events()) if event.startswith("token:")]
    start, pairs = draws[1] + 1, []
    assert len(draws) > 3
    for end in (start, *(draw + 1 for draw in draws[2:]), whole.event_count):
        later = Game.from_state(whole.at(start).state())
        later.play_all(whole.events()[start:end])
        pairs.append((whole.at(end), later))
    return pairs


@pytest.mark.parametrize("seats", ["r", "rb", "br"])
def test_several_seats_see_only_what_all_of_them_know(games, seats):
    for whole, later in games:
        known = {
            name: token["zone"] if set(seats) <= set(token["known"]) else None
            for name, token in whole.state()["tokens"].items()
        }
        seen = seen_by(later, seats)
        assert {name: token["zone"] for name, token in seen.state()["tokens"].items()} == known
        assert seen.state() == seen_by(whole, seats).state()
        assert all(token["zone"] == known[name] for name, token in seen.at(0).state()["tokens"].items())


def test_a_back_is_changed_as_in_the_whole_game(games):
    whole, later = games[1]
    for token in whole.state()["tokens"]:
        zones = possible_zones(whole, token)
        assert possible_zones(later, token) == zones
        assert with_backs(later, {token: zones[-1]}).state() == with_backs(whole, {token: zones[-1]}).state()
