import gc
import itertools
import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.observation import make_observation
from support.random_games import finished_game
from support.redrawn import redrawn

from shipadventure import Game, IllegalEventError, Limit, Searcher, SetupError
from shipadventure.interop.openspiel import SearchBot, state_of

NAMES = [
    *(f"shipadventure_treasure(players={players},limit=8)" for players in (1, 2, 3, 4)),
    *(f"shipadventure_conquest(players={players},limit=3)" for players in (2, 3, 4)),
    *(f"shipadventure_conquest(boxes={boxes},limit=1)" for boxes in (4, 9)),
]


@pytest.fixture(scope="module")
def secrets():
    """Positions in which red has not seen some token's back."""
    whole = finished_game("seats=rby deal=4 limit=60 lull=6")
    games = [whole.at(count) for count in range(0, whole.event_count, 17)]
    games = [game for game in games if "token:?" in game.events("r")]
    assert len(games) > 5
    return games


def known_to(state, player):
    return state.information_state_string(player), state.observation_string(player), state.observation_tensor(player)


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_own_suite(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def test_parameters_make_the_set_up():
    assert pyspiel.load_game("shipadventure_treasure").new_initial_state().position.setup == Game().setup
    game = pyspiel.load_game("shipadventure_conquest", {"players": 3, "seats": "ryg", "boxes": 4, "deal": 9})
    assert game.new_initial_state().position.setup == Game("game=conquest seats=ryg boxes=4 deal=9").setup


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("treasure(players=5)", "players is 5"),
        ("treasure(players=0)", "players is 0"),
        ("conquest(players=1)", "at least two"),
        ("treasure(seats=rby)", "seats names 3"),
        ("conquest(boxes=2)", "boxes is 2"),
        ("treasure(limit=1001)", "limit"),
    ],
)
def test_a_bad_parameter_is_named(name, cause):
    with pytest.raises(SetupError, match=cause):
        pyspiel.load_game(f"shipadventure_{name}")


@pytest.mark.parametrize("setup", [f"seats=yg deal={2**62} limit=9 lull=0", "game=conquest boxes=4 deal=5 limit=2"])
def test_any_game_becomes_a_state_that_survives_serialization(setup):
    game = finished_game(setup).at(20)
    state = state_of(game)
    gc.collect()
    loaded, serialized = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))
    assert loaded.new_initial_state().position.setup == game.setup
    for twin in (serialized, pickle.loads(pickle.dumps(state)), state.clone()):
        assert (twin.position.history(), twin.history()) == (game.history(), state.history())
        twin.apply_action(twin.legal_actions()[0])
    assert state.position.history() == game.history()


def test_a_game_from_a_state_is_refused():
    with pytest.raises(SetupError, match="set-up line"):
        state_of(Game.from_state(Game().state()))


def test_an_illegal_action_changes_nothing():
    state = state_of(Game())
    with pytest.raises(IllegalEventError):
        state.apply_action(300)
    assert state.history() == state.position.events() == []


def test_chance_is_explicit_and_exact():
    whole, kinds = finished_game("seats=rby deal=4 limit=60 lull=6"), set()
    state = state_of(whole.at(0))
    for event in whole.events():
        if state.is_chance_node():
            odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
            assert odds == {outcome: float(chance) for outcome, chance in state.position.chances().items()}
            kinds.add(state.position.decision)
        state.apply_action(state.string_to_action(event))
    assert kinds >= {"spin", "roll", "token", "die"}


def test_a_player_is_told_nothing_of_hidden_backs(secrets):
    for game in secrets:
        state, twin = state_of(game), state_of(redrawn(game, "r"))
        assert known_to(state, 0) == known_to(twin, 0)
        assert any(state.information_state_string(other) != twin.information_state_string(other) for other in (1, 2))


