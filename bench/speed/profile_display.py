"""A profile as tables or as a picture, alone or beside an older one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from shipadventure.bench.speed.profile import SET_UP, Profile
from shipadventure.display.console import print_table
from shipadventure.engine.input.text import printable
from shipadventure.records.files import OwnedFile

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# A label, how to read the figure, and its format.
_FIGURES: tuple[tuple[str, Callable[[Profile], float], str], ...] = (
    ("simulations/s, profiler off", lambda profile: profile.nps, ",.0f"),
    ("set-up for each go, µs", lambda profile: 1e6 * profile.seconds.get(SET_UP, 0), ",.0f"),
    ("tables for the board, ms", lambda profile: 1e3 * profile.tables_seconds, ",.1f"),
    ("nodes", lambda profile: profile.tree.nodes, ",.0f"),
    ("bytes a node, with its edge", lambda profile: profile.tree.bytes_per_node, ".0f"),
    ("tree, MiB", lambda profile: profile.tree.bytes / 2**20, ".1f"),
    ("share of Hash", lambda profile: profile.tree.hashfull / 1000, ".1%"),
    ("mean depth", lambda profile: profile.tree.mean_depth, ".1f"),
    ("greatest depth", lambda profile: profile.tree.max_depth, ".0f"),
    ("candidates at the root", lambda profile: profile.tree.root_candidates, ".0f"),
    ("candidates a node", lambda profile: profile.tree.candidates_per_node, ".1f"),
    ("choices a playout", lambda profile: profile.tree.playout_length, ".1f"),
)
_NOW_COLOUR, _BEFORE_COLOUR = "#3b7dd8", "#b8c0c8"
_ROOT_EVENTS_DRAWN = 8


def _stage_label(stage: str) -> str:
    return "set-up" if stage == SET_UP else stage.replace("_", " ")


def _share(profile: Profile, stage: str) -> float:
    return profile.seconds[stage] / sum(profile.seconds.values())


def _beside(now: float, before: float, spec: str) -> list[str]:
    return [format(before, spec), f"{now / before - 1:+.1%}" if before else ""]


def _heading(profile: Profile) -> str:
    return f"{printable(profile.position, 90)}: {profile.simulations:,} simulations"


def print_profile(profile: Profile, old: Profile | None = None) -> None:
    click.echo(_heading(profile))
    if old and (old.position, old.simulations) != (profile.position, profile.simulations):
        click.echo(f"The old profile is of another search: {_heading(old)}")
    comparison = ("Before", "Change") if old else ()
    stages = [
        [_stage_label(stage), f"{_share(profile, stage):.1%}", f"{profile.nanoseconds(stage):,.0f}"]
        + (_beside(profile.nanoseconds(stage), old.nanoseconds(stage), ",.0f") if old else [])
        for stage in profile.seconds
    ]
    print_table(("Stage", "Share", "ns a simulation", *comparison), stages)
    figures = [
        [label, format(read(profile), spec), *(_beside(read(profile), read(old), spec) if old else ())]
        for label, read, spec in _FIGURES
    ]
    print_table(("Figure", "Now" if old else "Value", *comparison), figures)
    click.echo(f"The profiler's own overhead, which the stages include: {profile.overhead:+.1%}")


def draw_profile(file: OwnedFile, profile: Profile, old: Profile | None = None) -> None:
    from shipadventure.display.figures import drawing

    with drawing(file, [_heading(profile)]) as (figure, legible):
        figure.suptitle(legible(_heading(profile)), fontweight="bold")
        _draw(figure, profile, old)


def _draw(figure: "Figure", profile: Profile, old: Profile | None) -> None:
    figure.set_size_inches(13, 4.6)
    stages, root, shape = figure.subplots(1, 3, width_ratios=(5, 3.5, 3), gridspec_kw={"wspace": 0.08})

    places, thickness = range(len(profile.seconds)), 0.4 if old else 0.7
    times = [profile.nanoseconds(stage) for stage in profile.seconds]
    bars = stages.barh([p - 0.2 * bool(old) for p in places], times, thickness, color=_NOW_COLOUR, label="now")
    stages.bar_label(bars, [f"{_share(profile, stage):.1%}" for stage in profile.seconds], padding=3)
    if old:
        times = [old.nanoseconds(stage) for stage in profile.seconds]
        stages.barh([p + 0.2 for p in places], times, thickness, color=_BEFORE_COLOUR, label="before")
        stages.legend(frameon=False)
    stages.set_yticks(places, [_stage_label(stage) for stage in profile.seconds])
    stages.set_xlabel(f"ns a simulation, with {profile.overhead:+.0%} for the profiler")
    stages.locator_params(axis="x", nbins=6)

    events, visits = zip(*profile.root_visits[:_ROOT_EVENTS_DRAWN], strict=True)
    shares = [f"{count / profile.simulations:.1%}" for count in visits]
    root.bar_label(root.barh(events, visits, 0.7, color=_NOW_COLOUR), shares, padding=3)
    root.set_xlabel("visits")
    root.locator_params(axis="x", nbins=4)
    for axes, title in ((stages, "Where the time goes"), (root, "The root's most visited events")):
        axes.set_title(title)
        axes.invert_yaxis()
        axes.margins(x=0.18)

    shape.set_title("Speed, tree and memory")
    shape.set_axis_off()
    for row, (label, read, spec) in enumerate(_FIGURES):
        height = 1 - (row + 0.7) / len(_FIGURES)
        shape.text(0, height, label)
        shape.text(1, height, format(read(profile), spec), horizontalalignment="right")
