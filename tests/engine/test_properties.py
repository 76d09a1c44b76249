"""What must hold at every point of any game."""

import json
from collections import Counter

import pytest
from support.random_games import CONQUEST_SETUPS, SETUPS, TREASURE_SETUPS, finished_game, random_game

from shipadventure.engine.board import Board
from shipadventure.narration.game import Game


def assert_cards_within_limits(game, player):
    assert all(0 < count <= game.components.cards[name].limit for name, count in player["cards"].items())


@pytest.mark.parametrize("setup", TREASURE_SETUPS)
def test_treasure_conserves_pieces_and_tokens(setup):
    board = Board(Game(setup).board)
    for game in random_game(setup):
        state = game.state()
        held = [player[place] for player in state["players"].values() for place in ("carried", "stored")]
        held += [piece["hoard"] for piece in (*state["pirates"], state["galleon"])]
        pieces = Counter(state["supply"] + [piece for goods in held for piece in goods["pieces"]])
        assert pieces == dict.fromkeys((1, 2, 3, 4), 1 if len(game.seats) == 1 else state["level"])
        dug = [event.split(":")[1] for event in game.events() if event.startswith("dig:")]
        assert sorted(dug + [token for goods in held for token in goods["tokens"]]) == sorted(state["tokens"])
        assert len({(token["level"], token["zone"]) for token in state["tokens"].values()}) == len(state["tokens"])
        assert all(goods["gold"] >= 0 for goods in held)
        for seat, player in state["players"].items():
            assert not board.is_land(board.index(player["ship"]))
            assert player["crew"] == player["ship"] or board.is_land(board.index(player["crew"]))
            assert all(seat in state["tokens"][token]["known"] for token in player["carried"]["tokens"])
            assert_cards_within_limits(game, player)


@pytest.mark.parametrize("setup", CONQUEST_SETUPS)
def test_conquest_keeps_its_limits(setup):
    board = Board(Game(setup).board)
    boxes = len(board.cells) // 144
    for game in random_game(setup):
        state = game.state()
        forces, points = Counter(), Counter()
        for player in state["players"].values():
            units = Counter("".join(player["units"].values()))
            assert units["s"] <= 4 * boxes and units["c"] <= 8 * boxes and player["gold"] >= 0
            for cell, stack in player["units"].items():
                assert 1 <= len(stack) <= 4
                assert ("s" in stack) != board.is_land(board.index(cell))
            assert_cards_within_limits(game, player)
            forces.update({*player["units"], *player["points"]})
            points.update(player["points"])
        assert set(points.values()) <= {1}
        if game.decision in ("spin", None) or state["movement"] == 6:
            assert set(forces.values()) == {1}


@pytest.mark.parametrize("setup", SETUPS)
def test_every_game_ends_and_offers_an_event_until_then(setup):
    for game in random_game(setup):
        assert bool(game.legal()) == (game.result is None)
        assert game.legal() == sorted(set(game.legal()))
        assert sum(game.chances().values()) == (game.turn == "chance")
    assert game.round <= game.state()["limit"]
    assert set(game.result["winners"]) <= set(game.seats)


@pytest.mark.parametrize("setup", SETUPS)
def test_a_state_loads_back_exactly_and_plays_on_alike(setup):
    loaded = None
    for game in random_game(setup):
        state = game.state()
        if loaded:
            loaded.play(game.events(start=game.event_count - 1)[0])
            assert loaded.state() == state
        loaded = Game.from_state(json.dumps(state))
        assert (loaded.state(), loaded.legal(), loaded.chances()) == (state, game.legal(), game.chances())


@pytest.mark.parametrize("setup", TREASURE_SETUPS)
def test_a_seats_state_loads_back_exactly_and_holds_no_other_back(setup):
    for game in random_game(setup):
        seat = game.seats[game.event_count % len(game.seats)]
        state = game.state(seat)
        assert Game.from_state(state).state() == state
        assert all((token["zone"] is not None) == (seat in token["known"]) for token in state["tokens"].values())


@pytest.mark.parametrize("setup", SETUPS)
def test_a_history_rebuilds_the_game_for_the_referee_and_for_each_seat(setup):
    for game in random_game(setup):
        if game.event_count % 23 == 0 or game.result:
            for seat in (None, *game.seats):
                rebuilt = Game.from_position(game.history(seat))
                assert (rebuilt.state(), rebuilt.history()) == (game.state(seat), game.history(seat))
                if seat == game.turn:
                    assert rebuilt.legal() == game.legal()


@pytest.mark.parametrize("setup", SETUPS[::3])
def test_undo_returns_to_each_earlier_decision(setup):
    states = [game.state() for game in random_game(setup) if game.turn not in ("chance", None)]
    game = finished_game(setup)
    for state in states[:-40:-1]:
        game.undo()
        assert game.state() == state
