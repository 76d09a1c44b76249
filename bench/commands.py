"""The `bench` command group. Each subcommand imports what is heavy only when it runs."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from shipadventure.analysis.rollout_command import open_mapper, worker_options
from shipadventure.bench.options import COUNT, engine_option, json_option, parse_options, refuse_options, setup_option
from shipadventure.bench.peers.match import match_options, run_peer_match
from shipadventure.bench.speed.profile_command import profile
from shipadventure.display.console import show, with_progress
from shipadventure.records.command import FILE
from shipadventure.search.limit import Limit

_DEFAULT_MOVETIME = 50
_ANY_COUNT = click.IntRange(0, 10**9)
_GAMES = ("treasure", "conquest")
_SETUPS = ("game=treasure seats=rb", "game=conquest seats=rb")


class _Seconds(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        if math.isnan(seconds):  # it passes every range
            self.fail("nan is not a number of seconds", param, ctx)
        return seconds


_SECONDS = _Seconds(0.01, 86_400)
_setups_option = click.option(
    "--setup", "setups", multiple=True, default=_SETUPS, metavar="LINE", help="May be repeated."
)
_seconds_option = click.option("--seconds", type=_SECONDS, default=2.0, metavar="S", help="For each measurement.")
_hash_option = click.option(
    "--hash", "hash_mb", type=click.IntRange(1, 65_536), default=64, metavar="MIB", help="Memory for the tree."
)
_seed_option = click.option(
    "--seed", type=click.IntRange(min=0), default=1, metavar="N", help="Decides deals and dice."
)
_concurrency_option = click.option(
    "--concurrency", type=click.IntRange(1, 256), default=1, metavar="N", help="Games at a time."
)


def _limit_options(command: Callable[..., None]) -> Callable[..., None]:
    movetime_help = f"Milliseconds for each decision.  [default: {_DEFAULT_MOVETIME}, unless --nodes is given]"
    command = click.option("--nodes", type=COUNT, metavar="N", help="Simulations for each decision.")(command)
    return click.option("--movetime", type=COUNT, metavar="MS", help=movetime_help)(command)


def _limit(movetime: int | None, nodes: int | None) -> Limit:
    return Limit(movetime=movetime or (None if nodes else _DEFAULT_MOVETIME), nodes=nodes)


@click.group(invoke_without_command=True)
@click.pass_context
def bench(context: click.Context) -> None:
    """Measure speed and strength. With no command, search the fixed benchmark."""
    if context.invoked_subcommand is None:
        from shipadventure.search.benchmark import run_benchmark

        for line in run_benchmark():
            click.echo(line)


@bench.command()
@setup_option
@_seconds_option
@json_option
def playouts(setup: str, seconds: float, as_json: bool) -> None:
    """Time uniformly random whole games in the compiled rules."""
    from shipadventure.bench.speed.playouts import measure_playouts, print_playouts

    show(measure_playouts(setup, seconds), print_playouts, as_json)


bench.add_command(profile)


@bench.command()
@_seconds_option
@json_option
@click.option(
    "--match", "plays", is_flag=True, help="Play OpenSpiel's bots at our games instead, with the flags below."
)
@match_options
def peers(seconds: float, as_json: bool, plays: bool, **match: Any) -> None:
    """Compare our speed with that of OpenSpiel's C++ games, Stockfish and GNU Backgammon."""
    if plays:
        refuse_options(["seconds", "as_json"], "does not go with --match")
        run_peer_match(**match)
        return
    refuse_options(list(match), "needs --match")

    from shipadventure.bench.peers.speed import CAVEAT, peer_figures
    from shipadventure.bench.speed.figures import print_figures

    show(list(with_progress(peer_figures(seconds), "measuring")), print_figures, as_json)
    click.echo(CAVEAT, err=as_json)


@bench.command()
@_seconds_option
@click.option("--infinite", type=_SECONDS, metavar="SECONDS", help="Also watch the memory of so long a `go infinite`.")
@_hash_option
@json_option
def scaling(seconds: float, infinite: float | None, hash_mb: int, as_json: bool) -> None:
    """Measure threads, long searches, large boards and start-up."""
    from shipadventure.bench.speed.figures import print_figures
    from shipadventure.bench.speed.scaling import scaling_figures

    if infinite is None:
        refuse_options(["hash_mb"], "needs --infinite")
    show(list(with_progress(scaling_figures(seconds, infinite, hash_mb), "measuring")), print_figures, as_json)


