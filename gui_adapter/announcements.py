"""At a real table, the AI's moves are copied onto the cardboard. So an undo never changes one without saying so."""

import json
import re

from shipadventure import Game
from shipadventure.toolkit import SEAT_NAMES, capitalised, listed

_GOLD = re.compile(r'"gold": \d+')


class Announcements:
    def __init__(self) -> None:
        self._withdrawn: dict[str, str] = {}

    def withdraw(self, game: Game, kept: int, seats: str) -> str | None:
        """Notes the moves of these seats that an undo takes with it, and says which they are."""
        told = []
        for index, event in enumerate(game.events(start=kept), kept):
            before = game.at(index)
            if before.turn in tuple(seats) and len(before.legal()) > 1:
                self._withdrawn[_situation(before)] = event
                label = next(option["label"] for option in before.prompt()["options"] if option["event"] == event)
                told.append(f"{SEAT_NAMES[before.turn or '']}'s “{label}”")
        if not told:
            return None
        return (
            f"{capitalised(listed(told))} came after that, and went with it. "
            "The AI will do the same again, unless what you enter now changes the position."
        )

    def standing(self, game: Game) -> str | None:
        """The move that was announced here before."""
        event = self._withdrawn.get(_situation(game)) if self._withdrawn else None
        return event if event in game.legal() else None


def _situation(game: Game) -> str:
    """A die that was mistyped changes some gold, which is no reason to move a piece again."""
    return _GOLD.sub("", json.dumps(game.state(game.turn)))
