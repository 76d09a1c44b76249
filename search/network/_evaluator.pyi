from collections.abc import Sequence

from typing_extensions import disjoint_base

from shipadventure.search.network.weights import Layer

FEATURE_COUNT: int
INPUT_SCALE: int
WEIGHT_SCALE: int
ACTIVATION_CAP: int
WEIGHT_CAP: int

@disjoint_base
class Evaluator:
    def __init__(self, layers: Sequence[Layer], vectorised: bool = True) -> None: ...
