"""OpenSpiel's search bots as players in a duel, with the settings of OpenSpiel's own examples."""

import random
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from shipadventure.engine.errors import needs_extra
from shipadventure.engine.walks._walks import random_games
from shipadventure.interop.encoding import Encoding, payoffs
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

with needs_extra("rl", "A match against OpenSpiel's bots"):
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts

    from shipadventure.interop.openspiel import SearchBot, State, state_of

UCT_C = 2.0
MEMORY_MB = 1000
_NO_LIMIT = 2**31 - 1
_LEAST_SIMULATIONS = 2  # both bots spend their first on the root itself


class Contestant:
    """Plays through the OpenSpiel adapter, and counts its decisions, simulations and thinking time."""

    def __init__(self, limit: Limit, seed: int) -> None:
        self.decisions = self.simulations = 0
        self.seconds = 0.0
        self._limit, self._seed = limit, seed
        self._random = random.Random(seed)
        self._state: State | None = None

    def new_game(self) -> None:
        self._state = None

    def __call__(self, game: Game) -> str:
        if self._state is None:
            self._state = state_of(game)
            self._prepare(self._state)
        encoding: Encoding = self._state.get_game().encoding
        for event in game.events(start=self._state.move_number()):
            self._state.apply_action(encoding.action(event))
        started = time.perf_counter()
        action, simulations = self._search(self._state)
        self.seconds += time.perf_counter() - started
        self.decisions += 1
        self.simulations += simulations
        return encoding.event(action)

    def _prepare(self, state: State) -> None:
        """Whatever a new game needs that no clock should pay for."""

    def _search(self, state: State) -> tuple[int, int]:
        """The chosen action, and the simulations that it took."""
        raise NotImplementedError


class OurSearch(Contestant):
    def __init__(self, limit: Limit, seed: int) -> None:
        super().__init__(limit, seed)
        self._bot = SearchBot(limit, Searcher(seed=seed, move_overhead=0))

    def _prepare(self, state: State) -> None:
        self._bot.restart_at(state)

    def _search(self, state: State) -> tuple[int, int]:
        action = self._bot.step(state)
        assert self._bot.report is not None
        return action, self._bot.report.nodes


class CppMcts(Contestant):
    """It searches the true state, so in Treasure Map it sees every token's back."""

    def _search(self, state: State) -> tuple[int, int]:
        seed = self._random.randrange(_NO_LIMIT)
        bot = pyspiel.MCTSBot(
            state.get_game(),
            pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
            uct_c=UCT_C,
            max_simulations=self._limit.nodes or _NO_LIMIT,
            max_memory_mb=MEMORY_MB,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=-1 if self._limit.movetime is None else self._limit.movetime / 1000,
        )
        root = bot.mcts_search(state)  # `step` crashes on a game written in Python
        if root.explore_count < _LEAST_SIMULATIONS:
            return self._random.choice(state.legal_actions()), root.explore_count
        return root.best_child().action, root.explore_count


class _CompiledRollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """The same uniformly random games as OpenSpiel's own evaluator plays, but in our compiled rules."""

    def __init__(self, generator: random.Random) -> None:
        super().__init__()
        self._generator = generator

    def evaluate(self, state: State) -> Sequence[float]:
        return payoffs(state.position.seats, random_games(state.position, 1, self._generator.getrandbits(64))[1])


class Ismcts(Contestant):
    """The bot has no clock, but it asks for a resampled state before each simulation, and there it can be stopped."""

    def _search(self, state: State) -> tuple[int, int]:
        bot = ismcts.ISMCTSBot(
            state.get_game(),
            _CompiledRollouts(self._random),
            UCT_C,
            self._limit.nodes or _NO_LIMIT,
            random_state=np.random.RandomState(self._random.randrange(_NO_LIMIT)),
            allow_inconsistent_action_sets=True,
        )
        deadline = time.perf_counter() + (self._limit.movetime or float("inf")) / 1000
        simulations = 0

        def resample(root: State, player: int) -> State:
            nonlocal simulations
            if simulations >= _LEAST_SIMULATIONS and time.perf_counter() >= deadline:
                raise TimeoutError
            simulations += 1
            return root.resample_from_infostate(player, self._random.random)

        bot.set_resampler(resample)
        with suppress(TimeoutError):
            bot.run_search(state)
        # Most visits, as the bot chooses; then the best mean, since a short search leaves many level.
        children: dict[int, Any] = bot.lookup_node(state).child_info
        return max(children, key=lambda action: (children[action].visits, children[action].value())), simulations
