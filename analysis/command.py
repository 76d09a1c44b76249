"""The `analyse` command."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

import click

from shipadventure.analysis.rollout_command import open_mapper, worker_options
from shipadventure.display.plot_file import claim_plot
from shipadventure.engine.input.text import printable
from shipadventure.records.command import FILE, referee_option
from shipadventure.records.format import Record, RecordError, as_its_people_know_it, read_entries, sound


@click.command()
@click.argument("file", metavar="RECORD", type=FILE)
@click.option(
    "--game", "wanted", type=click.IntRange(min=1), metavar="N", help="Which game, if the file holds several."
)
@click.option(
    "--nodes",
    type=click.IntRange(16, 10**8),
    metavar="N",
    help="Simulations for the first look at each decision.  [default: 3000, or fewer in a long game]",
)
@click.option("--worst", type=click.IntRange(1, 100), default=3, metavar="N", help="Mistakes to list for each seat.")
@click.option("--rollout", is_flag=True, help="Judge the worst decisions by playing them out.")
@worker_options
@click.option("--plot", type=FILE, help="Draw the game in a .png, .svg or .pdf file.")
@click.option("--overwrite", is_flag=True, help="Replace --plot if it exists.")
@click.option("--json", "as_json", is_flag=True, help="Print the analysis as JSON.")
@referee_option
def analyse(
    file: Path,
    wanted: int | None,
    nodes: int | None,
    worst: int,
    rollout: bool,
    concurrency: int | None,
    scheduler: str | None,
    plot: Path | None,
    overwrite: bool,
    as_json: bool,
    referee: bool,
) -> None:
    """Show a game's chances, its worst decisions, and how much was luck.

    RECORD is a file from play, gui or match. Each decision is judged only on what its seat knew. An unfinished game is
    analysed as its people know it.
    """
    if not rollout and (concurrency or scheduler):
        raise click.UsageError("--concurrency and --scheduler need --rollout")
    record = _chosen_game(file, wanted)  # before the statistics take their second to load

    from shipadventure.analysis.analyser import analyse_record
    from shipadventure.analysis.text import print_analysis
    from shipadventure.display.console import Progress, plain_console, show

    with claim_plot(plot, file, may_replace=overwrite) if plot else nullcontext() as picture:
        try:
            with (
                open_mapper(concurrency, scheduler) if rollout else nullcontext() as mapper,
                Progress("analysing") as progress,
            ):
                record = record if referee else as_its_people_know_it(record)
                analysis = analyse_record(record, nodes=nodes, worst=worst, progress=progress, rollouts=mapper)
        except RecordError as error:
            raise RecordError(f"{file}, game {wanted or 1}: {printable(error, 400)}") from error
        try:  # the plot comes first, since whoever reads the output may leave
            if picture:
                from shipadventure.analysis.plot import save_plot

                save_plot(picture, analysis)
        finally:
            show(analysis, partial(print_analysis, plain_console()), as_json)


def _chosen_game(file: Path, wanted: int | None) -> Record:
    for count, entry in enumerate(read_entries(file), 1):
        if count == wanted:
            return sound(entry).record
        if wanted is None and count > 1:
            raise RecordError(f"{file} holds several games: choose one with --game N (`replay` lists them)")
    if wanted:
        raise RecordError(f"there is no game {wanted}: {file} holds {count}")
    return sound(entry).record
