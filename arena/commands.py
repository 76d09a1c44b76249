"""The `match` and `openings` commands."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shipadventure.arena.conversation import LogFile
from shipadventure.arena.options import (
    ENGINE_WORDS,
    INTERRUPTED,
    SEED,
    Pair,
    check_apart,
    check_file_flags,
    game_options,
    how_to_go_on,
    match_from,
    start_options,
)
from shipadventure.arena.settings import (
    LOGISTIC,
    ROUND_ROBIN,
    SCHEDULES,
    SPRT_MODELS,
    SPRT_SPELLINGS,
    Match,
    MatchError,
    Sprt,
    secret_seed,
)
from shipadventure.display.plot_file import claim_plot
from shipadventure.engine.input.text import printable
from shipadventure.records.command import FILE
from shipadventure.records.files import OwnedFile, WriteError

if TYPE_CHECKING:
    from shipadventure.arena.match_file import MatchFile

DEFAULT_GAMES = 100
DEFAULT_SPRT_GAMES = 40_000


@click.command()
@click.option(
    "--engine",
    "engines",
    multiple=True,
    required=True,
    metavar="WORDS",
    help=f"An entrant: {ENGINE_WORDS} Repeat it for each.",
)
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help=f"Games in all, rounded up to whole sets.  [default: {DEFAULT_GAMES}; with --sprt, {DEFAULT_SPRT_GAMES}]",
)
@game_options
@click.option(
    "--schedule",
    type=click.Choice(SCHEDULES),
    default=ROUND_ROBIN,
    help="Who meets whom: all meet all, the first meets each of the others, or exactly two meet.",
)
@click.option("--sprt", type=Pair(), metavar="ELO0,ELO1", help="Stop once the first engine proves better or worse.")
@click.option(
    "--sprt-model",
    type=click.Choice([*SPRT_MODELS, *SPRT_SPELLINGS]),
    default=LOGISTIC,
    help="The kind of Elo in --sprt.",
)
@click.option("--sprt-errors", type=Pair(), default="0.05,0.05", metavar="ALPHA,BETA", help="The test's error rates.")
@click.option("--less-luck", is_flag=True, help="Run --sprt on the luck-corrected score, which needs fewer games.")
@click.option("--out", type=FILE, help="Save the games here, one JSON line each.")
@click.option("--log", type=FILE, help="Keep all that the referee and the engines say here.")
@click.option("--resume", is_flag=True, help="Finish the match that is in --out.")
@click.option("--overwrite", is_flag=True, help="Replace --out, --log and --plot if they exist.")
@click.option("--plot", type=FILE, help="Draw the match in a .png, .svg or .pdf file.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def match(
    out: Path | None,
    log: Path | None,
    resume: bool,
    overwrite: bool,
    plot: Path | None,
    as_json: bool,
    concurrency: int | None,
    scheduler: str | None,
    seed: int | None,
    **settings: Any,
) -> None:
    """Play engines against each other, and measure the difference.

    \b
    shipadventure match --engine name=search --games 200 --movetime 50 \\
        --engine "name=greedy option.Searcher=greedy" --out games.jsonl

    Give one limit: --movetime, --nodes or --tc. Each deal is played with the same dice under every rotation of the
    seats, which makes a set.
    """
    from shipadventure.arena.match_file import MatchFile
    from shipadventure.arena.schedule import Schedule

    planned = _match_from(**settings)
    Schedule(planned)  # refuses an impossible match before the statistics take their second to load
    check_file_flags(out, resume=resume, overwrite=overwrite)
    check_apart(out=out, log=log, openings=settings["openings"], components=settings["components"])
    with ExitStack() as stack:
        picture = stack.enter_context(claim_plot(plot, out, may_replace=resume or overwrite)) if plot else None
        file = stack.enter_context(MatchFile(out, resume=resume, overwrite=overwrite)) if out else None
        log_file = stack.enter_context(LogFile(log, resume=resume, overwrite=overwrite)) if log else None
        if resume and plot and plot.exists():
            click.echo(f"{printable(plot)} will be drawn again.", err=True)
        if seed is None and file:
            seed = file.seed()
        planned = planned if seed is None else replace(planned, seed=seed)
        _play(planned, file, picture, as_json=as_json, log=log_file, concurrency=concurrency, scheduler=scheduler)


def _play(
    planned: Match, file: "MatchFile | None", picture: OwnedFile | None, *, as_json: bool, **running: Any
) -> None:
    from shipadventure.arena.display import LiveProgress, print_summary
    from shipadventure.arena.match import FORFEITS_IN_A_ROW, run_match
    from shipadventure.display.console import show

    with LiveProgress() as progress:
        try:
            summary = run_match(planned, file=file, watch=progress.watch, **running)
        except KeyboardInterrupt:
            if progress.tally is None:
                raise
            summary = progress.tally.summary("interrupted")
        except WriteError as error:
            raise MatchError(f"{error}. The games before this one are in it.{how_to_go_on()}") from error
    try:  # the plot comes first, since whoever reads the output may leave
        if picture and progress.tally and summary.games:
            from shipadventure.arena.plot import save_plot

            save_plot(picture, summary, progress.tally.history(), progress.tally.rounds)
    finally:
        progress.warn(summary.warnings)
        show(summary, print_summary, as_json)
    if summary.stopped in ("interrupted", "forfeits"):
        why = "Interrupted" if summary.stopped == "interrupted" else f"Stopped by {FORFEITS_IN_A_ROW} forfeits in a row"
        click.echo(f"{why}.{how_to_go_on()}", err=True)
        raise SystemExit(INTERRUPTED if summary.stopped == "interrupted" else 1)


@click.command()
@click.argument("count", metavar="N", type=click.IntRange(min=0))
@start_options
@click.option(
    "--seed",
    type=SEED,
    default=secret_seed,
    show_default="a fresh, secret one",
    metavar="N",
    help="Decides the deal and the dice of every line.",
)
@click.option("--concurrency", type=click.IntRange(1, 4096), default=1, metavar="N", help="Searches at a time.")
def openings(count: int, setup: str, fair: bool, components: Path | None, seed: int, concurrency: int) -> None:
    """Print N set-up lines with deals and dice, for --openings or other match runners.

    They are those of the first N sets of a match with the same --setup, --fair and --seed.
    """
    from shipadventure.arena.schedule import fair_opening, fixes_board, opening
    from shipadventure.display.console import with_progress
    from shipadventure.engine.components import load_components
    from shipadventure.engine.setup_line import parse_setup
    from shipadventure.narration.game import Game
    from shipadventure.workers.pool import in_processes

    parsed, loaded = parse_setup(setup), load_components(components) if components else None
    Game(setup, components=loaded)  # checks a board
    if fixes_board(parsed) and parsed.dice is not None and count > 1:
        click.echo("Warning: the set-up fixes both the board and the dice, so the lines repeat", err=True)
    numbers = range(1, count + 1)
    if fair:
        found = in_processes(partial(fair_opening, parsed, seed, components=loaded), numbers, concurrency)
        lines = with_progress(found, "finding fair starts", count)
    else:
        lines = (opening(parsed, seed, number) for number in numbers)
    for line in lines:
        print(line)  # where a progress bar can make room for it


def _match_from(
    games: int | None,
    sprt: tuple[float, float] | None,
    sprt_model: str,
    sprt_errors: tuple[float, float],
    less_luck: bool,
    **rest: Any,
) -> Match:
    if sprt is None:
        if less_luck:
            raise MatchError("--less-luck needs --sprt; the summary of any match has the luck-corrected score")
        return match_from(games=games or DEFAULT_GAMES, **rest)
    (alpha, beta), model = sprt_errors, SPRT_SPELLINGS.get(sprt_model, sprt_model)
    test = Sprt(elo0=sprt[0], elo1=sprt[1], model=model, alpha=alpha, beta=beta, less_luck=less_luck)
    return match_from(games=games or DEFAULT_SPRT_GAMES, sprt=test, **rest)
