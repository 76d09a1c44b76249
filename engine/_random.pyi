from collections.abc import Iterable
from typing import TypeVar

from typing_extensions import disjoint_base

_Item = TypeVar("_Item")

@disjoint_base
class Generator:
    def __init__(self, seed: int) -> None: ...
    def below(self, bound: int) -> int: ...
    def shuffled(self, items: Iterable[_Item]) -> list[_Item]: ...
