from shipadventure.engine._position import Position
from shipadventure.search._workspace import Workspace

def ideas(
    workspace: Workspace, view: Position, count: int, *, gold: bool, weapons: bool, threats: bool
) -> list[tuple[tuple[str, ...], float]]: ...
