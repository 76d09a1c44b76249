"""A `position` line as a person pastes it, to play on from."""

import re

from shipadventure.engine.components import Components
from shipadventure.narration.game import Game

_COMMAND = re.compile(r"\s*position\s", re.IGNORECASE)


def game_of_line(line: str, components: Components | None) -> Game:
    """With its first word, or without."""
    return Game.from_position(line[found.end() :] if (found := _COMMAND.match(line)) else line, components=components)


def first_to_move(game: Game) -> str:
    return game.seats[0] if game.turn in (None, "chance") else game.turn or ""
