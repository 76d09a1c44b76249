"""The `practice` and `progress` commands."""

from contextlib import nullcontext, suppress
from pathlib import Path

import click

from shipadventure.engine.input.command_line import WordedCommand, WordedUsageError, language_option, worded_option
from shipadventure.language.facts import message

_name_option = worded_option("--name", metavar="command-value-name", help="practice-flag-name")


@click.command(cls=WordedCommand, about="practice-about")
@_name_option
@worded_option("--theme", metavar="practice-value-theme", help="practice-flag-theme")
@language_option
def practice(name: str | None, theme: str | None, language: str) -> None:
    """Solve puzzles: your own mistakes, and a stock by theme."""
    from shipadventure.analysis.practice.puzzles import THEMES
    from shipadventure.engine.input.text import folded
    from shipadventure.gui_adapter.saves import games_folder
    from shipadventure.gui_adapter.terminal.practice import practise, studied_notebook
    from shipadventure.gui_adapter.terminal.screen import Screen
    from shipadventure.gui_adapter.thinkers.thinker import Thinker

    screen, thinker = Screen(language), Thinker()
    titles = {folded(screen.voice(f"theme-{each}")): each for each in THEMES}
    if theme is not None and not (theme := (titles | {each: each for each in THEMES}).get(folded(theme))):
        raise WordedUsageError(message("practice-no-such-theme", names=list(titles)))
    with suppress(EOFError, KeyboardInterrupt):
        notebook = studied_notebook(games_folder(), thinker, screen)
        practise(games_folder(), next(iter(notebook.names()), "") if name is None else name, theme, thinker, screen)


@click.command(cls=WordedCommand, about="progress-about")
@_name_option
@worded_option(
    "--plot", type=click.Path(dir_okay=False, path_type=Path), metavar="command-value-file", help="progress-flag-plot"
)
@worded_option("--overwrite", is_flag=True, help="progress-flag-overwrite")
@language_option
def progress(name: str | None, plot: Path | None, overwrite: bool, language: str) -> None:
    """See what your decisions lose from game to game, and what to work on."""
    from shipadventure.analysis.practice.progress import progress_of
    from shipadventure.display.plot_file import claim_plot
    from shipadventure.gui_adapter.saves import games_folder
    from shipadventure.gui_adapter.terminal.practice import show_progress, studied_notebook
    from shipadventure.gui_adapter.terminal.screen import Screen
    from shipadventure.gui_adapter.thinkers.thinker import Thinker

    screen = Screen(language)
    with claim_plot(plot, None, may_replace=overwrite) if plot else nullcontext() as file:
        notebook = studied_notebook(games_folder(), Thinker(), screen)
        name = next(iter(notebook.names()), "") if name is None else name
        if notebook.names() and not notebook.studies_by(name):
            raise WordedUsageError(message("progress-no-such-name", names=[f'"{each}"' for each in notebook.names()]))
        if name:
            screen.say(name, "bold")
        show_progress(screen, found := progress_of(notebook.studies_by(name), screen.voice))
        if file and found.games:
            from shipadventure.analysis.practice.plot import save_plot

            save_plot(file, found, screen.voice)
