"""A game that can be played on from a seat's view, by guessing what that view lacks."""

import random
from contextlib import suppress

from shipadventure.engine.backs import ZONES
from shipadventure.engine.errors import StateError
from shipadventure.engine.game import Game


def with_guessed_backs(view: Game, seed: int) -> Game:
    """A game that starts from the view's state. `seed` draws each untold back, and is its `dice`."""
    state, lots = view.state(), random.Random(seed)
    for token in state.get("tokens", {}).values():
        for zone in lots.sample(ZONES, len(ZONES)) if token["zone"] is None else ():
            token["zone"] = zone
            with suppress(StateError):  # the zone is drawn already, or has no land
                Game.from_state(state, components=view.components)
                break
    return Game.from_state(state, dice=seed, components=view.components)
