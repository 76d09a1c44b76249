"""The `analyse` command."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import click

from shipadventure.analysis.findings import Mapper
from shipadventure.analysis.rollout_command import open_mapper, worker_options
from shipadventure.display.plot_file import claim_plot
from shipadventure.engine.input.command_line import language_option, was_language_given
from shipadventure.engine.input.faults import fault_of
from shipadventure.language.facts import message
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.records.command import FILE, referee_option
from shipadventure.records.files import OwnedFile
from shipadventure.records.format import Entry, Record, RecordError, read_entries, sound
from shipadventure.records.secrecy import as_its_people_know_it
from shipadventure.records.selection import Selection, selection_from, selection_options


@click.command()
@click.argument("file", metavar="RECORD", type=FILE)
@click.option("--game", "wanted", type=click.IntRange(min=1), metavar="N", help="Only this game of the file, in full.")
@selection_options
@click.option(
    "--nodes",
    type=click.IntRange(16, 10**8),
    metavar="N",
    help="Simulations for the first look at each decision.  "
    "[default: 3000, or fewer in a long game; 300 for several games]",
)
@click.option("--worst", type=click.IntRange(1, 100), default=3, metavar="N", help="Mistakes to list for each player.")
@click.option("--rollout", is_flag=True, help="Judge the worst decisions by playing them out.")
@worker_options
@click.option("--plot", type=FILE, help="Draw the analysis in a .png, .svg or .pdf file.")
@click.option("--overwrite", is_flag=True, help="Replace --plot if it exists.")
@click.option("--json", "as_json", is_flag=True, help="Print the analysis as JSON.")
@referee_option
@language_option
def analyse(
    file: Path,
    wanted: int | None,
    entrant: str | None,
    result: str | None,
    ending: str | None,
    rollout: bool,
    concurrency: int | None,
    scheduler: str | None,
    plot: Path | None,
    overwrite: bool,
    referee: bool,
    language: str,
    **how: Any,
) -> None:
    """Show a game's chances, its worst decisions, and how much was luck; or where a match was lost.

    RECORD is a file from play, gui or match. If it holds several games, what each entrant's decisions lost is summed
    by their kind and stage. Each decision is judged only on what its seat knew. An unfinished game is analysed as its
    people know it. The analysis of several games is in English, and so is --json unless --language is given.
    """
    selection = selection_from(entrant, result, ending, wanted)
    entry = None if selection else _chosen_game(file, wanted)
    record = entry.record if entry else None
    if record and not rollout and (concurrency or scheduler):
        raise click.UsageError("for one game, --concurrency and --scheduler need --rollout")
    if record is None and rollout:
        raise click.UsageError("--rollout judges one game: choose it with --game N")
    voice = ENGLISH if how["as_json"] and not was_language_given() else Voice(language)
    with (
        claim_plot(plot, file, may_replace=overwrite) if plot else nullcontext() as picture,
        open_mapper(concurrency, scheduler) if rollout or record is None else nullcontext() as mapper,
    ):
        try:
            if entry:
                _show_game(_as_shown(entry, referee), mapper, picture, voice, **how)
            else:
                _show_games(partial(_picked_games, file, selection, referee), mapper or map, picture, **how)
        except RecordError as error:
            if not record:
                raise
            fault = message("replay-error-in-game", path=str(file), number=str(wanted or 1), error=fault_of(error))
            raise RecordError(fault) from error


def _show_game(
    record: Record,
    mapper: Mapper | None,
    picture: OwnedFile | None,
    voice: Voice,
    nodes: int | None,
    worst: int,
    as_json: bool,
) -> None:
    from shipadventure.analysis.analyser import analyse_record
    from shipadventure.analysis.text import print_analysis
    from shipadventure.display.console import Progress, plain_console, show

    with Progress(voice("analyse-working")) as progress:
        analysis = analyse_record(record, nodes=nodes, worst=worst, progress=progress, rollouts=mapper, voice=voice)
    try:  # the plot comes first, since whoever reads the output may leave
        if picture:
            from shipadventure.analysis.plot import save_plot

            save_plot(picture, analysis, voice)
    finally:
        show(analysis, partial(print_analysis, plain_console(), voice=voice), as_json)


def _show_games(
    games: Callable[[], Iterator[tuple[int, Record]]],
    mapper: Mapper,
    picture: OwnedFile | None,
    nodes: int | None,
    worst: int,
    as_json: bool,
) -> None:
    from shipadventure.analysis.match.analyser import USUAL_MATCH_NODES, analyse_games
    from shipadventure.analysis.match.text import print_match_analysis
    from shipadventure.display.console import Progress, show

    count = sum(1 for _ in games())  # which also finds a damaged line before the work
    with Progress("analysing", count) as progress:
        analysis = analyse_games(
            islice(games(), count), mapper, nodes=nodes or USUAL_MATCH_NODES, worst=worst, progress=progress
        )
    try:
        if picture:
            from shipadventure.analysis.match.plot import save_plot

            save_plot(picture, analysis)
    finally:
        show(analysis, print_match_analysis, as_json)


def _chosen_game(file: Path, wanted: int | None) -> Entry | None:
    """None if the file holds several, and none is wanted."""
    for count, entry in enumerate(read_entries(file), 1):
        if count == wanted:
            return sound(entry)
        if wanted is None and count > 1:
            return None
    if wanted:
        raise RecordError(message("replay-error-no-game", number=str(wanted), path=str(file), count=count))
    return sound(entry)


def _as_shown(entry: Entry, referee: bool) -> Record:
    is_open = referee or entry.record.result
    return entry.record if is_open else as_its_people_know_it(entry.record, entry.table)


def _picked_games(file: Path, selection: Selection, referee: bool) -> Iterator[tuple[int, Record]]:
    found = False
    for number, entry in enumerate(map(sound, read_entries(file)), 1):
        if selection.picks(entry.record):
            found = True
            yield number, _as_shown(entry, referee)
    if not found:
        raise selection.nothing_found(file)
