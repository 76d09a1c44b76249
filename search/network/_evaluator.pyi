from typing_extensions import disjoint_base

from shipadventure.search.network.weights import Network

SPARSE_COUNT: int
POLICY_INPUT_COUNT: int
CHOICE_UNITS: int
FEATURE_COUNT: int
INPUT_SCALE: int
WEIGHT_SCALE: int
ACTIVATION_CAP: int
WEIGHT_CAP: int

@disjoint_base
class Evaluator:
    def __init__(self, stored: Network, vectorised: bool = True) -> None: ...
    @property
    def kernels(self) -> str: ...
    @property
    def multiply_adds(self) -> int: ...
    def run_at_peak(self, rounds: int) -> int: ...
