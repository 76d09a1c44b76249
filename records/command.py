"""The `replay` command."""

from pathlib import Path

import click

from shipadventure.engine.input.text import printable
from shipadventure.records.selection import selection_from, selection_options

FILE = click.Path(dir_okay=False, path_type=Path)
referee_option = click.option("--referee", is_flag=True, help="Show an unfinished game's dice seed and every back.")


@click.command()
@click.argument("file", type=FILE)
@click.option("--game", "wanted", type=click.IntRange(min=1), metavar="N", help="Show the file's Nth game in full.")
@selection_options
@referee_option
def replay(
    file: Path, wanted: int | None, entrant: str | None, result: str | None, ending: str | None, referee: bool
) -> None:
    """Check every game in a record file against the rules, and show how it went.

    A file that holds one game is shown in full. An unfinished game is shown as its people know it.
    """
    from shipadventure.records import format as records
    from shipadventure.records import retelling
    from shipadventure.records.secrecy import as_its_people_know_it

    selection = selection_from(entrant, result, ending, wanted)
    count = bad = listed = 0
    shown = None
    for count, entry in enumerate(records.read_entries(file), 1):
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
            click.echo(f"Game {count} is wrong: {printable(str(error), 400)}", err=True)
        else:
            click.echo(f"Game {count}: {retelling.headline(record, game)}")
            shown, listed = (record, game), listed + 1
        if wanted:
            break
    if wanted and count < wanted:
        raise records.RecordError(f"there is no game {wanted}: {file} holds {count}")
    if bad:
        raise records.RecordError(
            f"{file}: {bad} of the games checked were damaged, broke the rules or gave a wrong result"
        )
    if shown is None:
        raise selection.nothing_found(file)
    if wanted or count == 1:
        click.echo("\n".join(retelling.story(*shown)))
    else:
        checked = f"Picked {listed} of {count} games, all legal" if selection else f"All {count} games are legal"
        click.echo(f"{checked}. Add --game N to see one in full.")
