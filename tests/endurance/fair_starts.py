"""How even the fair starts of a two-seat game are, by rollouts on dice that played no part in choosing them.

PYTHONPATH=tests python -m endurance.fair_starts
"""

import time

import click
import numpy as np

from shipadventure import Game
from shipadventure.analysis.fair_start import fairest
from shipadventure.analysis.rollout import Rollout, standard_error
from shipadventure.engine.setup_line import parse_setup

NEAR = 0.07
DEALS_FOR_EACH = 100


@click.command(help=__doc__)
@click.option("--game", "name", default="treasure", show_default=True)
@click.option("--starts", default=100, show_default=True)
@click.option("--rollouts", default=256, show_default=True)
@click.option("--first", default=500_000, show_default=True, help="The first deal that is tried.")
def main(name, starts, rollouts, first):
    leans, noise, seconds = [], [], 0
    for lowest in range(first, first + starts * DEALS_FOR_EACH, DEALS_FOR_EACH):
        line, began = f"game={name} dice={lowest}", time.process_time()
        deal = fairest(parse_setup(line), range(lowest, lowest + DEALS_FOR_EACH))
        seconds += time.process_time() - began
        game = Game(f"{line} deal={deal}")
        rollout = Rollout(game.view(game.turn), seed=lowest + 1)
        rollout.play({(): rollouts})
        leans.append(rollout.results[()].mean() - 0.5)
        noise.append(standard_error(rollout.results[()]) ** 2)
    spread = np.sqrt(max(np.mean(np.square(leans)) - np.mean(noise), 0))
    click.echo(f"{np.sum(np.abs(leans) <= NEAR)} of {starts} starts are within {100 * NEAR:.0f} points of even.")
    click.echo(f"They lie {100 * spread:.1f} points off, less the rollouts' own {100 * np.sqrt(np.mean(noise)):.1f}.")
    click.echo(f"Choosing one took {seconds / starts:.2f} s.")


if __name__ == "__main__":
    main()
