from typing_extensions import disjoint_base

from shipadventure.engine._position import Position

@disjoint_base
class Observer:
    def __init__(self, position: Position) -> None: ...
    @property
    def parts(self) -> dict[str, tuple[tuple[int, ...], int]]: ...
    @property
    def size(self) -> int: ...
    def observe(self, position: Position, seat: str) -> bytearray: ...

@disjoint_base
class TreasureObserver(Observer):
    def __init__(self, position: Position, most_gold: int) -> None: ...

@disjoint_base
class ConquestObserver(Observer):
    def __init__(self, position: Position, most_gold: int) -> None: ...
