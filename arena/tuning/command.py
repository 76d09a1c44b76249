"""The `tune` command."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shipadventure.arena.options import (
    ENGINE_WORDS,
    INTERRUPTED,
    check_apart,
    check_file_flags,
    game_options,
    how_to_go_on,
    match_from,
)
from shipadventure.arena.settings import LIMIT_KEYS, Match
from shipadventure.display.plot_file import claim_plot
from shipadventure.records.command import FILE
from shipadventure.records.files import OwnedFile

if TYPE_CHECKING:
    from shipadventure.arena.tuning.course import CourseFile
    from shipadventure.arena.tuning.run import Tuning


@click.command()
@click.argument("parameters", nargs=-1, metavar="[NAME[=START[,MIN,MAX[,STEP]]]]...")
@click.option("--engine", default="", show_default=False, metavar="WORDS", help=f"The engine: {ENGINE_WORDS}")
@click.option("--games", type=click.IntRange(1, 10**9), default=2000, metavar="N", help="Games in all.")
@game_options
@click.option(
    "--batch",
    type=click.IntRange(1, 4096),
    default=8,
    metavar="SETS",
    help="Sets between two moves of the values. No more are played at a time.",
)
@click.option(
    "--rate",
    type=float,
    metavar="R",
    help="The steps that one win moves an option, at the end of the run.  [default: 1 / √sets]",
)
@click.option("--out", type=FILE, help="Keep the run in this JSON file.")
@click.option("--resume", is_flag=True, help="Finish the run that is in --out.")
@click.option("--overwrite", is_flag=True, help="Replace --out and --plot if they exist.")
@click.option("--plot", type=FILE, help="Draw each option's course in a .png, .svg or .pdf file.")
@click.option("--json", "as_json", is_flag=True, help="Print the run as JSON.")
def tune(
    parameters: tuple[str, ...],
    engine: str,
    batch: int,
    rate: float | None,
    out: Path | None,
    resume: bool,
    overwrite: bool,
    plot: Path | None,
    as_json: bool,
    concurrency: int | None,
    scheduler: str | None,
    seed: int | None,
    **settings: Any,
) -> None:
    """Tune an engine's options by self-play, with SPSA.

    \b
    shipadventure tune Tune_exploration Tune_width=6,2,16 --nodes 500 \\
        --games 4000 --concurrency 2 --out tuning.json --plot tuning.png

    Without a NAME, it lists the options that can be tuned.
    """
    if not parameters:
        settings.update(dict.fromkeys(LIMIT_KEYS), nodes="1")  # a list needs no limit
        return _list_options(match_from([engine], **settings))
    if rate is not None and not 0 < rate <= 10:
        raise click.BadParameter("it must be above 0, and at most 10", param_hint="--rate")
    check_file_flags(out, resume=resume, overwrite=overwrite)
    check_apart(out=out, plot=plot, openings=settings["openings"], components=settings["components"])
    planned = match_from([engine], **settings)

    from shipadventure.arena.tuning.course import CourseFile
    from shipadventure.arena.tuning.run import Tuning

    with ExitStack() as stack:
        picture = stack.enter_context(claim_plot(plot, out, may_replace=resume or overwrite)) if plot else None
        file = stack.enter_context(CourseFile(out, resume=resume, overwrite=overwrite)) if out else None
        if seed is None and file:
            seed = file.seed()
        planned = planned if seed is None else replace(planned, seed=seed)
        tuning = Tuning(match=planned, parameters=parameters, batch=batch, rate=rate)
        return _run(tuning, file, picture, as_json=as_json, concurrency=concurrency, scheduler=scheduler)


def _list_options(match: Match) -> None:
    from shipadventure.arena.players import offering_constants, try_out
    from shipadventure.arena.tuning.display import print_tunable
    from shipadventure.narration.game import Game

    engine = offering_constants(match.entrants[0], Game(match.setup, components=match.components))
    print_tunable(try_out(engine, match.components, match.timeout).options)


def _run(
    tuning: "Tuning", file: "CourseFile | None", picture: OwnedFile | None, *, as_json: bool, **workers: Any
) -> None:
    from shipadventure.arena.tuning.display import LiveProgress, print_course
    from shipadventure.arena.tuning.run import run_tuning
    from shipadventure.display.console import show

    with LiveProgress() as progress:
        try:
            course = run_tuning(tuning, file=file, watch=progress.watch, **workers)
        except KeyboardInterrupt:
            if progress.course is None:
                raise
            course = progress.course
    try:  # the plot comes first, since whoever reads the output may leave
        if picture:
            from shipadventure.arena.tuning.plot import save_plot

            save_plot(picture, course)
    finally:
        show(course, print_course, as_json)
    if course.games < course.planned_games:
        click.echo(f"Interrupted.{how_to_go_on()}", err=True)
        raise SystemExit(INTERRUPTED)
