from collections.abc import Sequence

from typing_extensions import disjoint_base

@disjoint_base
class Evaluator:
    def __init__(self, weights: Sequence[float]) -> None: ...
