from collections.abc import Mapping
from typing import Any, NamedTuple

from shipadventure.engine._position import Position

class Encounter(NamedTuple):
    piece: str
    enemy: str
    cell: str
    ranged: bool
    can_fire: bool
    enemy_can_fire: bool
    bonus: int
    enemy_bonus: int

def present_encounter(position: Position) -> Encounter: ...
def encounters_after(position: Position, move: str) -> list[Encounter]: ...
def exposed_after(position: Position, move: str, rival: str) -> tuple[bool, bool]: ...
def chasers_in_reach(position: Position, ship: str) -> list[str]: ...
def is_marooned(position: Position, place: Mapping[str, Any]) -> bool: ...
def carries_map(position: Position, seat: str) -> bool: ...
