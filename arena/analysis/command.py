"""The `analyse` command."""

from pathlib import Path

import click

from shipadventure.arena.commands import FILE, check_plot
from shipadventure.protocol.text import printable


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
@click.option("--plot", type=FILE, help="Draw the game in a .png, .svg or .pdf file.")
@click.option("--overwrite", is_flag=True, help="Replace --plot if it exists.")
@click.option("--json", "as_json", is_flag=True, help="Print the analysis as JSON.")
def analyse(
    file: Path, wanted: int | None, nodes: int | None, worst: int, plot: Path | None, overwrite: bool, as_json: bool
) -> None:
    """Show a game's chances, its worst decisions, and how much was luck.

    RECORD is a file from play, gui or match. Each decision is judged only on what its seat knew.
    """
    import msgspec

    from shipadventure.arena.analysis.analyser import analyse_record
    from shipadventure.arena.analysis.text import print_analysis
    from shipadventure.arena.display import plain_console, share_done
    from shipadventure.arena.records import RecordError, read_records

    if plot:
        check_plot(plot, file, may_replace=overwrite)
    count = 0
    for count, each in enumerate(read_records(file), 1):
        if wanted is None and count > 1:
            raise RecordError(f"{file} holds several games: choose one with --game N (`replay` lists them)")
        record = each
        if count == wanted:
            break
    if wanted and count < wanted:
        raise RecordError(f"there is no game {wanted}: {file} holds {count}")
    try:
        with share_done("analysing") as progress:
            analysis = analyse_record(record, nodes=nodes, worst=worst, progress=progress)
    except RecordError as error:
        raise RecordError(f"{file}, game {count}: {printable(str(error), 400)}") from error
    if as_json:
        click.echo(msgspec.json.encode(analysis))
    else:
        print_analysis(plain_console(), analysis)
    if plot:
        from shipadventure.arena.analysis.plot import save_plot

        save_plot(plot, analysis)
