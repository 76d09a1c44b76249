"""A person's progress as one picture."""

from matplotlib import colormaps
from matplotlib.ticker import MaxNLocator

from shipadventure.analysis.practice.progress import Progress
from shipadventure.display.figures import NEUTRAL, drawing
from shipadventure.language.voice import Voice
from shipadventure.records.files import OwnedFile


def save_plot(file: OwnedFile, progress: Progress, voice: Voice) -> None:
    with drawing(file, []) as (figure, _):
        axes, numbers = figure.subplots(), range(1, len(progress.games) + 1)
        below = [0.0] * len(numbers)
        for place, theme in enumerate(progress.themes):
            heights = [100 * game.themes.get(theme.theme, 0) for game in progress.games]
            axes.bar(numbers, heights, bottom=below, label=theme.title, color=colormaps["tab10"](place % 10))
            below = [each + height for each, height in zip(below, heights, strict=True)]
        rest = [100 * game.loss - each for game, each in zip(progress.games, below, strict=True)]
        axes.bar(numbers, rest, bottom=below, label=voice("page-progress-small"), color=NEUTRAL, alpha=0.35)
        axes.set(title=voice("page-progress-title"), xlabel=voice("page-progress-games"))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
