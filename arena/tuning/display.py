"""A tuning run in the terminal."""

import shlex
from collections.abc import Mapping

from shipadventure.arena.tuning.course import Course
from shipadventure.display.console import Progress, plain_console, print_table
from shipadventure.engine.input.text import escaped, printable
from shipadventure.protocol.option import Option

_VALUES_IN_PROGRESS = 3


class LiveProgress(Progress):
    def __init__(self) -> None:
        super().__init__("starting the engine", None)
        self.course: Course | None = None

    def watch(self, course: Course) -> None:
        self.course = course
        now = list(zip(course.parameters, course.points[-1].values, strict=True))
        now.sort(key=lambda pair: -abs(pair[1] - pair[0].start) / pair[0].step)
        moved = ", ".join(f"{printable(each.name)} {each.text(value)}" for each, value in now[:_VALUES_IN_PROGRESS])
        self(course.games, course.planned_games, f"{course.games}/{course.planned_games} games, {moved}")


def print_course(course: Course) -> None:
    console = plain_console()
    early = f" of {course.planned_games}" if course.games < course.planned_games else ""
    forfeits = f", {course.forfeits} forfeited" if course.forfeits else ""
    heading = f"{course.games}{early} games{forfeits}: {course.settings['setup']}, seed {course.settings['seed']}"
    console.print(heading, style="bold", soft_wrap=True)
    rows = []
    for each in course.parameters:
        tuned = course.options[each.name]
        moved = (float(tuned) - each.start) / each.step
        rows.append((printable(each.name), each.text(each.start), tuned, f"{each.step:.12g}", f"{moved:+.1f}"))
    print_table(("Option", "Start", "Tuned", "Step", "Steps moved"), rows)
    words = shlex.join(escaped(f"option.{name}={value}") for name, value in course.options.items())
    console.print(f"Luck moves options too, so test these with match --sprt:\n{words}", soft_wrap=True)


def print_tunable(options: Mapping[str, Option]) -> None:
    spins = (option for option in options.values() if option.type == "spin")
    rows = ([printable(cell) for cell in (each.name, each.default, each.min, each.max)] for each in spins)
    print_table(("Option", "Default", "Min", "Max"), rows)
