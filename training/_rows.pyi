import numpy as np
from numpy.typing import NDArray

def add_rows(
    table: NDArray[np.float32],
    sparse: NDArray[np.uint16],
    starts: NDArray[np.int64],
    bags: NDArray[np.int64],
    sums: NDArray[np.float32],
    *,
    backwards: bool,
) -> None: ...
