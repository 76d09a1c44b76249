"""What rebuilds a pickled `Game`. Every such pickle names this module and its function, so neither may move."""

import shipadventure
from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.components import Components


def _unpickle(position: str, components: Components) -> BareGame:
    return shipadventure.Game.from_position(position, components=components)
