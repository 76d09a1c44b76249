"""Questions about the board and who holds what, answered from a state object."""

from collections.abc import Callable, Iterable

from shipadventure.engine.board import CITIES, POINTS, Board
from shipadventure.engine.narration.words import State, terrain_name
from shipadventure.engine.setup_line import checked_board


def board_of(state: State) -> Board:
    return checked_board(state["board"])


def terrain(board: Board, cell: str) -> str:
    return board.cells[board.index(cell)]


def is_land(board: Board, cell: str) -> bool:
    return board.is_land(board.index(cell))


def neighbours(board: Board, cell: str) -> list[str]:
    return [board.name(index) for index in board.neighbours(board.index(cell))]


def cells_of(board: Board, symbols: str) -> list[str]:
    return [board.name(index) for index in board.find(symbols)]


def spread(board: Board, start: str, passable: Callable[[int], bool]) -> dict[str, int]:
    """The steps from `start` to each cell that it reaches through passable ones."""
    queue = [board.index(start)]
    steps = {queue[0]: 0}
    for index in queue:
        for neighbour in board.neighbours(index):
            if neighbour not in steps and passable(neighbour):
                steps[neighbour] = steps[index] + 1
                queue.append(neighbour)
    return {board.name(index): count for index, count in steps.items()}


def nearest_first(board: Board, start: str, cells: Iterable[str]) -> list[str]:
    """As the crow flies, across the joined edges."""
    origin = divmod(board.index(start), board.side)

    def distance(cell: str) -> int:
        gaps = (abs(a - b) for a, b in zip(origin, divmod(board.index(cell), board.side), strict=True))
        return max(min(gap, board.side - gap) for gap in gaps)

    return sorted(cells, key=distance)


def is_marooned(board: Board, player: State) -> bool:
    """T10."""
    if player["crew"] == player["ship"]:
        return False
    island = spread(board, player["crew"], board.is_land)
    return not any(cell in island for cell in neighbours(board, player["ship"]))


def carries_map(state: State, seat: str) -> bool:
    """T8, T22."""
    return bool(len(set(state["players"][seat]["carried"]["pieces"])) >= state["needed"])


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


def point_kind(board: Board, cell: str) -> str:
    return "city" if terrain(board, cell) in CITIES else terrain_name(terrain(board, cell))


def whole_areas(state: State, seat: str) -> dict[str, list[str]]:
    held = set(state["players"][seat]["points"])
    return {digit: points for digit, points in areas(state).items() if held.issuperset(points)}


def score(state: State, seat: str) -> int:
    """C12."""
    return len(state["players"][seat]["points"]) + sum(map(len, whole_areas(state, seat).values()))


def force(state: State, seat: str, cell: str) -> int:
    """C4."""
    player = state["players"][seat]
    return len(player["units"].get(cell, "")) + (cell in player["points"])


def guns(state: State, seat: str, cell: str) -> int:
    """C8."""
    return force(state, seat, cell) - int(state["players"][seat]["units"].get(cell, "").count("c"))


def enemy_in(state: State, seat: str, cell: str) -> str | None:
    return next((other for other in state["seats"] if other != seat and force(state, other, cell)), None)
