"""The `play` command."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from shipadventure.engine.input.command_line import (
    WordedCommand,
    WordedUsageError,
    language_option,
    tell_errors_in,
    worded_option,
)
from shipadventure.gui_adapter.options import components_option, movetime_option, patient_option
from shipadventure.language.facts import message

LATEST = "latest"
_NEW_GAME_OPTIONS = (
    "game",
    "seats",
    "people",
    "name",
    "boxes",
    "deal",
    "setup",
    "position",
    "skill",
    "character",
    "components",
)


class _Skill(click.IntRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return "auto" if str(value).lower() == "auto" else super().convert(value, param, ctx)


@click.command(cls=WordedCommand, about="terminal-about")
@worded_option("--game", type=click.Choice(["treasure", "conquest"], False), help="terminal-flag-game")
@worded_option("--seats", metavar="command-value-colours", help="terminal-flag-seats")
@worded_option("--people", metavar="command-value-colours", help="terminal-flag-people")
@worded_option("--name", multiple=True, metavar="command-value-name", help="terminal-flag-name")
@language_option
@worded_option("--boxes", type=click.Choice(["1", "4", "9"]), help="terminal-flag-boxes")
@worded_option("--deal", metavar="command-value-number", help="terminal-flag-deal")
@worded_option("--setup", metavar="command-value-line", help="terminal-flag-setup")
@worded_option("--position", metavar="command-value-line", help="practice-flag-position")
@worded_option("--skill", type=_Skill(1, 10), metavar="command-value-number", help="terminal-flag-skill")
@worded_option("--character", type=click.Choice(["hoarder", "brawler", "timid"], False), help="terminal-flag-character")
@worded_option("--coach", is_flag=True, help="terminal-flag-coach")
@movetime_option
@patient_option
@worded_option("--engine", metavar="command-value-command", help="terminal-flag-engine")
@components_option
@worded_option(
    "--save", type=click.Path(dir_okay=False, path_type=Path), metavar="command-value-file", help="terminal-flag-save"
)
@worded_option("--resume", is_flag=False, flag_value=LATEST, metavar="command-value-file", help="terminal-flag-resume")
@click.pass_context
def play(
    context: click.Context,
    /,
    language: str,
    coach: bool,
    movetime: int,
    patient: bool,
    engine: str | None,
    save: Path | None,
    resume: str | None,
    **new_game: Any,
) -> None:
    """Play in the terminal, against the AI or each other."""
    from shipadventure.gui_adapter.saves import Save
    from shipadventure.gui_adapter.table.table import Table
    from shipadventure.gui_adapter.terminal import opening
    from shipadventure.gui_adapter.terminal.farewell import say_how_it_ended
    from shipadventure.gui_adapter.terminal.screen import Screen
    from shipadventure.gui_adapter.terminal.session import Session, open_story
    from shipadventure.gui_adapter.thinkers.engines import EngineThinker
    from shipadventure.gui_adapter.thinkers.process import try_engine
    from shipadventure.search.limit import Limit

    given = [name for name in _NEW_GAME_OPTIONS if context.get_parameter_source(name) is not ParameterSource.DEFAULT]
    if resume is not None and given:
        raise WordedUsageError(message("terminal-flag-of-new-game", flag=f"--{given[0]}"))
    screen = Screen(language)
    if engine is not None:
        try_engine(engine, screen.warn)
    with closing(EngineThinker(Limit(movetime=movetime), screen.warn, engine, patient=patient)) as thinker:
        if resume is None:
            game: Save | Table = opening.new_game(
                thinker, screen.words, engine=engine, patient=patient, save=save, **new_game
            )
        else:
            path = opening.latest_game(screen.warn) if resume == LATEST else Path(resume)
            game = opening.resumed_game(path, engine=engine, save=save)
        if isinstance(game, Save):
            try:
                Session(game, thinker, screen, engine=engine, is_coached=coach).run()
            finally:
                game.close()
                tell_errors_in(screen.voice.language)  # it may have been changed
            path, game = game.path, game.table
        else:
            open_story(screen, game).catch_up(game)
        if game.is_over:
            say_how_it_ended(screen, game, path, new_game["components"])
