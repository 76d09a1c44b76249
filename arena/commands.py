"""The `match` and `openings` commands."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shipadventure.arena.settings import (
    LIMIT_KEYS,
    LOGISTIC,
    ROUND_ROBIN,
    SCHEDULES,
    SPRT_MODELS,
    SPRT_SPELLINGS,
    Control,
    Match,
    MatchError,
    Sprt,
    parse_entrants,
)
from shipadventure.display.plot_file import claim_plot
from shipadventure.engine.input.text import printable
from shipadventure.records.command import FILE
from shipadventure.records.files import OwnedFile, WriteError

if TYPE_CHECKING:
    from shipadventure.arena.match_file import MatchFile

DEFAULT_GAMES = 100
DEFAULT_SPRT_GAMES = 40_000
_INTERRUPTED = 130

_setup_option = click.option(
    "--setup",
    default="game=treasure seats=rb",
    metavar="LINE",
    help='The game and its seats, such as "game=conquest seats=rby boxes=4 limit=50".',
)
_SEED = click.IntRange(min=0)


class _Pair(click.ParamType[tuple[float, float]]):
    name = "pair"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[float, float]:
        try:
            first, second = map(float, value.split(","))
        except ValueError:
            self.fail(f"{value!r} is not two numbers with a comma between them", param, ctx)
        return first, second


@click.command()
@click.option(
    "--engine",
    "engines",
    multiple=True,
    required=True,
    metavar="WORDS",
    help="An entrant: name=NAME, cmd='COMMAND' (by default this engine), option.NAME=VALUE, "
    "and a limit of its own: movetime=, nodes= or tc=. Repeat it for each.",
)
@_setup_option
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help=f"Games in all, rounded up to whole sets.  [default: {DEFAULT_GAMES}; with --sprt, {DEFAULT_SPRT_GAMES}]",
)
@click.option("--movetime", metavar="MS", help="Milliseconds for each decision.")
@click.option("--nodes", metavar="N", help="Simulations for each decision. The games are then reproducible.")
@click.option("--tc", metavar="S+INC", help="A clock: seconds for the game, and more for each decision, as 10+0.1.")
@click.option(
    "--seed",
    type=_SEED,
    metavar="N",
    help="Decides the deal and the dice of every set.  [default: a fresh, secret one; with --resume, the file's]",
)
@click.option(
    "--schedule",
    type=click.Choice(SCHEDULES),
    default=ROUND_ROBIN,
    help="Who meets whom: all meet all, the first meets each of the others, or exactly two meet.",
)
@click.option("--sprt", type=_Pair(), metavar="ELO0,ELO1", help="Stop once the first engine proves better or worse.")
@click.option(
    "--sprt-model",
    type=click.Choice([*SPRT_MODELS, *SPRT_SPELLINGS]),
    default=LOGISTIC,
    help="The kind of Elo in --sprt.",
)
@click.option("--sprt-errors", type=_Pair(), default="0.05,0.05", metavar="ALPHA,BETA", help="The test's error rates.")
@click.option("--components", type=FILE, help="A components file, for the referee and every engine.")
@click.option(
    "--margin",
    type=click.IntRange(0, 10**9),
    metavar="MS",
    help="How late an answer may be.  [default: 500 with --movetime, 0 with --tc]",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 10**6),
    metavar="SECONDS",
    help="When a search under --nodes, or an isready, counts as a hang.  [default: 10, and 1 for each 1,000 nodes]",
)
@click.option(
    "--concurrency",
    type=click.IntRange(1, 4096),
    metavar="N",
    help="Games at a time.  [default: 1; on a cluster, one for each worker thread]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster, such as tcp://127.0.0.1:8786.")
@click.option("--out", type=FILE, help="Save the games here, one JSON line each.")
@click.option("--resume", is_flag=True, help="Finish the match that is in --out.")
@click.option("--overwrite", is_flag=True, help="Replace --out and --plot if they exist.")
@click.option("--plot", type=FILE, help="Draw the match in a .png, .svg or .pdf file.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def match(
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
    if resume and not out:
        raise MatchError("--resume needs --out, the file of the match to finish")
    if resume and overwrite:
        raise MatchError("give --resume or --overwrite, not both")
    with ExitStack() as stack:
        picture = stack.enter_context(claim_plot(plot, out, may_replace=resume or overwrite)) if plot else None
        file = stack.enter_context(MatchFile(out, resume=resume, overwrite=overwrite)) if out else None
        if resume and plot and plot.exists():
            click.echo(f"{printable(plot)} will be drawn again.", err=True)
        if resume and out and not out.exists():
            click.echo(f"{printable(out)} does not exist, so the match starts from its first game.", err=True)
        if seed is None and file:
            seed = file.seed()
        planned = planned if seed is None else replace(planned, seed=seed)
        _play(planned, file, picture, as_json=as_json, concurrency=concurrency, scheduler=scheduler)


def _play(
    planned: Match, file: "MatchFile | None", picture: OwnedFile | None, *, as_json: bool, **workers: Any
) -> None:
    from shipadventure.arena.display import LiveProgress, print_summary, stop_message
    from shipadventure.arena.match import run_match
    from shipadventure.display.console import show

    with LiveProgress() as progress:
        try:
            summary = run_match(planned, file=file, watch=progress.watch, **workers)
        except KeyboardInterrupt:
            if progress.tally is None:
                raise
            summary = progress.tally.summary("interrupted")
        except WriteError as error:
            raise MatchError(f"{error}. The games before this one are in it: add --resume to go on") from error
    try:  # the plot comes first, since whoever reads the output may leave
        if picture and progress.tally and summary.games:
            from shipadventure.arena.plot import save_plot

            save_plot(picture, summary, progress.tally.history(), progress.tally.rounds)
    finally:
        progress.warn(summary.warnings)
        show(summary, print_summary, as_json)
    if summary.stopped in ("interrupted", "forfeits"):
        click.echo(stop_message(summary, resumable=file is not None), err=True)
        raise SystemExit(_INTERRUPTED if summary.stopped == "interrupted" else 1)


@click.command()
@click.argument("count", metavar="N", type=click.IntRange(min=0))
@_setup_option
@click.option("--seed", type=_SEED, default=1, metavar="N", help="Decides the deal and the dice of every line.")
def openings(count: int, setup: str, seed: int) -> None:
    """Print N set-up lines with deals and dice, for other match runners.

    They are those of the first N sets of a match with the same --setup and --seed.
    """
    from shipadventure.arena.schedule import fixes_board, opening
    from shipadventure.engine.game import Game
    from shipadventure.engine.setup_line import parse_setup

    parsed = parse_setup(setup)
    Game(setup)  # checks a board
    if fixes_board(parsed) and parsed.dice is not None and count > 1:
        click.echo("Warning: the set-up fixes both the board and the dice, so the lines repeat", err=True)
    for number in range(1, count + 1):
        click.echo(opening(parsed, seed, number))


def _match_from(
    engines: tuple[str, ...],
    games: int | None,
    sprt: tuple[float, float] | None,
    sprt_model: str,
    sprt_errors: tuple[float, float],
    components: Path | None,
    **rest: Any,
) -> Match:
    from shipadventure.engine.components import load_components

    limits = {key: rest.pop(key) for key in LIMIT_KEYS}
    control = Control.parse({key: text for key, text in limits.items() if text is not None})
    (alpha, beta), model = sprt_errors, SPRT_SPELLINGS.get(sprt_model, sprt_model)
    return Match(
        entrants=parse_entrants(engines, control),
        games=games or (DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES),
        sprt=Sprt(elo0=sprt[0], elo1=sprt[1], model=model, alpha=alpha, beta=beta) if sprt else None,
        components=load_components(components) if components else None,
        **rest,
    )
