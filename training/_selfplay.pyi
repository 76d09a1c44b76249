from shipadventure.engine._position import Position
from shipadventure.search._worker import Worker

def play_game(
    worker: Worker, position: Position, nodes: int, exploration: float, seed: int
) -> tuple[bytearray, list[int], list[bool], list[list[float]], list[float]]: ...
