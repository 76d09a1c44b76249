"""Our speed beside that of OpenSpiel's C++ games and of two engines, in one run. They play other games."""

import random
import time
from collections.abc import Callable, Iterator
from typing import Any

from shipadventure.bench.peers.engines import PEERS, speed_of
from shipadventure.bench.positions import benchmark_games, middle_games
from shipadventure.bench.speed.figures import Figure
from shipadventure.bench.speed.playouts import measure_playouts
from shipadventure.bench.speed.scaling import (
    GAME_TITLES,
    evaluations_per_second,
    search_figures,
    simulations_per_second,
)
from shipadventure.engine.errors import needs_extra

with needs_extra("rl", "Comparing with OpenSpiel"):
    import pyspiel

CAVEAT = (
    "maedn (a dice race) and oh_hell (a card game) are other games. Their bots play random rollouts to the end, "
    "where ours finishes the turn and evaluates. The ratios compare speed, not strength. "
    "Stockfish and GNU Backgammon are measured where stockfish and gnubg are installed."
)
_PLAYERS = 4
_SIMULATIONS = 1000
_EXPLORATION = 2.0
_MEMORY_MB = 1000
_ROLLOUTS = 50
_LENGTH_SAMPLES = 400
_PLAYOUTS = {
    "treasure": ("game=treasure seats=rbyg", "Treasure Map"),
    "conquest": ("game=conquest seats=rbyg", "Conquest on one box"),
    "conquest_nine": ("game=conquest seats=rbyg boxes=9", "Conquest on nine boxes"),
}


def _rate(work: Callable[[], float], seconds: float) -> float:
    """`work` returns how much it did."""
    started = time.perf_counter()
    done = work()
    while (elapsed := time.perf_counter() - started) < seconds:
        done += work()
    return done / elapsed


def _first_choice(game: Any, generator: random.Random) -> Any:
    """A new game at its first decision with more than one action, since the bots do not search a lone one."""
    state = game.new_initial_state()
    while state.is_chance_node() or len(state.legal_actions()) == 1:
        state.apply_action(generator.choice(state.legal_actions()))
    return state


def _mcts_bot(game: Any, rollouts: int, simulations: int) -> Any:
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    return pyspiel.MCTSBot(game, evaluator, _EXPLORATION, simulations, _MEMORY_MB, False, 1, False)


def maedn_steps_per_second(seconds: float) -> float:
    """OpenSpiel's quickest C++ loop is its rollout, which counts no steps. Random bots give the length of a game."""
    game = pyspiel.load_game("maedn", {"players": _PLAYERS})
    start = _first_choice(game, random.Random(1))
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(_PLAYERS)]
    steps = 0
    for seed in range(_LENGTH_SAMPLES):
        state = start.clone()
        pyspiel.evaluate_bots(state, bots, seed)
        steps += len(state.history()) - len(start.history())
    bot = _mcts_bot(game, _ROLLOUTS, simulations=2)
    return _rate(lambda: bot.mcts_search(start).explore_count * _ROLLOUTS, seconds) * steps / _LENGTH_SAMPLES


def maedn_simulations_per_second(seconds: float) -> float:
    game, generator = pyspiel.load_game("maedn", {"players": _PLAYERS}), random.Random(1)
    bot = _mcts_bot(game, 1, _SIMULATIONS)
    return _rate(lambda: bot.mcts_search(_first_choice(game, generator)).explore_count, seconds)


def oh_hell_simulations_per_second(seconds: float) -> float:
    game, generator = pyspiel.load_game("oh_hell", {"players": _PLAYERS}), random.Random(1)
    bot = pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), _EXPLORATION, _SIMULATIONS)

    def search() -> int:
        bot.step(_first_choice(game, generator))
        return _SIMULATIONS

    return _rate(search, seconds)


def engine_figures(seconds: float) -> Iterator[Figure]:
    speeds = {peer: speed for peer in PEERS if (speed := speed_of(peer))}
    for peer, speed in speeds.items():
        yield Figure(f"{peer.program}_per_s", peer.label, speed)
    for name, title in GAME_TITLES.items():
        ours = evaluations_per_second(benchmark_games(name), seconds)
        yield Figure(f"{name}_evaluations_per_s", f"{title}: fresh evaluations/s", ours)
        for peer, speed in speeds.items():
            yield Figure(f"{name}_evaluations_to_{peer.program}", f"  against {peer.program}", ours / speed)


def peer_figures(seconds: float) -> Iterator[Figure]:
    steps = maedn_steps_per_second(seconds)
    yield Figure("maedn_steps_per_s", "OpenSpiel maedn: random steps/s", steps)
    for name, (setup, title) in _PLAYOUTS.items():
        ours = measure_playouts(setup, seconds).events_per_s
        yield Figure(f"{name}_events_per_s", f"{title}: random events/s", ours)
        yield Figure(f"{name}_events_to_maedn", "  against maedn", ours / steps)

    mcts, ismcts = maedn_simulations_per_second(seconds), oh_hell_simulations_per_second(seconds)
    yield Figure("maedn_simulations_per_s", "OpenSpiel maedn: MCTS simulations/s", mcts)
    yield Figure("oh_hell_simulations_per_s", "OpenSpiel oh_hell: ISMCTS simulations/s", ismcts)
    for name in GAME_TITLES:
        ours = simulations_per_second(benchmark_games(name), seconds)
        yield Figure(f"{name}_simulations_per_s", f"{GAME_TITLES[name]}: simulations/s", ours)
        yield Figure(f"{name}_search_to_maedn", "  against maedn", ours / mcts)
        yield Figure(f"{name}_search_to_oh_hell", "  against oh_hell", ours / ismcts)
        ours = simulations_per_second(middle_games(name), seconds)
        yield Figure(f"{name}_middle_games_to_oh_hell", "  in middle games, against oh_hell", ours / ismcts)
    yield from engine_figures(seconds)
    yield from search_figures(seconds)
