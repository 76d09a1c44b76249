"""The backs of tokens: what several seats know in common, and what a back that is not known can be."""

import random
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.errors import EventError, StateError

HIDDEN_DRAW = "token:?"
ZONES = range(1, 10)
AnyGame = TypeVar("AnyGame", bound=BareGame)


def seen_by(game: AnyGame, seats: str) -> AnyGame:
    """The game rebuilt from what all of `seats` know, so that nothing drawn from it can tell more."""
    view = game.view(seats[0])
    tokens = view.state().get("tokens", {})
    secret = [name for name, token in tokens.items() if token["zone"] and not set(seats) <= set(token["known"])]
    return with_backs(view, dict.fromkeys(secret)) if secret else view


def with_backs(game: AnyGame, zones: Mapping[str, int | None]) -> AnyGame:
    """The same game, without its dice, had these tokens had these zones. None leaves a back untold."""
    events, retold = game.events(), game.at(0)
    first_state = retold.state()
    given = first_state.get("tokens", {})  # a game that began from a state has no events for these
    draws = [index for index, event in enumerate(events) if event.startswith("token:")]
    for token, zone in zones.items():
        if token in given:
            given[token]["zone"] = zone
        else:
            events[draws[int(token.removeprefix("t")) - 1 - len(given)]] = f"token:{zone or '?'}"
    if given.keys() & zones.keys():
        retold = game.from_state(first_state, components=game.components)
    retold.play_all(events)
    return retold


def with_guessed_backs(view: AnyGame, seed: int) -> AnyGame:
    """A game that starts from the view's state. `seed` draws each untold back, and is its `dice`."""
    state, lots = view.state(), random.Random(seed)
    for token in state.get("tokens", {}).values():
        for zone in lots.sample(ZONES, len(ZONES)) if token["zone"] is None else ():
            token["zone"] = zone
            with suppress(StateError):  # the zone is drawn already, or has no land
                view.from_state(state, components=view.components)
                break
    return view.from_state(state, dice=seed, components=view.components)


def possible_zones(game: BareGame, token: str) -> list[int]:
    return [zone for zone in ZONES if _can_be(game, token, zone)]


def _can_be(game: BareGame, token: str, zone: int) -> bool:
    try:
        with_backs(game, {token: zone})
    except (EventError, StateError):
        return False
    return True
