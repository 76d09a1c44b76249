"""Conquest's areas (C2). A board groups the same way in every release, so nothing here may change its result."""

from shipadventure.engine._random import Generator
from shipadventure.engine.board import Board
from shipadventure.engine.dealing._grouping import tighten
from shipadventure.engine.errors import SetupError
from shipadventure.engine.input.text import quoted
from shipadventure.language.facts import message

AREA_COUNT = {1: 3, 4: 9, 9: 9}
_RESTARTS = 8


def check_areas(areas: str, board: Board) -> None:
    cells = board.find("Tx")
    count = AREA_COUNT[board.boxes]
    digits = "123456789"[:count]
    if len(areas) != len(cells):
        raise SetupError(message("error-areas-length", count=len(areas), needed=len(cells)))
    for cell, digit in zip(cells, areas, strict=True):
        if digit not in digits:
            raise SetupError(message("error-areas-digit", text=quoted(digit), cell=board.name(cell), most=count))
    for digit in digits:
        if areas.count(digit) != len(cells) // count:
            raise SetupError(
                message("error-areas-size", area=digit, count=areas.count(digit), needed=len(cells) // count)
            )


def _squared_distance(first: int, second: int, side: int) -> int:
    rows, columns = abs(first // side - second // side), abs(first % side - second % side)
    return min(rows, side - rows) ** 2 + min(columns, side - columns) ** 2


def group_areas(board: Board) -> str:
    """Compact areas of equal size, numbered in the order in which they first appear."""
    cells = board.find("Tx")
    distances = [[_squared_distance(one, other, board.side) for other in cells] for one in cells]
    generator = Generator(0)
    starts = [generator.shuffled([n % AREA_COUNT[board.boxes] for n in range(len(cells))]) for _ in range(_RESTARTS)]
    _, best = min((tighten(areas, distances) for areas in starts), key=lambda tightened: tightened[0])
    order = list(dict.fromkeys(best))
    return "".join(str(order.index(area) + 1) for area in best)
