"""The analysis of many games as one picture."""

import numpy as np
from matplotlib.axes import Axes

from shipadventure.analysis.match.findings import Losses, MatchAnalysis
from shipadventure.display.figures import drawing
from shipadventure.engine.input.text import printable
from shipadventure.records.files import OwnedFile

_NAME_LENGTH = 24


def save_plot(file: OwnedFile, analysis: MatchAnalysis) -> None:
    names = [printable(entrant.name, _NAME_LENGTH) for entrant in analysis.entrants]
    with drawing(file, names) as (figure, legible):
        figure.suptitle(f"Points of the chance to win lost in a game, over {analysis.games} games", fontweight="bold")
        kinds, stages = figure.subplots(1, 2, width_ratios=(2, 1), sharey=True)
        _draw(kinds, "By kind of decision, with 95% intervals", [entrant.kinds for entrant in analysis.entrants])
        _draw(stages, "By stage", [entrant.stages for entrant in analysis.entrants])
        bars = [container for container in stages.containers if hasattr(container, "patches")]
        # A legend may leave out a label that starts with _.
        figure.legend(bars, [f" {legible(name)}" for name in names], loc="outside lower center", ncols=4, frameon=False)


def _draw(axes: Axes, title: str, by_entrant: list[list[Losses]]) -> None:
    labels = list(dict.fromkeys(each.name for losses in by_entrant for each in losses))
    width = 0.8 / len(by_entrant)
    for number, losses in enumerate(by_entrant):
        places = np.array([labels.index(each.name) for each in losses]) - 0.4 + width * (number + 0.5)
        points, margins = [100 * each.per_game for each in losses], [100 * (each.margin or 0) for each in losses]
        axes.bar(places, points, width, yerr=margins, color=f"C{number}")
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set_xticks(range(len(labels)), labels)
    axes.set(title=title)
    axes.grid(axis="y", alpha=0.3)
