from typing_extensions import disjoint_base

from shipadventure.search.network.weights import Network

MARK_COUNT: int
FEATURE_COUNT: int
INPUT_SCALE: int
WEIGHT_SCALE: int
ACTIVATION_CAP: int
WEIGHT_CAP: int

@disjoint_base
class Evaluator:
    def __init__(self, stored: Network, vectorised: bool = True) -> None: ...
