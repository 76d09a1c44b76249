"""The board as text, its cell names, and what makes it valid (B1, B2)."""

import re
from string import ascii_lowercase

from shipadventure.engine.errors import SetupError, ShipAdventureError
from shipadventure.engine.input.text import quoted
from shipadventure.language.facts import message

COLOURS = "rbyg"
BOX_SIDE = 12
ZONE_SIDE = 4
BOXES_BY_SIDE = {12: 1, 24: 4, 36: 9}
SEA = ".~x" + COLOURS
CITIES = COLOURS.upper()
LAND = "JT" + CITIES
NEUTRAL = CITIES + COLOURS  # T12
POINTS = "Tx" + CITIES  # C2
PER_BOX = {"T": 5, "x": 4} | dict.fromkeys(CITIES + COLOURS, 1)
MIN_LAND_ZONES = 5

_KINDS = {"T": "temples", "x": "skulls"} | dict.fromkeys(CITIES, "cities") | dict.fromkeys(COLOURS, "ports")
_COLUMNS = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)]
_CELL_NAME = re.compile(r"([a-z]|a[a-z])([1-9][0-9]?)")
_SEA_BITS = str.maketrans(SEA + LAND, "1" * len(SEA) + "0" * len(LAND))
# N, NE, E, SE, S, SW, W, NW: the order in which pirates and the galleon try them (T7).
_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class CellError(ShipAdventureError, ValueError):
    """The board has no cell of that name."""


def cell_name(cell: int, side: int = BOX_SIDE) -> str:
    return f"{_COLUMNS[cell % side]}{cell // side + 1}"


def cell_index(name: str, side: int = BOX_SIDE) -> int:
    """The cell's place in reading order."""
    if match := _CELL_NAME.fullmatch(name):
        column, row = _COLUMNS.index(match[1]), int(match[2]) - 1
        if column < side and row < side:
            return row * side + column
    raise CellError(message("error-no-cell", text=quoted(name), cell=cell_name(side * side - 1, side)))


def _sea_bits(cells: str) -> int:
    return int(cells.translate(_SEA_BITS)[::-1], 2)


def cut_off_sea(cells: str, side: int) -> int | None:
    """A sea cell that no ship can reach from the first one, if there is any.

    The flood grows a whole ring at a time in one long integer, since a deal may try hundreds of boards.
    """
    sea = _sea_bits(cells)
    west_edge = int(("0" * (side - 1) + "1") * side, 2)
    east_edge = west_edge << (side - 1)
    last_row = side * (side - 1)
    flooded, before = sea & -sea, 0
    while flooded != before:
        before = flooded
        east = (flooded & ~east_edge) << 1 | (flooded & east_edge) >> (side - 1)
        west = (flooded & ~west_edge) >> 1 | (flooded & west_edge) << (side - 1)
        rows = flooded | east | west
        flooded = sea & (rows | rows << side | rows >> side | rows << last_row | rows >> last_row)
    dry = sea & ~flooded
    if not dry:
        return None
    smaller = min(dry, flooded, key=int.bit_count)
    return (smaller & -smaller).bit_length() - 1


def zone_of(cell: int) -> int:
    """The zone, 1 to 9, of a cell of one box."""
    return cell // BOX_SIDE // ZONE_SIDE * 3 + cell % BOX_SIDE // ZONE_SIDE + 1


_ZONE_BITS = {zone: sum(1 << cell for cell in range(BOX_SIDE**2) if zone_of(cell) == zone) for zone in range(1, 10)}


def land_zones(cells: str) -> set[int]:
    """Of one box."""
    land = ~_sea_bits(cells)
    return {zone for zone, bits in _ZONE_BITS.items() if land & bits}


class Board:
    """A valid board. Cells are numbered in reading order."""

    def __init__(self, text: str) -> None:
        rows = text.split("/", max(BOXES_BY_SIDE))
        self.text = text
        self.side = len(rows)
        self.cells = "".join(rows)
        if self.side not in BOXES_BY_SIDE:
            raise SetupError(message("error-board-rows", count=text.count("/") + 1))
        self.boxes = BOXES_BY_SIDE[self.side]
        for number, row in enumerate(rows, 1):
            if len(row) != self.side:
                raise SetupError(message("error-board-row", row=number, count=len(row), needed=self.side))
        self._check_tiles()
        self._check_counts()
        if (cell := cut_off_sea(self.cells, self.side)) is not None:
            raise SetupError(message("error-board-lake", cell=self.name(cell)))

    def name(self, cell: int) -> str:
        return cell_name(cell, self.side)

    def index(self, name: str) -> int:
        return cell_index(name, self.side)

    def is_land(self, cell: int) -> bool:
        return self.cells[cell] in LAND

    def find(self, kinds: str) -> list[int]:
        return [match.start() for match in re.finditer(f"[{re.escape(kinds)}]", self.cells)]

    def neighbours(self, cell: int) -> list[int]:
        side = self.side
        row, column = divmod(cell, side)
        return [(row + south) % side * side + (column + east) % side for east, south in _DIRECTIONS]

    def tile(self, cell: int) -> list[int]:
        """The four cells of the tile that holds this cell."""
        row, column = divmod(cell, self.side)
        corner = (row & ~1) * self.side + (column & ~1)
        return [corner, corner + 1, corner + self.side, corner + self.side + 1]

    def place(self, cell: int) -> list[int]:
        """The cell, or its whole eddy, which to a ship is one place (C7)."""
        return self.tile(cell) if self.cells[cell] == "~" else [cell]

    def port_of(self, city: int) -> int:
        return next(cell for cell in self.tile(city) if self.cells[cell] == self.cells[city].lower())

    def _check_tiles(self) -> None:
        for match in re.finditer("[^.JTx]", self.cells):
            cell, kind = match.start(), match[0]
            corner = self.tile(cell)[0]
            face = self.cells[corner : corner + 2] + self.cells[corner + self.side : corner + self.side + 2]
            if kind not in SEA + LAND:
                raise SetupError(
                    message("error-board-symbol", text=quoted(kind), cell=self.name(cell), symbols=SEA + LAND)
                )
            if kind == "~" and face.count("~") != len(face):
                raise SetupError(message("error-board-eddy", cell=self.name(cell)))
            if kind != "~" and face.count(kind.swapcase()) != 1:
                raise SetupError(
                    message("error-board-city" if kind in CITIES else "error-board-port", cell=self.name(cell))
                )

    def _check_counts(self) -> None:
        for kind, count in PER_BOX.items():
            if (found := self.cells.count(kind)) != count * self.boxes:
                values = {"symbol": kind, "colour": kind.lower()} if kind in NEUTRAL else {}
                raise SetupError(
                    message(f"error-board-{_KINDS[kind]}", count=found, needed=count * self.boxes, **values)
                )
