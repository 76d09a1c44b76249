"""Random games in every mode, with the invariants checked after each event."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

import click
import psutil

from shipadventure.display.console import print_table, with_progress
from shipadventure.engine.walks._invariants import InvariantError, checked_games
from shipadventure.narration.game import Game

# The games played on each deal. Larger boards get fewer, since each of their games takes far longer.
MODES = {f"game=treasure seats={seats}": 1000 for seats in ("y", "rg", "byg", "rbyg")} | {
    f"game=conquest seats={seats} boxes={boxes}": games
    for boxes, games in ((1, 300), (4, 20), (9, 4))
    for seats in ("rb", "ryg", "rbyg")
}
# By then the caches of boards are full, so memory has no reason to rise any further.
_WARM_UP_DEALS = 2 * len(MODES)
_MIB = 2**20


@dataclass
class Mode:
    setup: str
    deals: int = 0
    games: int = 0
    events: int = 0


@dataclass
class Soak:
    version: int
    modes: list[Mode]
    seconds: float
    warm_mib: float | None
    """Resident memory after the warm-up; None for a run that ended within it."""
    final_mib: float


def _batches(games: int) -> Iterator[tuple[str, int]]:
    for setup, batch in cycle(MODES.items()):
        if games <= 0:
            return
        yield setup, min(batch, games)
        games -= batch


def run_soak(games: int, seed: int) -> Soak:
    modes = {setup: Mode(setup) for setup in MODES}
    process, started, warm = psutil.Process(), time.perf_counter(), None
    for number, (setup, batch) in enumerate(with_progress(list(_batches(games)), "playing")):
        if number == _WARM_UP_DEALS:
            warm = process.memory_info().rss / _MIB
        deal = seed * 10**9 + number
        try:
            modes[setup].events += checked_games(Game(f"{setup} deal={deal}"), batch, deal)
        except InvariantError as fault:
            raise click.ClickException(f"a fault in the engine, with `{setup} deal={deal}`: {fault}") from fault
        modes[setup].deals += 1
        modes[setup].games += batch
    return Soak(1, list(modes.values()), time.perf_counter() - started, warm, process.memory_info().rss / _MIB)


def print_soak(result: Soak) -> None:
    rows = ([mode.setup, f"{mode.deals:,}", f"{mode.games:,}", f"{mode.events:,}"] for mode in result.modes)
    print_table(["mode", "deals", "games", "events"], rows)
    games, events = sum(mode.games for mode in result.modes), sum(mode.events for mode in result.modes)
    click.echo(f"{games:,} games and {events:,} events in {result.seconds:.1f} s, with no invariant broken.")
    warm = "" if result.warm_mib is None else f"{result.warm_mib:.1f} MiB after the first {_WARM_UP_DEALS} deals, "
    click.echo(f"Memory: {warm}{result.final_mib:.1f} MiB at the end.")
