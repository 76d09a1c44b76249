"""How fast the games run when Python drives them."""

import random
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from shipadventure.display.console import print_table
from shipadventure.narration.game import Game

GAMES = {
    "Treasure Map, 2 seats": "seats=rb",
    "Treasure Map, 4 seats": "seats=rbyg",
    "Conquest, 1 box": "game=conquest seats=rb",
    "Conquest, 9 boxes": "game=conquest seats=rbyg boxes=9 limit=10",
}
FIGURES = {
    "events_per_second": "legal + play\nevents/s",
    "dealt_events_per_second": "the same with\na deal a game",
    "steps_per_second": "PettingZoo\nsteps/s",
    "sampled_steps_per_second": "the same with\nsample(mask)",
}

Episode = Callable[[], int]
"""Plays one random game, and counts its steps."""


def game_episode(setup: str, *, deals: bool) -> Episode:
    """`legal` and `play` for every event. Chance events are picked from `legal` too, so each one is paid for."""
    start, draw, numbers = Game(setup), random.Random(1).random, count(2)

    def episode() -> int:
        game = Game(f"{setup} deal={next(numbers)}") if deals else start.copy()
        while legal := game.legal():
            game.play(legal[int(draw() * len(legal))])
        return game.event_count

    return episode


def pettingzoo_episode(setup: str, *, samples: bool) -> Episode:
    """`last`, which makes the observation and the mask; a choice; and `step`. Resets count in the time.

    The choice is from the list of legal actions, or by the action space's `sample`, which must scan the whole mask.
    """
    from shipadventure.interop.pettingzoo import env

    environment, draw, seeds = env(setup), random.Random(1).random, count()

    def episode() -> int:
        environment.reset(seed=next(seeds))
        steps = 0
        for agent in environment.agent_iter():
            observation, _, done, _, _ = environment.last()
            if done:
                environment.step(None)
            elif samples:
                environment.step(environment.action_space(agent).sample(observation["action_mask"]))
            else:
                legal = environment.encoding.legal_actions(environment.game)
                environment.step(legal[int(draw() * len(legal))])
            steps += not done
        return steps

    return episode


def rate(episode: Episode, seconds: float) -> int:
    """Steps for each second of processor time, after one game to warm up."""
    episode()
    steps, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        steps += episode()
    return round(steps / spent)


def measure_library(seconds: float) -> dict[str, Any]:
    games = []
    for setup in GAMES.values():
        episodes = [game_episode(setup, deals=deals) for deals in (False, True)]
        episodes += [pettingzoo_episode(setup, samples=samples) for samples in (False, True)]
        games.append({"setup": setup} | {key: rate(each, seconds) for key, each in zip(FIGURES, episodes, strict=True)})
    return {"version": 1, "games": games}


def print_library(result: dict[str, Any]) -> None:
    rows = ([name, *(f"{game[key]:,}" for key in FIGURES)] for name, game in zip(GAMES, result["games"], strict=True))
    print_table(("Game", *FIGURES.values()), rows)
