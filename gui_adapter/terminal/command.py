"""The `play` command."""

from contextlib import closing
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
    from shipadventure.gui_adapter.saves import Save
    from shipadventure.gui_adapter.table.table import Table
    from shipadventure.gui_adapter.terminal import opening
    from shipadventure.gui_adapter.terminal.farewell import say_how_it_ended
    from shipadventure.gui_adapter.terminal.screen import Screen
    from shipadventure.gui_adapter.terminal.session import Session, introduce
    from shipadventure.gui_adapter.thinkers.engines import EngineThinker
    from shipadventure.gui_adapter.thinkers.process import try_engine
    from shipadventure.search.limit import Limit

    given = [name for name in _NEW_GAME_OPTIONS if context.get_parameter_source(name) is not ParameterSource.DEFAULT]
    if resume is not None and given:
        raise click.UsageError(f"--{given[0]} is for a new game; a resumed game keeps its own.")
    screen = Screen()
    if engine is not None:
        try_engine(engine, screen.tell)
    with closing(EngineThinker(Limit(movetime=movetime), screen.tell, engine, patient=patient)) as thinker:
        if resume is None:
            game: Save | Table = opening.new_game(thinker, engine=engine, patient=patient, save=save, **new_game)
        else:
            path = opening.latest_game(screen.tell) if resume == LATEST else Path(resume)
            game = opening.resumed_game(path, engine=engine, save=save)
        if isinstance(game, Save):
            with closing(game):
                Session(game, thinker, screen, engine=engine, is_coached=coach).run()
            path, game = game.path, game.table
        else:
            introduce(screen, game).catch_up(game)
        if game.is_over:
            say_how_it_ended(screen, game, path, new_game["components"])
