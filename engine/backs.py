"""The backs of tokens: what several seats know in common, and what a back that is not known can be."""

from collections.abc import Mapping

from shipadventure.engine.errors import EventError
from shipadventure.engine.game import Game

HIDDEN_DRAW = "token:?"
ZONES = range(1, 10)


def common_events(game: Game, seats: str) -> list[str]:
    versions = zip(*(game.events(seat) for seat in seats), strict=True)
    return [HIDDEN_DRAW if HIDDEN_DRAW in version else version[0] for version in versions]


def seen_by(game: Game, seats: str) -> Game:
    """The game rebuilt from what all of `seats` know, so that nothing drawn from it can tell more."""
    events = common_events(game, seats)
    return game.view(seats[0]) if events == game.events(seats[0]) else _retold(game, events)


def with_backs(game: Game, zones: Mapping[str, int | None]) -> Game:
    """The same game, without its dice, had these tokens had these zones. None leaves a back untold."""
    events = game.events()
    draws = [index for index, event in enumerate(events) if event.startswith("token:")]
    for token, zone in zones.items():
        events[draws[int(token.removeprefix("t")) - 1]] = f"token:{zone or '?'}"
    return _retold(game, events)


def possible_zones(game: Game, token: str) -> list[int]:
    return [zone for zone in ZONES if _can_be(game, token, zone)]


def _can_be(game: Game, token: str, zone: int) -> bool:
    try:
        with_backs(game, {token: zone})
    except EventError:
        return False
    return True


def _retold(game: Game, events: list[str]) -> Game:
    retold = game.at(0)
    retold.play_all(events)
    return retold
