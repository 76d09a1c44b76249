"""Questions about the board and who holds what, answered from a state object."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from shipadventure.engine.board import CITIES, COLOURS, POINTS, Board
from shipadventure.engine.setup_line import checked_board
from shipadventure.language.facts import Fact, fact

State = Mapping[str, Any]


def board_of(state: State) -> Board:
    return checked_board(state["board"])


@lru_cache(maxsize=4096)
def terrain(board: Board, cell: str) -> str:
    return board.cells[board.index(cell)]


def is_land(board: Board, cell: str) -> bool:
    return board.is_land(board.index(cell))


@lru_cache(maxsize=4096)
def neighbours(board: Board, cell: str) -> tuple[str, ...]:
    return tuple(board.name(index) for index in board.neighbours(board.index(cell)))


def cells_of(board: Board, symbols: str) -> list[str]:
    return [board.name(index) for index in board.find(symbols)]


def flight(board: Board, start: str, end: str) -> int:
    """The steps as the crow flies, across the joined edges."""
    here, there = divmod(board.index(start), board.side), divmod(board.index(end), board.side)
    return max(min(abs(a - b), board.side - abs(a - b)) for a, b in zip(here, there, strict=True))


def areas(state: State) -> dict[str, list[str]]:
    """C2: each area's digit, and its points."""
    points: dict[str, list[str]] = {digit: [] for digit in sorted(set(state["areas"]))}
    for cell, digit in zip(cells_of(board_of(state), "Tx"), state["areas"], strict=True):
        points[digit].append(cell)
    return points


def area_digits(state: State) -> dict[str, str]:
    """C2: the area of each temple and skull."""
    return {cell: digit for digit, points in areas(state).items() for cell in points}


def holders(state: State) -> dict[str, str]:
    """The seat that holds each point that is not free."""
    return {cell: seat for seat, player in state["players"].items() for cell in player["points"]}


def prizes(state: State) -> list[str]:
    """The points that the deciding seat does not hold."""
    held = set(state["players"][state["turn"]]["points"])
    return [cell for cell in cells_of(board_of(state), POINTS) if cell not in held]


def point_fact(board: Board, cell: str, holder: str | None) -> Fact:
    kind = "city" if terrain(board, cell) in CITIES else "temple" if terrain(board, cell) == "T" else "skull"
    return fact("point-held", terrain=kind, seat=holder) if holder else fact("point-free", terrain=kind)


def is_neutral(board: Board, cell: str) -> bool:
    """T12."""
    return terrain(board, cell) in CITIES + COLOURS


def cell_of(state: State, piece: str) -> str:
    seat, _, part = piece.partition(".")
    return str(state["players"][seat][part] if part else rover(state, piece)["at"])


def rover(state: State, piece: str) -> State:
    """A pirate, or the galleon."""
    found: State = state["galleon"] if piece == "galleon" else state["pirates"][int(piece[-1]) - 1]
    return found
