from shipadventure.engine._position import Position
from shipadventure.search._workspace import Workspace

def describe_game(
    workspace: Workspace, game: Position
) -> tuple[bytearray, bytearray, bytearray, list[int], list[int], list[float]]: ...
def value_game(
    workspace: Workspace, game: Position, first_round: int
) -> tuple[list[int], list[int], list[float], list[float]]: ...
def teach_game(
    workspace: Workspace, game: Position, turns: dict[int, list[tuple[list[str], float]]]
) -> list[tuple[bytes, list[float]]]: ...
