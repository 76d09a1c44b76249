"""`shipadventure bench profile`."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

import click
from click.core import ParameterSource

from shipadventure.bench.options import COUNT, engine_option, json_option, parse_options, refuse_options, setup_option
from shipadventure.display.console import show, with_progress
from shipadventure.display.plot_file import claim_plot
from shipadventure.records.command import FILE
from shipadventure.search.limit import Limit

_DEFAULT_NODES = 100_000
_NOT_PASSED_ON = ("runs", "compare", "against", "plot", "as_json")


def _search_arguments() -> list[str]:
    """Only those that were given, since another build may lack some flags."""
    context, words = click.get_current_context(), []
    for parameter in context.command.params:
        name = parameter.name or ""
        if name not in _NOT_PASSED_ON and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            values = context.params[name] if parameter.multiple else [context.params[name]]
            words += [f"{parameter.opts[0]}={value}" for value in values]
    return words


@click.command()
@setup_option
@click.option(
    "--round", "round_number", type=click.IntRange(1, 1000), default=3, metavar="N", help="Greedy plays up to it."
)
@click.option("--position", metavar="TEXT", help="Take what follows `position` in the protocol, not --setup.")
@click.option("--record", type=FILE, help="Take the position from a file of games, not from --setup.")
@click.option("--game", type=COUNT, default=1, metavar="N", help="Which game of --record.")
@click.option("--event", type=click.IntRange(min=0), metavar="N", help="How many of its events have been played.")
@click.option("--nodes", type=COUNT, metavar="N", help=f"Simulations in the search.  [default: {_DEFAULT_NODES}]")
@click.option("--movetime", type=COUNT, metavar="MS", help="Or milliseconds.")
@click.option("--threads", type=click.IntRange(1, 64), default=1, metavar="N", help="Search threads.")
@click.option("--hash", "hash_mb", type=click.IntRange(1, 32_768), default=64, metavar="MIB", help="For the tree.")
@click.option("--eval-file", type=FILE, help="Search with the networks in this file.")
@engine_option
@click.option("--runs", type=click.IntRange(1, 1000), default=5, metavar="N", help="More runs make less noise.")
@click.option("--compare", type=FILE, help="Show what changed since this output of --json.")
@click.option("--against", metavar="COMMAND", help="Or run this other build's `shipadventure` in turns with ours.")
@click.option("--plot", type=FILE, help="Draw the profile in a .png, .svg or .pdf file, replacing it.")
@json_option
def profile(
    setup: str,
    round_number: int,
    position: str | None,
    record: Path | None,
    game: int,
    event: int | None,
    nodes: int | None,
    movetime: int | None,
    threads: int,
    hash_mb: int,
    eval_file: Path | None,
    options: tuple[str, ...],
    runs: int,
    compare: Path | None,
    against: str | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Show where a search's time and memory go, function by function."""
    from shipadventure.bench import positions
    from shipadventure.bench.speed.profile import read_profile
    from shipadventure.bench.speed.profile_display import draw_profile, print_profile
    from shipadventure.bench.speed.profiler import merged, profile_elsewhere, profile_search

    if as_json and not plot:
        refuse_options(["compare", "against"], "shows in the table and in --plot, not in --json")
    if against is not None:
        refuse_options(["compare"], "does not go with --against")
    if record is None:
        refuse_options(["game", "event"], "needs --record")
    if position is not None:
        refuse_options(["setup", "round_number", "record"], "does not go with --position")
        searched, name = positions.from_text(position), position
    elif record is None:
        searched = positions.at_round(setup, round_number)
        name = f"{setup}, round {searched.round}"
    elif event is None:
        raise click.UsageError("--record needs --event")
    else:
        refuse_options(["setup", "round_number"], "does not go with --record")
        searched, name = positions.in_record(record, game, event), f"{record.name}, game {game}, event {event}"
    settings = {"Threads": str(threads), "Hash": str(hash_mb), "EvalFile": str(eval_file or "")}
    limit = Limit(nodes=nodes or (None if movetime else _DEFAULT_NODES), movetime=movetime)
    measure = partial(profile_search, searched, name, limit, settings | parse_options(options))
    old = read_profile(compare) if compare else None
    with claim_plot(plot, record, may_replace=True) if plot else nullcontext() as picture:
        if against is None:
            result = measure(runs)
        else:
            arguments = _search_arguments()
            turns = [(profile_elsewhere(against, arguments), measure(3)) for _ in with_progress(range(runs), "runs")]
            old, result = map(merged, zip(*turns, strict=True))
        try:  # the plot comes first, since whoever reads the output may leave
            if picture:
                draw_profile(picture, result, old)
        finally:
            show(result, partial(print_profile, old=old), as_json)
