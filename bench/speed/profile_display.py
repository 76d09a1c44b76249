"""A profile as tables or as a picture, alone or beside an older one."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING

import click

from shipadventure.analysis.mean import small_sample_margin
from shipadventure.bench.speed.profile import SET_UP, Function, Profile
from shipadventure.display.console import print_table
from shipadventure.engine.input.text import printable
from shipadventure.records.files import OwnedFile

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# A label, how to read the figure, and its format. An older profile lacks some.
_FIGURES: tuple[tuple[str, Callable[[Profile], float | None], str], ...] = (
    ("fresh evaluations/s", lambda profile: profile.evaluations_per_second, ",.0f"),
    ("set-up for each go, µs", lambda profile: 1e6 * profile.seconds.get(SET_UP, 0), ",.0f"),
    ("tables for the board, ms", lambda profile: 1e3 * profile.tables_seconds, ",.1f"),
    ("time with a processor", lambda profile: profile.busy, ".1%"),
    ("descents that met a thread", lambda profile: profile.tree.collisions, ".1%"),
    ("layers, share of the peak", lambda profile: profile.layers.done if profile.layers else None, ".0%"),
    ("the same, with skipped zeros", lambda profile: profile.layers.with_skipped if profile.layers else None, ".0%"),
    ("evaluations from the cache", lambda profile: profile.tree.cache_hits, ".1%"),
    ("states found in the tree", lambda profile: profile.tree.transpositions, ".1%"),
    ("visits reused by the next go", lambda profile: profile.tree.reuse, ".1%"),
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
_ROOT_EVENTS_DRAWN, _FUNCTIONS_DRAWN = 8, 14


def _stage_label(stage: str) -> str:
    return "set-up" if stage == SET_UP else printable(stage.replace("_", " "))


def _cell(value: float | None, spec: str) -> str:
    return "" if value is None else format(value, spec)


def _beside(now: float | None, before: float | None, spec: str) -> list[str]:
    return [_cell(before, spec), f"{now / before - 1:+.1%}" if before and now is not None else ""]


def _over_runs(values: Sequence[float]) -> str:
    error = small_sample_margin(values)
    return f"{fmean(values):,.0f}" + ("" if error is None else f" ± {error:,.0f}") if values else ""


def _change(now: Sequence[float], before: Sequence[float]) -> str:
    if not (now and any(before)):
        return ""
    change, errors = fmean(now) / fmean(before) - 1, [small_sample_margin(each) for each in (now, before)]
    if errors[0] is None or errors[1] is None:
        return f"{change:+.1%}"
    noise = math.hypot(errors[0], errors[1] * (1 + change)) / fmean(before)
    return f"{change:+.1%} ± {noise:.1%}" + (" *" if abs(change) > noise else "  ")


def _heading(profile: Profile) -> str:
    threads = f" on {profile.threads} threads" * (profile.threads > 1)
    return f"{printable(profile.position, 90)}: {profile.simulations:,} simulations{threads}"


def _slowest_first(profile: Profile) -> list[Function]:
    return sorted(
        (each for each in profile.functions if any(each.nanoseconds)), key=lambda each: -sum(each.nanoseconds)
    )


def _times_by_name(profile: Profile | None) -> dict[str, list[float]]:
    return {each.name: each.nanoseconds for each in profile.functions} if profile else {}


def print_profile(profile: Profile, old: Profile | None = None) -> None:
    click.echo(_heading(profile))
    if old and (old.position, old.threads) != (profile.position, profile.threads):
        click.echo(f"The old profile is of another search: {_heading(old)}")
    comparison, before = ("Before", "Change") if old else (), _times_by_name(old)
    total = sum(profile.nanoseconds(stage) for stage in profile.seconds if stage != SET_UP) or math.inf
    functions = [
        [
            *(each.name, _stage_label(each.stage), f"{fmean(each.nanoseconds) / total:.1%}"),
            _over_runs(each.nanoseconds),
            *((_over_runs(earlier), _change(each.nanoseconds, earlier)) if old else ()),
        ]
        for each in _slowest_first(profile)
        for earlier in [before.get(each.name, [])]
    ]
    print_table(("Function", "Stage", "Share", "ns a simulation", *comparison), functions)
    stages = [
        [_stage_label(stage), f"{profile.nanoseconds(stage) / total:.1%}", f"{profile.nanoseconds(stage):,.0f}"]
        + (_beside(profile.nanoseconds(stage), old.nanoseconds(stage), ",.0f") if old else [])
        for stage in profile.seconds
        if stage != SET_UP
    ]
    print_table(("Stage", "Share", "ns a simulation", *comparison), stages)
    speeds = old.nps_runs or [old.nps] if old else []
    speed = [_over_runs(profile.nps_runs), *((_over_runs(speeds), _change(profile.nps_runs, speeds)) if old else ())]
    figures = [
        [label, _cell(read(profile), spec), *(_beside(read(profile), read(old), spec) if old else ())]
        for label, read, spec in _FIGURES
    ]
    print_table(("Figure", "Now" if old else "Value", *comparison), [["simulations/s, profiler off", *speed], *figures])
    kernels = f" The layers run on {profile.layers.kernels}." if profile.layers else ""
    click.echo(f"The profiler's own overhead, which the times include: {profile.overhead:+.1%}.{kernels}")
    click.echo("± is the 95% interval over the runs." + " A change with * is beyond it." * bool(old))


def draw_profile(file: OwnedFile, profile: Profile, old: Profile | None = None) -> None:
    from shipadventure.display.figures import drawing

    with drawing(file, [_heading(profile)]) as (figure, legible):
        figure.suptitle(legible(_heading(profile)), fontweight="bold")
        _draw(figure, profile, old)


def _draw(figure: "Figure", profile: Profile, old: Profile | None) -> None:
    figure.set_size_inches(13, 5.6)
    stages, root, shape = figure.subplots(1, 3, width_ratios=(5, 3.5, 3), gridspec_kw={"wspace": 0.08})

    functions, before = _slowest_first(profile)[:_FUNCTIONS_DRAWN], _times_by_name(old)
    places, thickness = range(len(functions)), 0.4 if before else 0.7
    series = [("now", _NOW_COLOUR, -0.2 * bool(before), _times_by_name(profile))]
    for label, colour, shift, times in series + [("before", _BEFORE_COLOUR, 0.2, before)] * bool(before):
        runs = [times.get(each.name) or [0.0] for each in functions]
        errors = [small_sample_margin(each) or 0 for each in runs]
        heights = [place + shift for place in places]
        stages.barh(heights, list(map(fmean, runs)), thickness, xerr=errors or None, color=colour, label=label)
    if before:
        stages.legend(frameon=False)
    stages.set_yticks(places, [each.name for each in functions])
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
        axes.set_xlim(left=0)

    shape.set_title("Speed, tree and memory")
    shape.set_axis_off()
    rows = [
        ("simulations/s", f"{profile.nps:,.0f}"),
        *((name, _cell(read(profile), spec)) for name, read, spec in _FIGURES),
    ]
    for row, (label, value) in enumerate(rows):
        height = 1 - (row + 0.7) / len(rows)
        shape.text(0, height, label)
        shape.text(1, height, value, horizontalalignment="right")
