from collections.abc import Callable, Iterable

from shipadventure.engine._position import Position
from shipadventure.search._workspace import Workspace

def roll_out(
    workspace: Workspace,
    view: Position,
    events: list[str],
    seed: int,
    games: Iterable[int],
    rounds: int,
    checkpoint: Callable[[], object] | None = None,
) -> list[float]: ...
