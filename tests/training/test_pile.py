import tracemalloc
from dataclasses import dataclass

import numpy as np

from shipadventure.training.pile import Pile


@dataclass(frozen=True)
class Part:
    grid: np.ndarray
    flags: np.ndarray


def part_of(rows):
    return Part(np.arange(rows * 6, dtype=np.int16).reshape(rows, 2, 3), np.arange(rows) % 3 == 0)


def test_a_pile_is_its_parts_in_order_though_some_are_empty():
    parts = [part_of(rows) for rows in (0, 4, 0, 1, 7)]
    pile = Pile(parts[0])
    for part in parts:
        pile.add(part)
    whole = pile.whole()
    np.testing.assert_array_equal(whole.grid, np.concatenate([part.grid for part in parts]), strict=True)
    np.testing.assert_array_equal(whole.flags, np.concatenate([part.flags for part in parts]), strict=True)


def test_a_pile_never_holds_its_parts_twice():
    tracemalloc.start()
    try:
        pile = Pile(part_of(1))
        for _ in range(200):
            pile.add(part_of(1000))
        whole = pile.whole()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1.3 * (whole.grid.nbytes + whole.flags.nbytes)
