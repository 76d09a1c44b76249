"""`shipadventure train`."""

from pathlib import Path
from typing import Any

import click

from shipadventure.search.network.weights import MODELS

_COUNT = click.IntRange(min=1)


@click.command()
@click.option("--model", "models", type=click.Choice(MODELS), multiple=True, help="A network to train.  [default: all]")
@click.option(
    "--out", "folder", type=click.Path(file_okay=False, path_type=Path), required=True, help="The run's folder."
)
@click.option("--generations", type=_COUNT, default=4, help="How many the run should have, finished ones included.")
@click.option("--from-scratch", is_flag=True, help="Start from the heuristic's games, not from the built-in network.")
@click.option("--games", type=_COUNT, default=20_000, help="Self-play games in each generation.")
@click.option("--nodes", type=click.IntRange(1, 10**6), default=64, help="Simulations for a decision in self-play.")
@click.option("--passes", type=_COUNT, default=6, help="Passes over the games in fitting.")
@click.option(
    "--test-games", type=click.IntRange(min=2), default=400, help="Games in the match that decides promotion."
)
@click.option("--test-nodes", type=_COUNT, default=200, help="Simulations for a decision in that match.")
@click.option("--seed", type=click.IntRange(0, 2**62), default=1, help="Seeds the deals, the dice and the fitting.")
@click.option("--concurrency", type=_COUNT, help="Games at once.  [default: 1, or all of a cluster]")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster, whose workers must see the folder.")
def train(models: tuple[str, ...], generations: int, **settings: Any) -> None:
    """Learn the evaluator by self-play (extra `train`).

    Each generation plays games, fits a network, and promotes it if it wins a match against the best so far. The
    same command goes on with a run that was stopped. The best networks end up in best.weights, for option EvalFile.
    """
    from shipadventure.display.console import Progress
    from shipadventure.training.run import Run, gather_best

    with Progress("starting", None) as show:
        for model in models or MODELS:
            for verdict in Run(model=model, **settings).generations(generations, show):
                interval = " ({:.1%} to {:.1%})".format(*verdict.interval) if verdict.interval else ""
                outcome = "promoted" if verdict.promoted else "not promoted"
                print(
                    f"{model} generation {verdict.generation}: scored {verdict.score:.1%}{interval}, {outcome}",
                    flush=True,
                )
    best = gather_best(settings["folder"])
    click.echo(f"The best networks are in {best}." if best else "No network was promoted.")
