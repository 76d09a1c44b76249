"""Rollouts: each candidate is played out many times, on the same dice and guesses, until the order is clear."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import NDArray

from shipadventure.analysis.findings import MOST_GAMES, Mapper, StoppedError, heed
from shipadventure.analysis.ideas import Run, distinct, run_of
from shipadventure.analysis.mean import Z95
from shipadventure.language.facts import Fact
from shipadventure.narration.game import Game
from shipadventure.narration.purpose import Explainer
from shipadventure.search._evaluation import roll_out
from shipadventure.search.limit import Limit
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.searcher import Searcher
from shipadventure.search.tables import tables_for, workspace_for
from shipadventure.workers.executor import task_abandoned

_FIRST_GAMES = 64
_TASK_GAMES = 32
_CLEAR = 3.0
"""Standard errors. It is more than for one test, since the candidates are compared again at each doubling."""
_AS_GOOD_AS_EQUAL = 0.001
_CANDIDATE_NODES = 20_000
_TO_THE_END = 10**6
_SECONDS_BETWEEN_SIGNS = 1.0


@dataclass(frozen=True)
class Task:
    view: Game
    run: Run
    seed: int
    games: range
    rounds: int


def _heed_cluster() -> None:
    if task_abandoned.get()():
        raise StoppedError("nobody waits for this rollout any more")


def play_task(task: Task, checkpoint: Callable[[], None] = _heed_cluster) -> list[float]:
    workspace = workspace_for(tables_for(task.view._rulebook), load_evaluators(None))
    return roll_out(workspace, task.view, list(task.run), task.seed, task.games, task.rounds, checkpoint)


@dataclass
class Rollout:
    """`results` has the deciding seat's share of the win in each game, less its luck. Game n is the same for all."""

    view: Game
    seed: int = 1
    rounds: int | None = None
    """After so many, the network judges the game."""
    results: dict[Run, NDArray[np.float64]] = field(default_factory=dict)
    _purposes: dict[Run, Fact] = field(default_factory=dict)

    def purpose(self, run: Run) -> Fact:
        if run not in self._purposes:
            self._purposes[run] = Explainer(self.view).purpose(run)
        return self._purposes[run]

    @property
    def best(self) -> Run:
        """Of those with the most games."""
        return max(self.results, key=lambda run: (len(self.results[run]), self.results[run].mean()))

    def gaps(self, run: Run) -> NDArray[np.float64]:
        """Game by game, how far the run is behind the best."""
        return self.results[self.best][: len(self.results[run])] - self.results[run]

    def is_settled(self, run: Run) -> bool:
        gaps = self.gaps(run)
        return bool(gaps.mean() > _CLEAR * standard_error(gaps) or _CLEAR * standard_error(gaps) < _AS_GOOD_AS_EQUAL)

    def play(self, wanted: dict[Run, int], mapper: Mapper = map, on_games: Callable[[int], None] | None = None) -> None:
        """Gives each run at least so many games."""
        rounds = self.rounds or _TO_THE_END
        tasks = [
            Task(self.view, run, self.seed, range(first, min(first + _TASK_GAMES, games)), rounds)
            for run, games in wanted.items()
            for first in range(len(self.results.get(run, ())), games, _TASK_GAMES)
        ]
        tasks.sort(key=lambda task: task.games.start)  # so that a stop finds every run about as far
        for task, found in zip(tasks, mapper(play_task, tasks), strict=True):
            self.results[task.run] = np.append(self.results.get(task.run, ()), found)
            if on_games:
                on_games(len(found))

    def compare(
        self,
        runs: Sequence[Run],
        most_games: int = MOST_GAMES,
        mapper: Mapper = map,
        progress: Callable[[float], object] = lambda share: None,
        stop: threading.Event | None = None,
    ) -> None:
        """Doubles the games of the best and of those that may yet be better. `progress` hears the share done.

        In this process it hears it at least every second, and `stop` raises `StoppedError`, even within a game.
        """
        wanted, told_at = dict.fromkeys(runs, min(_FIRST_GAMES, most_games)), time.monotonic()

        def checkpoint() -> None:
            heed(stop)
            if time.monotonic() > told_at + _SECONDS_BETWEEN_SIGNS:
                tell(0)

        def here(_: object, tasks: Iterable[Task]) -> Iterable[list[float]]:
            return map(partial(play_task, checkpoint=checkpoint), tasks)

        def tell(_: int) -> None:
            nonlocal told_at
            told_at = time.monotonic()
            left = sum(most_games - len(self.results.get(run, ())) for run in wanted)
            progress(1 - left / (most_games * len(runs)))

        while wanted:
            self.play(wanted, here if mapper is map else mapper, tell)
            games = {run: len(self.results[run]) for run in runs}
            wanted = {run: min(2 * games[run], most_games) for run in runs if not self.is_settled(run)}
            wanted = {run: count for run, count in wanted.items() if count > games[run]}
            if wanted:
                wanted[self.best] = max(wanted.values())


def standard_error(values: NDArray[np.float64]) -> float:
    return float(values.std(ddof=1) / np.sqrt(len(values)))


def margin(values: NDArray[np.float64]) -> float:
    """Half the width of the 95% interval of their mean."""
    return Z95 * standard_error(values)


def searched_runs(view: Game, count: int, stop: threading.Event | None = None) -> list[Run]:
    """The search's best. In Conquest many first orders lead to one plan, so more lines are asked for."""
    lines = (
        Searcher(multipv=count * (3 if view.decision == "orders" else 1))
        .search(view, Limit(nodes=_CANDIDATE_NODES), stop=stop)
        .lines
    )
    heed(stop)
    return distinct(view, (run_of(view, line.pv) for line in lines))[:count]