def test_resampling_keeps_what_is_known_and_reads_nothing_else(secrets):
    for game in secrets:
        state, twin = state_of(game), state_of(redrawn(game, "r"))
        sample, twins_sample = (each.resample_from_infostate(0, random.Random(1).random) for each in (state, twin))
        assert known_to(sample, 0) == known_to(state, 0)
        assert sample.history() == twins_sample.history()
        assert sample.position.events() == [sample.action_to_string(action) for action in sample.history()]


def test_resampling_draws_every_possible_back_equally(secrets):
    game = secrets[0]
    state, draw, rng = state_of(game), game.events("r").index("token:?"), random.Random(1).random
    backs = Counter(state.resample_from_infostate(0, rng).position.events()[draw] for _ in range(900))
    assert set(backs) == set(game.at(draw).legal()) - set(game.events("r"))
    assert max(backs.values()) < 1.7 * min(backs.values())


def test_an_observer_has_the_named_parts():
    state = state_of(Game("dice=1"))
    observer = make_observation(state.get_game())
    observer.set_from(state, 1)
    assert observer.dict["ships"].shape == (4, 12, 12)
    assert observer.tensor.tolist() == state.observation_tensor(1)


def test_the_cpp_side_gets_the_default_observer():
    game = pyspiel.load_game("shipadventure_treasure")
    assert pyspiel._Observation(game, game.make_observer({})).has_tensor()


@pytest.mark.parametrize("recall", [False, True])
def test_each_kind_of_observer_sees_what_it_may(secrets, recall):
    def sees_a_change(game, public, private, player):
        kind = pyspiel.IIGObservationType(public, recall, getattr(pyspiel.PrivateInfoType, private))
        states = state_of(game), state_of(redrawn(game, "r"))
        return len({make_observation(state.get_game(), kind).string_from(state, player) for state in states}) > 1

    for game, public in itertools.product(secrets[:4], (False, True)):
        assert not sees_a_change(game, public, "NONE", 1)
        assert not sees_a_change(game, public, "SINGLE_PLAYER", 0)
        assert sees_a_change(game, public, "SINGLE_PLAYER", 1) or sees_a_change(game, public, "SINGLE_PLAYER", 2)
        assert sees_a_change(game, public, "ALL_PLAYERS", 0)


@pytest.mark.parametrize("name", [NAMES[0], NAMES[1], NAMES[4]])
def test_openspiels_playthrough_tool(name):
    assert "IsTerminal() = True" in generate_playthrough.playthrough(name, None, seed=1)


def test_openspiels_rl_environment_plays_a_game():
    environment = rl_environment.Environment("shipadventure_treasure", limit=2)
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.observations["current_player"]][0]])
    assert step.rewards == [0, 0]


def test_openspiels_ismcts_plays_from_a_position_with_secrets(secrets):
    state = state_of(next(game for game in secrets if game.turn == "r" and game.decision == "move"))
    rollouts = mcts.RandomRolloutEvaluator(max_length=5)
    bot = ismcts.ISMCTSBot(state.get_game(), rollouts, 2, 10, allow_inconsistent_action_sets=True)
    assert bot.step(state) in state.legal_actions()


@pytest.mark.parametrize("name", ["shipadventure_treasure", "shipadventure_conquest"])
@pytest.mark.parametrize("in_cpp", [False, True])
def test_our_bot_beats_a_random_one(name, in_cpp):
    state = pyspiel.load_game(name).new_initial_state()
    bots = [pyspiel.make_uniform_random_bot(0, 1), SearchBot(Limit(nodes=50))]
    returns = pyspiel.evaluate_bots(state, bots, 1) if in_cpp else evaluate_bots(state, bots, np.random.RandomState(1))
    assert returns == [-1, 1]


def test_our_bot_sees_no_hidden_back(secrets):
    games = [game for game in secrets if game.turn == "r"]
    assert games
    for game in games:
        bots = [SearchBot(Limit(nodes=100), Searcher(hash_mb=1)) for _ in range(2)]
        assert bots[0].step_with_policy(state_of(game)) == bots[1].step_with_policy(state_of(redrawn(game, "r")))
        assert bots[0].report.lines == bots[1].report.lines
