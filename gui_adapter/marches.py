"""Where a Conquest group can go with the movement left."""

from shipadventure import Game
from shipadventure import March as March


def marches(game: Game, start: str, ships: int, crews: int) -> list[March]:
    return game.marches(start, ships, crews)
