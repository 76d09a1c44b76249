"""How far a crew or a group has to go, by the rules of movement alone: nobody is taken to stand in its way."""

from functools import lru_cache

import networkx as nx

from shipadventure.engine.board import Board


def treasure_steps(board: Board, ship: str, crew: str) -> dict[str, int]:
    """T9: the fewest steps that bring the crew to each cell, on foot or aboard. A marooned crew has only its island."""
    start, berth, ways = board.index(crew), board.index(ship), _ways(board, eddy_cost=0)
    steps = nx.single_source_dijkstra_path_length(ways, start)
    if boardings := [steps[cell] + 1 for cell in board.neighbours(berth) if cell in steps and start != berth]:
        for cell, onward in nx.single_source_dijkstra_path_length(ways, berth).items():
            steps[cell] = min(min(boardings) + onward, steps.get(cell, len(board.cells)))
    return {board.name(cell): int(count) for cell, count in steps.items()}


def conquest_steps(board: Board, start: str, group: str) -> dict[str, int]:
    """C7: the fewest steps that bring a unit of the group, such as "scc", to each cell."""
    origin, ways = board.index(start), _ways(board, eddy_cost=1)
    if "s" not in group:
        ways = nx.subgraph_view(ways, filter_node=lambda cell: cell == origin or board.is_land(cell))
    steps = nx.single_source_shortest_path_length(ways, origin)
    return {board.name(cell): count for cell, count in steps.items() if "c" in group or not board.is_land(cell)}


@lru_cache(maxsize=4)
def _ways(board: Board, eddy_cost: int) -> "nx.DiGraph[int]":
    """Whoever lands stays ashore: boarding again would only lead back to where the ship was left."""
    ways: nx.DiGraph[int] = nx.DiGraph()
    for cell in range(len(board.cells)):
        ways.add_node(cell)
        ways.add_edges_from((cell, near) for near in board.neighbours(cell) if board.is_land(near))
        here = [] if board.is_land(cell) else board.place(cell)
        for near in {near for part in here for near in board.neighbours(part) if not board.is_land(near)}:
            ways.add_weighted_edges_from((cell, end, eddy_cost if end in here else 1) for end in board.place(near))
    return ways