@bench.command()
@_limit_options
@click.option("--engine", metavar="COMMAND", help="Examine this engine process instead.")
@json_option
def tactics(movetime: int | None, nodes: int | None, engine: str | None, as_json: bool) -> None:
    """Pose positions whose best moves are known exactly."""
    from shipadventure.bench.play.tactics.examination import print_examination, run_suite

    show(run_suite(_limit(movetime, nodes), engine), print_examination, as_json)


@bench.command()
@_limit_options
@click.option("--engine", metavar="COMMAND", help="Examine this engine process instead.")
@engine_option
@click.option("--game", "games", type=click.Choice(_GAMES), multiple=True, default=_GAMES, help="May be repeated.")
@click.option(
    "--part",
    type=click.Choice(["tuning", "test", "all"]),
    default="tuning",
    help="Keep `test` for claims: tune nothing on it.",
)
@click.option("--decisions", type=COUNT, metavar="N", help="Only so many of each game.")
@click.option(
    "--labels",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Pose what `bench label` made there, and not the built-in labels.",
)
@click.option("--compare", type=FILE, help="Also show the change since this output of --json.")
@worker_options
@json_option
def errors(
    movetime: int | None,
    nodes: int | None,
    engine: str | None,
    options: tuple[str, ...],
    games: tuple[str, ...],
    part: str,
    decisions: int | None,
    folder: Path | None,
    compare: Path | None,
    concurrency: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Score a player's moves and values against rollouts, and print its misses."""
    from shipadventure.bench.play.candidate import network_of, open_candidate
    from shipadventure.bench.play.ruler.labels import BUILT_IN, labels_for
    from shipadventure.bench.play.ruler.report import print_report, read_report, sum_up
    from shipadventure.bench.play.ruler.scoring import examine

    settings, earlier = parse_options(options), read_report(compare) if compare else None
    posed = labels_for(games, part, folder or BUILT_IN)
    with (
        open_candidate(engine, _limit(movetime, nodes), settings) as player,
        open_mapper(concurrency, scheduler) as mapper,
    ):
        network = network_of(engine, settings)
        found = {
            kind: examine(player, each[:decisions], mapper, network, with_progress) for kind, each in posed.items()
        }
    show(sum_up(found, earlier), print_report, as_json)


@bench.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", type=click.Choice(_GAMES), default=_GAMES[0], help="The game to label.")
@click.option("--seats", type=click.IntRange(2, 4), default=2, metavar="N", help="In each game.")
@click.option("--boxes", type=click.Choice(["1", "4", "9"]), default="1", help="Of a Conquest board.")
@click.option("--positions", type=COUNT, default=1000, metavar="N", help="How many the file should hold in the end.")
@worker_options
def label(
    folder: Path, game: str, seats: int, boxes: str, positions: int, concurrency: int | None, scheduler: str | None
) -> None:
    """Roll out positions and their sibling moves for `bench errors`.

    FOLDER gets a file for each kind of game. The same command goes on after a stop, or extends the file.
    """
    from shipadventure.bench.play.ruler.labelling import extend
    from shipadventure.bench.play.ruler.labels import Kind

    if game == "treasure":
        refuse_options(["boxes"], "needs --game conquest")
    kind = Kind(game, seats, int(boxes))
    with open_mapper(concurrency, scheduler) as mapper:
        count = extend(kind.path(folder), kind, positions, mapper, with_progress)
    click.echo(f"{kind.path(folder)} holds {count} position{'s' * (count > 1)}")


@bench.command()
@setup_option
@_limit_options
@click.option("--sets", type=COUNT, default=20, metavar="N", help="Sets of games.")
@_seed_option
@_concurrency_option
@json_option
def inference(setup: str, movetime: int | None, nodes: int | None, as_json: bool, **sizes: int) -> None:
    """Measure what knowing the hidden backs would gain."""
    from shipadventure.bench.play.inference import measure_inference, print_inference

    show(measure_inference(setup, _limit(movetime, nodes), **sizes), print_inference, as_json)


@bench.command()
@click.argument("records", type=FILE, required=False)
@setup_option
@_limit_options
@click.option("--games", type=COUNT, default=20, metavar="N", help="Games to play.")
@click.option("--patient/--impatient", default=True, help="The option Patient.")
@_seed_option
@_concurrency_option
@json_option
def selfplay(
    records: Path | None,
    setup: str,
    movetime: int | None,
    nodes: int | None,
    games: int,
    patient: bool,
    seed: int,
    concurrency: int,
    as_json: bool,
) -> None:
    """Show how games end, and check winprob against outcomes.

    It reads the games in RECORDS, such as a match's --out, or else plays its own.
    """
    from shipadventure.bench.play.selfplay import play_story, print_self_play, read_story, sum_up
    from shipadventure.records.format import read_records
    from shipadventure.workers.pool import in_processes

    limit = _limit(movetime, nodes)
    if records is None:
        stories = in_processes(partial(play_story, setup, limit, seed, patient), range(1, games + 1), concurrency)
    else:
        refuse_options(["setup", "games", "patient", "seed"], "does not go with a file of records")
        stories = in_processes(partial(read_story, limit), read_records(records), concurrency)
    show(sum_up(list(with_progress(stories, "games", None if records else games))), print_self_play, as_json)


@bench.command()
@_setups_option
@click.option("--sets", type=COUNT, default=100, metavar="N", help="Sets of games for each pairing.")
@click.option("--nodes", type=COUNT, default=5000, metavar="N", help="Level 10's simulations.")
@_seed_option
def ladder(setups: tuple[str, ...], **sizes: int) -> None:
    """Play each skill level against the one below, 10 against 1, and 1 against random.

    The games are counted in simulations, so the figures are the same on any machine. Intervals are at 95%.
    """
    from shipadventure.bench.play.ladder import print_ladder

    for setup in setups:
        print_ladder(setup, **sizes)


@bench.command()
@_setups_option
@click.option("--skill", "levels", type=click.IntRange(1, 10), multiple=True, metavar="N", help="By default, all.")
@click.option("--games", type=COUNT, default=50, metavar="N", help="For each level.")
@click.option("--nodes", type=COUNT, default=1000, metavar="N", help="Level 10's simulations.")
@_seed_option
def follies(setups: tuple[str, ...], levels: tuple[int, ...], **sizes: int) -> None:
    """Count each level's moves that no person would make: sure defeats, steps undone, and fire held at a loss."""
    from shipadventure.bench.play.conduct import print_follies

    for setup in setups:
        print_follies(setup, levels or range(1, 11), **sizes)


@bench.command()
@_setups_option
@click.option("--skill", "level", type=click.IntRange(1, 9), default=4, metavar="N", help="Of both sides.")
@click.option("--sets", type=COUNT, default=50, metavar="N", help="Sets of games for each character.")
@_seed_option
def characters(setups: tuple[str, ...], **sizes: int) -> None:
    """Count each character's habits, in games against the same level with none."""
    from shipadventure.bench.play.conduct import print_habits

    for setup in setups:
        print_habits(setup, **sizes)


@bench.command()
@_setups_option
@click.option("--blunders", type=_ANY_COUNT, default=20, metavar="N", help="Games with a planted blunder.")
@click.option("--sets", type=_ANY_COUNT, default=500, metavar="N", help="Sets of games for the luck.")
@click.option("--timed", type=_ANY_COUNT, default=5, metavar="N", help="Treasure Map games to time.")
@click.option("--nodes", type=click.IntRange(16, 10**8), metavar="N", help="As for analyse, and for the players too.")
@_seed_option
def coaching(setups: tuple[str, ...], blunders: int, sets: int, timed: int, nodes: int | None, seed: int) -> None:
    """Measure the analysis: planted blunders, mean luck, the luck-corrected interval, and seconds for a game.

    A count of 0 leaves that part out. Intervals are at 95%.
    """
    from shipadventure.bench.play.coaching import analysis_seconds, blunders_found, luck_lines

    for setup in setups if blunders or sets else ():
        click.echo(setup)
        if blunders:
            click.echo(f"  {blunders_found(setup, blunders, nodes, seed)}")
        for line in luck_lines(setup, sets, seed) if sets else ():
            click.echo(f"  {line}")
    if timed:
        click.echo(analysis_seconds(timed, nodes, seed))


@bench.command()
@click.option("--seconds", type=_SECONDS, default=1.0, metavar="S", help="Processor time for each figure.")
@json_option
def library(seconds: float, as_json: bool) -> None:
    """Measure the Python API and the PettingZoo environment, in random games on one core."""
    from shipadventure.bench.speed.library import measure_library, print_library

    show(measure_library(seconds), print_library, as_json)


@bench.command()
@click.option("--games", type=COUNT, default=1_000_000, metavar="N", help="Games in all.")
@click.option("--seed", type=_ANY_COUNT, default=1, metavar="N", help="Decides deals and play.")
@json_option
def soak(games: int, seed: int, as_json: bool) -> None:
    """Play random games in every mode, checking the rules' invariants.

    The exit code is 1 if one is ever broken.
    """
    from shipadventure.bench.speed.soak import print_soak, run_soak

    show(run_soak(games, seed), print_soak, as_json)


for _command in bench.commands.values():
    _command.short_help = _command.get_short_help_str(limit=200)  # else click cuts the sentence to fit one line
