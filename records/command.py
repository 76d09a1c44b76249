"""The `replay` command."""

from itertools import chain, islice
from pathlib import Path

import click

from shipadventure.engine.input.command_line import language_option, was_language_given
from shipadventure.engine.input.faults import fault_of
from shipadventure.engine.input.text import printable
from shipadventure.language.facts import message
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.records.selection import selection_from, selection_options

FILE = click.Path(dir_okay=False, path_type=Path)
referee_option = click.option("--referee", is_flag=True, help="Show an unfinished game's dice seed and every back.")


@click.command()
@click.argument("file", type=FILE)
@click.option("--game", "wanted", type=click.IntRange(min=1), metavar="N", help="Show the file's Nth game in full.")
@selection_options
@referee_option
@language_option
def replay(
    file: Path,
    wanted: int | None,
    entrant: str | None,
    result: str | None,
    ending: str | None,
    referee: bool,
    language: str,
) -> None:
    """Check every game in a record file against the rules, and show how it went.

    A file that holds one game is shown in full. An unfinished game is shown as its people know it. A list of
    several games is in English, unless --language is given.
    """
    from shipadventure.records import format as records
    from shipadventure.records import retelling
    from shipadventure.records.secrecy import as_its_people_know_it

    selection = selection_from(entrant, result, ending, wanted)
    entries = records.read_entries(file)
    first = list(islice(entries, 0 if wanted else 2))
    voice = Voice(language) if len(first) < 2 or was_language_given() else ENGLISH
    count = bad = listed = 0
    shown = None
    for count, entry in enumerate(chain(first, entries), 1):
        if wanted not in (None, count):
            continue
        try:
            record = records.sound(entry).record
            if not selection.picks(record):
                continue
            record = record if referee else as_its_people_know_it(record, records.sound(entry).table)
            game = records.replay(record)
        except records.RecordError as error:
            bad += 1
            click.echo(
                voice("replay-wrong", number=str(count), text=printable(voice.say(fault_of(error)), 400)), err=True
            )
        else:
            click.echo(voice("replay-game", number=str(count), headline=retelling.headline(record, game, voice)))
            shown, listed = (record, game), listed + 1
        if wanted:
            break
    if wanted and count < wanted:
        raise records.RecordError(message("replay-error-no-game", number=str(wanted), path=str(file), count=count))
    if bad:
        raise records.RecordError(message("replay-error-wrong", path=str(file), count=bad))
    if shown is None:
        raise selection.nothing_found(file)
    if wanted or count == 1:
        click.echo("\n".join(retelling.story(*shown, voice)))
    else:
        click.echo(voice("replay-picked" if selection else "replay-all", count=count, other_count=listed))
