"""From py-spy's raw samples to a picture of the search alone.

py-spy's own picture spends its room on Python's start-up, and cuts a long label down to its file's name.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from shipadventure.records.files import OwnedFile

Stack = tuple[str, ...]

_FRAME = re.compile(r"(?P<function>.*) \((?:.*[/\\])?(?P<module>[^./\\]*)[^/\\]*\)")
_SIMULATE = "simulate (root)"
# py-spy names a caller by the instruction after the call, which is often the start of this inlined function.
_NEVER_A_CALLER = "enter (workspace)"
_WIDTH_INCHES, _ROW_INCHES, _CHARACTERS_ACROSS = 18, 0.27, 290


def _label(frame: str) -> str:
    parts = _FRAME.fullmatch(frame)
    if parts is None:
        return frame
    module = parts["module"].lstrip("_")
    return f"{parts['function'].lstrip('_').removeprefix(module + '_')} ({module})"


def search_stacks(raw: str) -> Counter[Stack]:
    """The samples that were taken inside a simulation, each under the name of its thread."""
    stacks = Counter[Stack]()
    for line in raw.splitlines():
        frames, _, count = line.rpartition(" ")
        labels = [_label(frame) for frame in frames.split(";")]
        if _SIMULATE in labels:
            thread = "main thread" if "Searcher.search (searcher)" in labels else "other search threads"
            *callers, leaf = labels[labels.index(_SIMULATE) :]
            stacks[thread, *(label for label in callers if label != _NEVER_A_CALLER), leaf] += int(count)
    return stacks


def _boxes(stacks: list[tuple[Stack, int]], depth: int, left: int) -> Iterator[tuple[str, int, int, int]]:
    """For sorted stacks that agree below this depth: each box's label, depth, left edge and width."""
    for label, group in groupby(stacks, key=lambda counted: counted[0][depth : depth + 1]):
        members = list(group)
        width = sum(count for _, count in members)
        if label:
            yield label[0], depth, left, width
            yield from _boxes(members, depth + 1, left)
        left += width


def draw_flames(file: OwnedFile, stacks: Counter[Stack], title: str) -> None:
    """One tower for the main thread and one for the others, each as wide as the picture. A module keeps its colour."""
    import matplotlib as mpl
    from matplotlib.figure import Figure

    from shipadventure.display.figures import save_figure

    towers = [list(tower) for _, tower in groupby(sorted(stacks.items()), key=lambda counted: counted[0][0])]
    rows = max(map(len, stacks))
    modules = list(dict.fromkeys(label.partition("(")[2] for stack in sorted(stacks) for label in stack))
    figure = Figure(figsize=(_WIDTH_INCHES, 0.7 + _ROW_INCHES * rows * len(towers)), dpi=100, layout="constrained")
    figure.suptitle(f"{title}: {stacks.total():,} samples", fontweight="bold")
    for place, tower in enumerate(towers, 1):
        axes, total = figure.add_subplot(len(towers), 1, place), sum(count for _, count in tower)
        for label, depth, left, width in _boxes(tower, 0, 0):
            colour = mpl.colormaps["Set3"](modules.index(label.partition("(")[2]) % 12)
            axes.barh(depth, width, 1, left, color=colour, edgecolor="grey", linewidth=0.4)
            room = int(_CHARACTERS_ACROSS * width / total) - 1
            text = f"{label} {width / total:.0%}"
            if room >= 4:
                text = text if len(text) <= room else label[:room]
                axes.text(left + total / 800, depth, text, fontsize=7, family="monospace", verticalalignment="center")
        axes.set(xlim=(0, total), ylim=(-0.5, rows - 0.5))
        axes.set_axis_off()
    with mpl.rc_context({"svg.fonttype": "none"}):  # names stay text, which a browser can search
        save_figure(figure, file)
