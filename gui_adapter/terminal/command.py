"""The `play` command."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from shipadventure.gui_adapter.options import components_option, movetime_option, patient_option

LATEST = "latest"
_NEW_GAME_OPTIONS = ("game", "seats", "people", "boxes", "deal", "setup", "skill", "components")


@click.command()
@click.option("--game", type=click.Choice(["treasure", "conquest"], False), show_default="treasure", help="Which game.")
@click.option("--seats", metavar="COLOURS", show_default="rb", help="The colours in play, of r, b, y and g.")
@click.option("--people", metavar="COLOURS", show_default="the first seat", help="Who is not the AI; 'none' to watch.")
@click.option("--boxes", type=click.Choice(["1", "4", "9"]), show_default="1", help="The board's size in Conquest.")
@click.option("--deal", metavar="N", show_default="a fresh one", help="The number of the board.")
@click.option(
    "--setup",
    metavar="LINE",
    help="More of a set-up line, such as 'limit=30', or the handicap 'gold=r:6 cards=r:cutlass'.",
)
@click.option("--skill", type=click.IntRange(1, 10), metavar="N", show_default="2, gentle", help="The AI's strength.")
@click.option("--coach", is_flag=True, help="Be warned of bad moves, and told how good each was.")
@movetime_option
@patient_option
@click.option("--engine", metavar="CMD", help="Play against this engine or ws:// address, in place of the built-in AI.")
@components_option
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="A new file to save the game in.")
@click.option(
    "--resume",
    is_flag=False,
    flag_value=LATEST,
    metavar="[FILE]",
    help="Go on with FILE, or with the latest unfinished game.",
)
@click.pass_context
def play(
    context: click.Context,
    /,
    coach: bool,
    movetime: int,
    patient: bool,
    engine: str | None,
    save: Path | None,
    resume: str | None,
    **new_game: Any,
) -> None:
    """Play in the terminal, against the AI or each other.

    The game is saved after every move. In a game, type 'help' for the commands or 'rules' for the rules.
    """
    from shipadventure import Limit
    from shipadventure.gui_adapter.opponent import try_engine
    from shipadventure.gui_adapter.terminal.opening import new_table, resumed_table
    from shipadventure.gui_adapter.terminal.screen import Screen
    from shipadventure.gui_adapter.terminal.session import Session

    given = [name for name in _NEW_GAME_OPTIONS if context.get_parameter_source(name) is not ParameterSource.DEFAULT]
    if resume is not None and given:
        raise click.UsageError(f"--{given[0]} is for a new game; a resumed game keeps its own.")
    screen, limit = Screen(), Limit(movetime=movetime)
    if engine is not None:
        try_engine(engine, screen.warn)
    if resume is None:
        table = new_table(engine=engine, limit=limit, patient=patient, save=save, tell=screen.warn, **new_game)
    else:
        path = None if resume == LATEST else Path(resume)
        table, save = resumed_table(path, engine=engine, limit=limit, patient=patient, save=save, tell=screen.warn)
    with table:
        Session(table, screen, save, is_coached=coach).run()
