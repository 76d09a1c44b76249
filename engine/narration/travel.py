"""How far a crew or a group has to go, by the rules of movement alone: nobody is taken to stand in its way."""

from collections import deque
from collections.abc import Iterator

from shipadventure.engine.board import Board


def treasure_steps(board: Board, ship: str, crew: str) -> dict[str, int]:
    """T9: the fewest steps that bring the crew to each cell, on foot or aboard. A marooned crew has only its island."""
    start, berth = board.index(crew), board.index(ship)
    on_foot = _flood(board, start, sails=False) if board.is_land(start) else {}
    boardings = [on_foot[cell] + 1 for cell in board.neighbours(berth) if cell in on_foot] if on_foot else [0]
    steps = dict(on_foot)
    if boardings:
        for cell, onward in _flood(board, berth, free_eddies=True).items():
            steps[cell] = min(min(boardings) + onward, on_foot.get(cell, len(board.cells)))
    return {board.name(cell): count for cell, count in steps.items()}


def conquest_steps(board: Board, start: str, group: str) -> dict[str, int]:
    """C7: the fewest steps that bring a unit of the group, such as "scc", to each cell."""
    steps = _flood(board, board.index(start), sails="s" in group)
    return {board.name(cell): count for cell, count in steps.items() if "c" in group or not board.is_land(cell)}


def _flood(board: Board, start: int, *, sails: bool = True, free_eddies: bool = False) -> dict[int, int]:
    """Whoever lands stays ashore: boarding again would only lead back to where the ship was left."""
    steps, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        onward = [(near, 1) for near in board.neighbours(cell) if board.is_land(near)]
        if sails and not board.is_land(cell):
            onward += _sailings(board, cell, free_eddies)
        for near, cost in onward:
            if steps[cell] + cost < steps.get(near, len(board.cells)):
                steps[near] = steps[cell] + cost
                queue.append(near)
    return steps


def _sailings(board: Board, cell: int, free_eddies: bool) -> Iterator[tuple[int, int]]:
    here = board.place(cell)
    for near in {near for part in here for near in board.neighbours(part) if not board.is_land(near)}:
        for end in board.place(near):
            yield end, int(not (free_eddies and end in here))
