import copy
import pickle
from functools import partial

import numpy as np
import pytest
from gymnasium.spaces import Discrete
from pettingzoo.test import api_test, render_test, seed_test
from support.random_games import finished_game
from support.redrawn import redrawn

from shipadventure import Game, IllegalEventError, Limit, Searcher, SetupError
from shipadventure.interop.pettingzoo import env

SETUPS = [
    *(f"seats={seats} limit=8" for seats in ("r", "rb", "byg", "rbyg")),
    *(f"game=conquest seats={seats} limit=3" for seats in ("ry", "rby", "rbyg")),
    *(f"game=conquest seats=rbyg boxes={boxes} limit=1" for boxes in (4, 9)),
]


def started(setup="", seed=1, **keywords):
    environment = env(setup, **keywords)
    environment.reset(seed=seed)
    return environment


def play_out(environment):
    """Takes the last legal action each time, and gives each agent's final reward."""
    rewards = {}
    for agent in environment.agent_iter():
        observation, rewards[agent], done, _, _ = environment.last()
        environment.step(None if done else np.flatnonzero(observation["action_mask"])[-1])
    return rewards


@pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy array)")  # until 1.28
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")  # as it must be, at the end
@pytest.mark.parametrize("setup", SETUPS)
def test_pettingzoos_own_suites(setup):
    api_test(env(setup), num_cycles=100)
    seed_test(partial(env, setup), num_cycles=100)


@pytest.mark.parametrize("setup", ["", "game=conquest"])
def test_pettingzoos_render_test(setup):
    render_test(partial(env, setup), {"svg": lambda picture: picture.startswith("<svg")})


def test_the_action_space_samples_as_gymnasiums_does():
    environment = started()
    mask = environment.last()[0]["action_mask"]
    ours, theirs = environment.action_space("player_0"), Discrete(len(mask), seed=5)
    ours.seed(5)
    for each in (mask, mask, None, 0 * mask, mask):
        assert ours.sample(each) == theirs.sample(each)
    with pytest.raises(Exception, match="0 or 1"):
        ours.sample(2 * mask)


def test_a_seed_is_the_dice_and_fixes_later_games():
    first, second = started("limit=5", seed=np.int64(42)), started("limit=5 dice=42", seed=None)
    histories = set()
    for episode in range(3):
        assert play_out(first) == play_out(second)
        assert first.game.history() == second.game.history()
        if episode == 0:
            game = Game("limit=5 dice=42")
            game.play_all(e for e, by in zip(first.game.events(), first.game.deciders(), strict=True) if by != "chance")
            assert game.history() == first.game.history()
        histories.add(first.game.history())
        first.reset()
        second.reset()
    assert len(histories) == 3


def test_a_reset_can_deal_another_board():
    environment = started("game=conquest deal=3")
    environment.reset(options={"deal": 8})
    assert environment.game.board == Game("game=conquest deal=8").board
    assert environment.observation_space("player_0").contains(environment.observe("player_0"))
    environment.reset()
    assert environment.game.board == Game("game=conquest deal=3").board


def test_the_winner_is_rewarded():
    environment, searcher, rewards = started("seats=rby"), Searcher(kind="greedy"), {}
    for agent in environment.agent_iter():
        _, rewards[agent], done, _, _ = environment.last()
        event = None if done else searcher.search(environment.game, Limit()).bestmove
        environment.step(event and environment.encoding.action(event))
    winner = environment.game.result["winners"]
    assert rewards == {agent: 1 if seat == winner else -0.5 for agent, seat in environment.seats.items()}


def test_an_agent_observes_no_hidden_back():
    environment, whole, differences = started("seats=rby"), finished_game("seats=rby limit=30"), 0
    for count in range(0, whole.event_count, 3):
        game = whole.at(count)
        observations = []
        for environment.game in (game, redrawn(game, "r")):
            observations.append(environment.observe("player_0"))
        differences += environment.game.events() != game.events()
        np.testing.assert_equal(*observations)
        assert observations[0]["action_mask"].any() == (game.turn == "r")
    assert differences > 10


def test_a_picture_shows_only_what_the_selected_agent_knows():
    whole = finished_game("seats=rb limit=30")
    game = next(game for count in range(whole.event_count) if (game := whole.at(count)).sites("b"))
    for mode in ("ansi", "svg", "rgb_array"):
        environment, pictures = started(render_mode=mode), {"player_0": [], "player_1": []}
        for environment.agent_selection, drawn in pictures.items():
            for environment.game in (game, redrawn(game, "r")):
                drawn.append(environment.render())
        assert np.array_equal(*pictures["player_0"])
        assert not np.array_equal(*pictures["player_1"])


def test_human_mode_prints_each_step(capsys):
    environment = started(render_mode="human")
    assert capsys.readouterr().out.strip() == environment.game.diagram(environment.game.turn)


@pytest.mark.parametrize("action", [0, -1, 10**9, None, 211])
def test_an_illegal_action_changes_nothing(action):
    environment = started()
    before = environment.game.history(), environment.agent_selection
    with pytest.raises(IllegalEventError):
        environment.step(action)
    assert (environment.game.history(), environment.agent_selection) == before


def test_other_mistakes_name_their_cause():
    with pytest.raises(SetupError, match="seats"):
        env("seats=rr")
    with pytest.raises(ValueError, match="the modes are"):
        env(render_mode="oil")
    for call in (lambda fresh: fresh.step(0), lambda fresh: fresh.last(), lambda fresh: next(iter(fresh.agent_iter()))):
        with pytest.raises(RuntimeError, match="reset"):
            call(env())
    with pytest.raises(SetupError, match="dice"):
        env().reset(seed=-1)
    with pytest.warns(UserWarning, match="render_mode"):
        started().render()


def test_a_copy_plays_on_alike():
    environment = started("limit=6")
    environment.step(environment.encoding.legal_actions(environment.game)[0])
    twins = [copy.deepcopy(environment), pickle.loads(pickle.dumps(environment))]
    play_out(environment)
    for twin in twins:
        assert twin.game.result is None
        play_out(twin)
        assert twin.game.history() == environment.game.history()


@pytest.mark.parametrize("has_played", [False, True])
def test_copies_of_an_unseeded_environment_play_games_of_their_own(has_played):
    original = env("limit=30")
    if has_played:
        original.reset()
    copies = [pickle.loads(pickle.dumps(original)) for _ in range(2)]
    for each in copies:
        each.reset()
        while each.game.turn:
            each.step(each.encoding.action(each.game.legal()[0]))
    assert copies[0].game.history() != copies[1].game.history()
