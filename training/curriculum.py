"""The games that each network learns from, and the settings of its fitting."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.training.habits.player import HABITS, HELD_OUT, play_habit

# Matches and tests use small deals, or ones drawn from all 63 bits; training keeps to a range of its own.
DEALS = range(2**40, 2**41)
_RIVALS_LIMIT = Limit(nodes=16)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    units: tuple[int, ...] = (128, 32, 32)
    trace: float = 0.7
    """Lambda: how much of a position's target comes from beyond the next position."""
    search_share: float = 0.5
    """How much of it comes from the search, where there was one."""
    step_positions: int = 4096
    learning_rate: float = 3e-3
    weight_decay: float = 0.02
    sparse_rate: float = 1e-3
    sparse_decay: float = 0.5


class Course(NamedTuple):
    batch_games: int
    """In one file."""
    games_per_deal: int
    """Tables for a large board cost as much as a game."""
    searched: float
    """The share of the turns that get a full search. The others get the network's first choice."""
    explored: float
    """How often a choice is made at random, so that the network also meets the positions that bad moves lead to."""
    with_rivals: float
    """The share of the games in which some seats go to other players, which are slow on a large board."""
    recipe: Recipe
    test_setup: str
    """Where a new network must beat the best one so far."""
    constants: dict[str, float]
    """Those of the tuning that differ in self-play, which has few simulations to spend."""


_FOR_LONG_GAMES = Recipe(trace=0.4, learning_rate=8e-4, sparse_rate=3e-4, weight_decay=0.05, sparse_decay=1)
"""The result of a long game says little of one turn, so most of a target comes from the next few positions."""
_FOR_BOARDS = Recipe(units=(128, 64, 32), trace=0.85, learning_rate=1e-3, sparse_rate=2e-4, step_positions=2048)
"""What a board is worth shows only late in a game, and only over many boards."""

COURSES = {
    "treasure": Course(240, 2, 0.05, 0.02, 0.02, _FOR_BOARDS, "game=treasure", {"proposals": 10}),
    "conquest": Course(240, 4, 0.12, 0.05, 0.1, Recipe(), "game=conquest", {"plan_effort": 20}),
    "conquest-large": Course(
        24, 2, 0.04, 0.03, 0.01, _FOR_LONG_GAMES, "game=conquest boxes=4 limit=20", {"proposals": 4}
    ),
}


def draw_setup(model: str, generator: random.Random, seat_count: int | None = None) -> str:
    """Mostly two seats. Short limits are common, since a limit changes how the last rounds should be played."""
    odds = {"treasure": (8, 70, 9, 13), "conquest": (0, 72, 12, 16), "conquest-large": (0, 84, 8, 8)}[model]
    seat_count = seat_count or generator.choices((1, 2, 3, 4), odds)[0]
    words = f"seats={''.join(generator.sample('rbyg', seat_count))} deal={DEALS[generator.getrandbits(40)]}"
    if model == "conquest-large":
        boxes = generator.choices((4, 9), (85, 15))[0]
        limit = generator.choices((8, 12, 15, 20, 25, 32, 45), (3, 3, 3, 3, 2, 1, 1))[0]
        return f"game=conquest {words} boxes={boxes} limit={limit}"
    if model == "conquest":
        return f"game=conquest {words} limit={generator.randint(2, 12) if generator.random() < 0.12 else 50}"
    is_short = generator.random() < (0.75 if seat_count == 1 else 0.1)
    return f"game=treasure {words} limit={generator.randint(8, 18) if is_short else 60}"


class Rival(NamedTuple):
    name: str
    play: Callable[[Game], str]


def draw_rivals(game: Game, share: float, older: Sequence[Path], generator: random.Random) -> dict[str, Rival]:
    """Mostly none. Otherwise some seats have other habits, less skill or an older network."""
    if len(game.seats) == 1 or generator.random() >= share:
        return {}
    seats = generator.sample(game.seats, generator.randrange(1, len(game.seats)))
    return {seat: _draw_rival(game.name, older, generator) for seat in seats}


def _draw_rival(name: str, older: Sequence[Path], generator: random.Random) -> Rival:
    kind = generator.choices(("habit", "skill", "older"), (2, 1, bool(older)))[0]
    if kind == "habit":
        habit = generator.choice([each for each in HABITS[name] if each not in HELD_OUT])
        return Rival(habit, partial(play_habit, habit))
    if kind == "skill":
        title, searcher = f"skill {(skill := generator.randint(2, 6))}", Searcher(skill=skill, hash_mb=1)
    else:
        title, searcher = "an older network", _older_searcher(generator.choice(older))
        searcher.new_game()
    return Rival(title, lambda game: searcher.search(game, _RIVALS_LIMIT).bestmove)


@lru_cache(maxsize=8)
def _older_searcher(weights: Path) -> Searcher:
    return Searcher(eval_file=weights, hash_mb=1)
