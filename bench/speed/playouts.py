"""The speed of the rules alone: uniformly random whole games that never leave the compiled core."""

import time

import click
import msgspec

from shipadventure.engine.setup_line import parse_setup
from shipadventure.engine.walks._walks import random_games
from shipadventure.narration.game import Game

_BATCH_SECONDS = 0.05  # short enough for Ctrl-C, and long enough to hide Python


class Playouts(msgspec.Struct, frozen=True, kw_only=True):
    setup: str
    games: int
    events: int
    seconds: float
    events_per_s: float
    games_per_s: float
    mean_length: float
    """Events in a game, chance included."""


def measure_playouts(setup: str, seconds: float) -> Playouts:
    line = str(msgspec.structs.replace(parse_setup(setup), dice=None))
    start = Game(line)
    games = events = 0
    batch, elapsed, started = 1, 0.0, time.perf_counter()
    while elapsed < seconds:
        events += random_games(start, batch, games)[0]
        games += batch
        elapsed = time.perf_counter() - started
        batch = max(1, min(2 * batch, round(games / elapsed * min(_BATCH_SECONDS, seconds - elapsed))))
    return Playouts(
        setup=line,
        games=games,
        events=events,
        seconds=elapsed,
        events_per_s=events / elapsed,
        games_per_s=games / elapsed,
        mean_length=events / games,
    )


def print_playouts(playouts: Playouts) -> None:
    click.echo(f"{playouts.games:,} random games in {playouts.seconds:.2f} s")
    click.echo(f"events_per_s {playouts.events_per_s:.0f}")
    click.echo(f"games_per_s {playouts.games_per_s:.1f}")
    click.echo(f"mean_length {playouts.mean_length:.1f}")
