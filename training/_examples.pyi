import numpy as np
from numpy.typing import NDArray

from shipadventure.engine._position import Position
from shipadventure.search._workspace import Workspace

def describe_game(
    workspace: Workspace, game: Position
) -> tuple[bytearray, bytearray, bytearray, list[int], list[int], list[float]]: ...
def sum_rows(
    table: NDArray[np.float32],
    marks: NDArray[np.uint16],
    starts: NDArray[np.int64],
    bags: NDArray[np.int64],
    sums: NDArray[np.float32],
) -> None: ...
def spread_rows(
    table: NDArray[np.float32],
    marks: NDArray[np.uint16],
    starts: NDArray[np.int64],
    bags: NDArray[np.int64],
    sums: NDArray[np.float32],
) -> None: ...
