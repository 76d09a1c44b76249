"""A tuning run as one picture: each option's course."""

import math

from shipadventure.arena.tuning.course import Course
from shipadventure.display.figures import NEUTRAL, drawing
from shipadventure.engine.input.text import printable
from shipadventure.records.files import OwnedFile

_NAME_LENGTH = 30
_ROW_INCHES = 2.2


def save_plot(file: OwnedFile, course: Course) -> None:
    names = [printable(parameter.name, _NAME_LENGTH) for parameter in course.parameters]
    columns = min(math.ceil(math.sqrt(len(names))), 3)
    rows = math.ceil(len(names) / columns)
    games = [point.games for point in course.points]
    with drawing(file, names) as (figure, legible):
        figure.set_figheight(max(figure.get_figheight(), rows * _ROW_INCHES))
        title = f"Tuning over {course.games} games, {printable(course.settings['setup'], 60)}"
        figure.suptitle(f"{title}\nshaded: a step to each side; dashed: the result", fontweight="bold")
        for place, (name, parameter) in enumerate(zip(names, course.parameters, strict=True)):
            axes, tuned = figure.add_subplot(rows, columns, place + 1), course.options[parameter.name]
            values = [point.values[place] for point in course.points]
            lows, highs = ([parameter.clipped(each + side * parameter.step) for each in values] for side in (-1, 1))
            axes.plot(games, values)
            axes.fill_between(games, lows, highs, alpha=0.15, linewidth=0)
            axes.axhline(float(tuned), color=NEUTRAL, linestyle="--", linewidth=1)
            axes.set_title(f"{legible(name)}: {parameter.text(parameter.start)} to {tuned}", fontsize="medium")
            axes.set_xlabel("games")
            axes.ticklabel_format(style="plain", useOffset=False)
