from collections.abc import Callable
from typing import Any

from shipadventure.engine._position import Position
from shipadventure.search._workspace import Workspace
from shipadventure.search.tree._tree import Tree

def play_game(
    tree: Tree,
    workspace: Workspace,
    game: Position,
    rivals: dict[str, Callable[[Any], str]],
    seed: int,
    *,
    nodes: int,
    searched: float,
    explored: float,
    explored_rounds: int = ...,
) -> list[tuple[int, bool, list[int], list[tuple[str, int, int]]]]: ...
