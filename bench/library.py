"""`shipadventure bench library`: how fast the games run when Python drives them."""

import random
import time
from collections.abc import Callable
from itertools import count

import click
import msgspec

from shipadventure.engine.game import Game

GAMES = {
    "Treasure Map, 2 seats": "seats=rb",
    "Treasure Map, 4 seats": "seats=rbyg",
    "Conquest, 1 box": "game=conquest seats=rb",
    "Conquest, 9 boxes": "game=conquest seats=rbyg boxes=9 limit=10",
}
FIGURES = {
    "events_per_second": "legal + play\nevents/s",
    "steps_per_second": "PettingZoo\nsteps/s",
    "sampled_steps_per_second": "the same with\nsample(mask)",
}

Episode = Callable[[], int]
"""Plays one random game, and counts its steps."""


def game_episode(setup: str) -> Episode:
    """`legal` and `play` for every event. Chance events are picked from `legal` too, so each one is paid for."""
    start, draw = Game(setup), random.Random(1).random

    def episode() -> int:
        game = start.copy()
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


@click.command()
@click.option(
    "--seconds", type=click.FloatRange(0.01, 3600), default=1.0, metavar="S", help="Processor time for each figure."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the table.")
def library(seconds: float, as_json: bool) -> None:
    """Measure the Python API and the PettingZoo environment, in random games on one core."""
    from shipadventure.bench.output import print_table

    episodes = {
        name: (game_episode(setup), pettingzoo_episode(setup, samples=False), pettingzoo_episode(setup, samples=True))
        for name, setup in GAMES.items()
    }
    rates = {name: [rate(episode, seconds) for episode in row] for name, row in episodes.items()}
    if as_json:
        rows = [{"setup": GAMES[name], **dict(zip(FIGURES, row, strict=True))} for name, row in rates.items()]
        click.echo(msgspec.json.encode({"version": 1, "games": rows}))
        return
    print_table(("Game", *FIGURES.values()), ([name, *(f"{n:,}" for n in row)] for name, row in rates.items()))
