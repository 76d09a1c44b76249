"""From the readings of single positions to scores with intervals, alone or beside those of an earlier run."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import click
import msgspec

from shipadventure.analysis.mean import Estimate, mean_over_games
from shipadventure.bench.play.ruler.labels import POINTS, Kind, LabelError
from shipadventure.bench.play.ruler.scoring import Reading
from shipadventure.display.console import print_table
from shipadventure.engine.input.files import read_bytes

_VERSION = 2
_LARGEST_REPORT = 256 << 20


class Figures(msgspec.Struct, frozen=True, kw_only=True):
    """In shares of a win. The errors are root mean squares, and None where the player gave no values."""

    decisions: int
    lost: Estimate
    search_error: Estimate | None
    network_error: Estimate | None
    gap_error: Estimate | None


class Score(Figures, frozen=True, kw_only=True):
    game: str
    seats: int
    boxes: int
    change: Figures | None
    """Since the earlier run, on the positions that both have."""
    readings: list[Reading]

    @property
    def kind(self) -> Kind:
        return Kind(self.game, self.seats, self.boxes)


class Report(msgspec.Struct, frozen=True, kw_only=True):
    version: int = _VERSION
    scores: list[Score]


def _root(square: float) -> float:
    return math.sqrt(max(square, 0))


def root_mean(squares: Sequence[float]) -> Estimate:
    found = mean_over_games([square] for square in squares)
    error = None if found.error is None else (_root(found.mean + found.error) - _root(found.mean - found.error)) / 2
    return Estimate(mean=_root(found.mean), error=error)


def root_mean_change(new: Sequence[float], old: Sequence[float]) -> Estimate:
    """Most of the labels' noise cancels, so this is far surer than either figure."""
    after, before = root_mean(new).mean, root_mean(old).mean
    error = mean_over_games([ours - theirs] for ours, theirs in zip(new, old, strict=True)).error
    return Estimate(
        mean=after - before, error=error / (after + before) if error is not None and after + before else None
    )


def figures_of(readings: Sequence[Reading]) -> Figures:
    def error(square: Callable[[Reading], float | None]) -> Estimate | None:
        squares = [each for each in map(square, readings) if each is not None]
        return root_mean(squares) if squares else None

    return _figures(len(readings), mean_over_games([each.lost] for each in readings), error)


def change_of(new: Sequence[Reading], old: Sequence[Reading]) -> Figures | None:
    earlier = {each.number: each for each in old}
    pairs = [(each, earlier[each.number]) for each in new if each.number in earlier]

    def error(square: Callable[[Reading], float | None]) -> Estimate | None:
        squares = ((square(ours), square(theirs)) for ours, theirs in pairs)
        both = [(ours, theirs) for ours, theirs in squares if ours is not None and theirs is not None]
        return root_mean_change(*zip(*both, strict=True)) if both else None

    if not pairs:
        return None
    return _figures(len(pairs), mean_over_games([ours.lost - theirs.lost] for ours, theirs in pairs), error)


def _figures(
    decisions: int, lost: Estimate, error: Callable[[Callable[[Reading], float | None]], Estimate | None]
) -> Figures:
    return Figures(
        decisions=decisions,
        lost=lost,
        search_error=error(lambda each: each.search_square),
        network_error=error(lambda each: each.network_square),
        gap_error=error(lambda each: each.gap_square),
    )


def sum_up(found: Mapping[Kind, list[Reading]], earlier: Report | None = None) -> Report:
    before = {score.kind: score.readings for score in earlier.scores} if earlier else {}
    return Report(
        scores=[
            Score(
                **kind._asdict(),
                **msgspec.structs.asdict(figures_of(readings)),
                change=change_of(readings, before.get(kind, ())),
                readings=readings,
            )
            for kind, readings in found.items()
        ]
    )


def read_report(path: Path) -> Report:
    try:
        return msgspec.json.decode(read_bytes(path, _LARGEST_REPORT, LabelError), type=Report)
    except msgspec.DecodeError as fault:
        raise LabelError(f"{path} is not what `bench errors --json` prints in this release: {fault}") from None


def _row(title: str, figures: Figures, sign: str = "") -> tuple[str, ...]:
    def points(estimate: Estimate | None) -> str:
        if estimate is None:
            return ""
        margin = "" if estimate.error is None else f" ± {POINTS * estimate.error:.2f}"
        return f"{POINTS * estimate.mean:{sign}.2f}{margin}"

    shown = figures.lost, figures.search_error, figures.network_error, figures.gap_error
    return title, str(figures.decisions), *map(points, shown)


def _rows(report: Report) -> Iterator[tuple[str, ...]]:
    for score in report.scores:
        yield _row(str(score.kind), score)
        if score.change:
            yield _row("  change", score.change, "+")


def print_report(report: Report) -> None:
    """The worst miss and the table come last, where a terminal still shows them."""
    misses = [(each.miss, each.played) for score in report.scores for each in score.readings if each.miss]
    for miss, played in sorted(misses, key=lambda each: each[0].behind):
        click.echo(f"{' '.join(played)} is about {POINTS * miss.behind:.0f} points behind {' '.join(miss.better)} in")
        click.echo(f"position {miss.position}")
    print_table(("Game", "Decisions", "Lost in each", "Search's error", "Network's error", "In gaps"), _rows(report))
    click.echo("Figures are points of winning chance, less the rollouts' noise. Intervals are at 95%.")
