from collections.abc import Callable

from shipadventure.engine._position import Position
from shipadventure.engine.state_object import Result

MAX_PERFT_DEPTH: int

def perft(position: Position, depth: int, checkpoint: Callable[[], object] | None) -> dict[str, int]: ...
def random_games(position: Position, games: int, seed: int) -> tuple[int, Result]: ...
