"""The `perft` command: counts event sequences, unless there are too many."""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from shipadventure.protocol.errors import CommandError

if TYPE_CHECKING:
    from shipadventure.narration.game import Game

MAX_LENGTH = 32
MAX_SEQUENCES = 10**10
GRACE_SECONDS = 1.0
"""A `stop` or `quit` spares a count this young, so that a script may end with `perft 3` and `quit`."""
_PROBES = 64


def perft_lines(game: Game, length: int, interrupted: Callable[[], bool]) -> list[str]:
    if length == 0:
        return ["perft total 1"]
    if length > MAX_LENGTH:
        raise CommandError(f"perft counts sequences of at most {MAX_LENGTH} events, not {length}")
    root = game.at(game.event_count)  # without dice
    if (estimate := _estimate(root, length)) > MAX_SEQUENCES:
        raise CommandError(
            f"perft {length} would count about {estimate:.0e} sequences; the limit is {MAX_SEQUENCES:.0e}"
        )
    spared_until = time.monotonic() + GRACE_SECONDS

    def checkpoint() -> None:
        if interrupted() and time.monotonic() > spared_until:
            raise CommandError(f"perft {length} was stopped before it had finished", code="stopped")

    counts = root.perft(length, checkpoint)
    return [*(f"perft {event} {count}" for event, count in counts.items()), f"perft total {sum(counts.values())}"]


def _estimate(root: Game, length: int) -> float:
    """Knuth's estimate of a tree's size: the mean, over random paths, of the product of the choices on the way."""
    generator, total = random.Random(0), 0.0
    for _ in range(_PROBES):
        game, product = root.copy(), 1.0
        for _ in range(length):
            events = game.legal()
            if not events:
                break  # counted all the same, since walking such branches is work too
            product *= len(events)
            game.play(generator.choice(events))
        total += product
    return total / _PROBES
