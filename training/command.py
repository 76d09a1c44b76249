"""`shipadventure train`."""

from pathlib import Path
from typing import Any

import click

from shipadventure.records.command import FILE
from shipadventure.search.network.weights import MODELS

_COUNT = click.IntRange(min=1)
_TEST_MOVETIME = 5


@click.command()
@click.option("--model", "models", type=click.Choice(MODELS), multiple=True, help="A network to train.  [default: all]")
@click.option(
    "--out", "folder", type=click.Path(file_okay=False, path_type=Path), required=True, help="The run's folder."
)
@click.option("--generations", type=_COUNT, default=4, help="How many the run should have, finished ones included.")
@click.option("--from-scratch", is_flag=True, help="Start from the heuristic's games, not from the built-in network.")
@click.option("--games", type=_COUNT, default=20_000, help="Self-play games in each generation.")
@click.option(
    "--nodes", type=click.IntRange(1, 10**6), default=64, help="Simulations for a searched turn in self-play."
)
@click.option("--passes", type=_COUNT, default=3, help="Passes over the games in fitting.")
@click.option("--window", type=_COUNT, default=3, help="Fit to the games of so many generations.")
@click.option("--records", type=FILE, multiple=True, help="Fit to this file's games too, such as a match's.")
@click.option("--components", type=FILE, help="Play and test with this components file.")
@click.option("--test-games", type=click.IntRange(min=2), default=4000, help="The most games in a test match.")
@click.option("--test-movetime", type=_COUNT, metavar="MS", help="Time for a decision in the tests.  [default: 5]")
@click.option("--test-nodes", type=_COUNT, help="Simulations in its place, for a machine that is busy.")
@click.option("--test-decisions", type=click.IntRange(min=0), default=150, help="Decisions of `bench errors` to pose.")
@click.option("--seed", type=click.IntRange(0, 2**62), default=1, help="Seeds the deals, the dice and the fitting.")
@click.option("--concurrency", type=_COUNT, help="Games at once.  [default: 1, or all of a cluster]")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster, whose workers must see the folder.")
def train(
    models: tuple[str, ...],
    generations: int,
    components: Path | None,
    test_games: int,
    test_movetime: int | None,
    test_nodes: int | None,
    test_decisions: int,
    **settings: Any,
) -> None:
    """Learn the evaluator by self-play (extra `train`).

    Each generation plays games, fits a network, and promotes it if it passes tests against the best so far. The
    same command goes on with a run that was stopped. The best networks end up in best.weights, for option EvalFile.
    """
    from shipadventure.display.console import Progress
    from shipadventure.engine.components import load_components
    from shipadventure.training.gate import Gate
    from shipadventure.training.run import Run, gather_best

    if test_movetime and test_nodes:
        raise click.UsageError("give --test-movetime or --test-nodes, not both")
    loaded = load_components(components) if components else None
    gate = Gate(
        games=test_games,
        movetime=None if test_nodes else test_movetime or _TEST_MOVETIME,
        nodes=test_nodes,
        decisions=test_decisions,
        components=loaded,
        concurrency=settings["concurrency"],
        scheduler=settings["scheduler"],
    )
    with Progress("starting", None) as show:
        for model in models or MODELS:
            for verdict in Run(model=model, gate=gate, **settings).generations(generations, show):
                print(f"{model} {verdict}", flush=True)
    best = gather_best(settings["folder"])
    click.echo(f"The best networks are in {best}." if best else "No network was promoted.")
