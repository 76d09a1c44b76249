"""An analysis as one picture."""

import textwrap
from collections import Counter

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from shipadventure.analysis.findings import Analysis
from shipadventure.display.figures import NEUTRAL, SEAT_COLOURS, drawing
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.records.files import OwnedFile

_MOST_MARKED = 6
_TITLE_WIDTH = 95


def save_plot(file: OwnedFile, analysis: Analysis, voice: Voice = ENGLISH) -> None:
    with drawing(file, [analysis.headline]) as (figure, legible):
        # matplotlib's own wrapping would read a name with two $ as a formula.
        figure.suptitle(textwrap.fill(legible(analysis.headline), _TITLE_WIDTH), fontweight="bold")
        axes = figure.subplot_mosaic([["chances", "chances"], ["luck", "dice"]], height_ratios=(3, 2))
        _draw_chances(axes["chances"], analysis, voice)
        _draw_luck(axes["luck"], analysis, voice)
        _draw_dice(axes["dice"], analysis, voice)


def _draw_chances(axes: Axes, analysis: Analysis, voice: Voice) -> None:
    points = analysis.chances
    sizes, seen, times = Counter(point.round for point in points), Counter[int](), []
    for point in points:
        times.append(point.round + seen[point.round] / sizes[point.round])
        seen[point.round] += 1
    for seat in analysis.seats:
        chances, colour = [point.winprob[seat] for point in points], SEAT_COLOURS[seat]
        axes.plot(times, chances, color=colour, label=voice(f"colour-{seat}"))
        for rank, mistake in enumerate(analysis.mistakes[:_MOST_MARKED], 1):
            if mistake.seat == seat:
                time = float(np.interp(mistake.at, [point.at for point in points], times))
                badge = {"boxstyle": "circle,pad=0.25", "facecolor": "white", "edgecolor": colour}
                axes.text(time, float(np.interp(time, times, chances)), str(rank), ha="center", va="center", bbox=badge)
    title = voice("analyse-plot-chances" if analysis.mistakes else "analyse-chances")
    axes.set(title=title, xlabel=voice("analyse-column-round"), ylim=(-0.03, 1.03))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", alpha=0.3)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=len(analysis.seats), frameon=False, borderaxespad=0)


def _draw_luck(axes: Axes, analysis: Analysis, voice: Voice) -> None:
    places, accounts = np.arange(len(analysis.seats)), analysis.seats.values()
    luck = axes.bar(
        places - 0.2, [each.luck for each in accounts], 0.38, color="#c5ccd3", label=voice("analyse-plot-luck")
    )
    play = axes.bar(
        places + 0.2, [each.play for each in accounts], 0.38, color=NEUTRAL, label=voice("analyse-plot-play")
    )
    for bars in (luck, play):
        axes.bar_label(bars, fmt="{:+z.0%}")
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set_xticks(places, [voice(f"colour-{seat}") for seat in analysis.seats])
    axes.set(title=voice("analyse-plot-accounts"))
    axes.margins(y=0.2)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, frameon=False, borderaxespad=0)


def _draw_dice(axes: Axes, analysis: Analysis, voice: Voice) -> None:
    width = 0.8 / len(analysis.throws)
    for number, (side, throws) in enumerate(analysis.throws.items()):
        places = np.arange(len(throws.faces)) - 0.4 + width * (number + 0.5)
        axes.bar(places, [face.seen for face in throws.faces.values()], width, color=SEAT_COLOURS.get(side, NEUTRAL))
        axes.hlines([face.expected for face in throws.faces.values()], places - width / 2, places + width / 2, "black")
        axes.set_xticks(range(len(throws.faces)), map(str, throws.faces))
    has_pirates = len(analysis.throws) > len(analysis.seats)
    axes.set(title=voice("analyse-plot-dice-and-pirates" if has_pirates else "analyse-plot-dice"), ylim=(0, None))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
