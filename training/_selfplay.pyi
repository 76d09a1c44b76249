from shipadventure.engine._position import Position
from shipadventure.search._workspace import Workspace
from shipadventure.search.tree._tree import Tree

def play_game(
    tree: Tree, workspace: Workspace, position: Position, nodes: int, exploration: float, seed: int
) -> tuple[bytearray, list[int], list[bool], list[list[float]], list[float]]: ...
