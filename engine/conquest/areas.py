"""Conquest's areas (C2). A board groups the same way in every release, so nothing here may change its result."""

from itertools import combinations

from shipadventure.engine._random import Generator
from shipadventure.engine.board import Board
from shipadventure.engine.errors import SetupError
from shipadventure.engine.input.text import quoted

AREA_COUNT = {1: 3, 4: 9, 9: 9}
_RESTARTS = 8


def check_areas(areas: str, board: Board) -> None:
    cells = board.find("Tx")
    count = AREA_COUNT[board.boxes]
    digits = "123456789"[:count]
    if len(areas) != len(cells):
        raise SetupError(f"areas has {len(areas)} digits; the board has {len(cells)} temples and skulls (C2)")
    for cell, digit in zip(cells, areas, strict=True):
        if digit not in digits:
            raise SetupError(f"areas: {quoted(digit)}, for {board.name(cell)}, is not a digit from 1 to {count} (C2)")
    for digit in digits:
        if areas.count(digit) != len(cells) // count:
            raise SetupError(
                f"areas: area {digit} has {areas.count(digit)} points; it needs {len(cells) // count} (C2)"
            )


def _squared_distance(first: int, second: int, side: int) -> int:
    gaps = abs(first // side - second // side), abs(first % side - second % side)
    return sum(min(gap, side - gap) ** 2 for gap in gaps)


def _tighten(areas: list[int], distances: list[list[int]]) -> int:
    """Swaps points between areas for as long as that draws them closer, and gives the spread that is left."""
    points = range(len(areas))
    pull = [[0] * len(areas) for _ in range(max(areas) + 1)]  # each point's summed distance to an area's members
    for member in points:
        pull[areas[member]] = [total + step for total, step in zip(pull[areas[member]], distances[member], strict=True)]
    improved = True
    while improved:
        improved = False
        for one, other in combinations(points, 2):
            here, there = pull[areas[one]], pull[areas[other]]
            if here is not there and there[one] + here[other] - 2 * distances[one][other] < here[one] + there[other]:
                for point in points:
                    change = distances[other][point] - distances[one][point]
                    here[point] += change
                    there[point] -= change
                areas[one], areas[other] = areas[other], areas[one]
                improved = True
    return sum(pull[areas[point]][point] for point in points)


def group_areas(board: Board) -> str:
    """Compact areas of equal size, numbered in the order in which they first appear."""
    cells = board.find("Tx")
    distances = [[_squared_distance(one, other, board.side) for other in cells] for one in cells]
    generator = Generator(0)
    starts = [generator.shuffled([n % AREA_COUNT[board.boxes] for n in range(len(cells))]) for _ in range(_RESTARTS)]
    best = min(starts, key=lambda areas: _tighten(areas, distances))
    order = list(dict.fromkeys(best))
    return "".join(str(order.index(area) + 1) for area in best)
