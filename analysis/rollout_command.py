"""The `rollout` command."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from shipadventure.analysis.findings import Mapper
from shipadventure.records.command import FILE


def worker_options(command: Callable[..., Any]) -> Callable[..., Any]:
    command = click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")(command)
    return click.option(
        "--concurrency",
        type=click.IntRange(1, 4096),
        metavar="N",
        help="Games or rollouts at a time.  [default: all cores, or all of a cluster]",
    )(command)


@contextmanager
def open_mapper(concurrency: int | None, scheduler: str | None) -> Iterator[Mapper]:
    from shipadventure.workers.pool import open_workers

    if concurrency == 1 and scheduler is None:
        yield map
        return
    with open_workers(concurrency or (None if scheduler else os.cpu_count()), scheduler) as workers:
        yield workers.outcomes


@click.command()
@click.argument("position", nargs=-1, required=True, metavar="POSITION")
@click.option(
    "--move", "moves", multiple=True, metavar="EVENTS", help="A candidate of your own: an event, or a row of orders."
)
@click.option(
    "--candidates",
    type=click.IntRange(0, 100),
    metavar="N",
    help="The search's best moves to include.  [default: 6, or 1 with --move]",
)
@click.option("--games", type=click.IntRange(8, 10**7), default=4096, metavar="N", help="The most for one candidate.")
@click.option(
    "--rounds", type=click.IntRange(1, 1000), metavar="N", help="Let the network judge each game after so many."
)
@click.option("--seed", type=click.IntRange(0, 2**64 - 1), default=1, metavar="N", help="Decides dice and guesses.")
@click.option("--components", type=FILE, help="A components file.")
@worker_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def rollout(
    position: tuple[str, ...],
    moves: tuple[str, ...],
    candidates: int | None,
    games: int,
    rounds: int | None,
    seed: int,
    components: Path | None,
    concurrency: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Judge a position's moves by playing each out many times.

    POSITION is what follows `position` in the protocol, such as: fen deal=7 dice=42 moves c5/d6 end. Only what the
    deciding seat knows is used.
    """
    from shipadventure.analysis.ideas import seen_by_decider
    from shipadventure.analysis.rollout import Rollout
    from shipadventure.analysis.rollout_report import candidate_runs, standings_of
    from shipadventure.analysis.text import print_standings
    from shipadventure.display.console import Progress, show
    from shipadventure.engine.components import load_components
    from shipadventure.narration.game import Game

    if candidates == 0 and not moves:
        raise click.UsageError("--candidates 0 needs a --move")
    text = " ".join(position).strip().removeprefix("position ")  # as `analyse` prints it
    game = Game.from_position(text, components=load_components(components) if components else None)
    view = seen_by_decider(game)
    runs, result = candidate_runs(view, moves, candidates), Rollout(view, seed, rounds)
    with open_mapper(concurrency, scheduler) as mapper, Progress("rolling out") as progress:
        result.compare(runs, games, mapper, progress)
    show(standings_of(result), print_standings, as_json)
