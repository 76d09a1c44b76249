"""What a screen may show: only the token backs that everyone in front of it knows."""

from typing import Any

from shipadventure.engine.game import Game
from shipadventure.engine.narration.log import log

HIDDEN_DRAW = "token:?"


def common_events(game: Game, seats: str) -> list[str]:
    versions = zip(*(game.events(seat) for seat in seats), strict=True)
    return [HIDDEN_DRAW if HIDDEN_DRAW in version else version[0] for version in versions]


def seen_by(game: Game, seats: str) -> Game:
    """The game rebuilt from what all of `seats` know, so that nothing drawn from it can tell more."""
    seen = game.at(0)
    seen.play_all(common_events(game, seats))
    return seen


def picture(seen: Game, seats: str, log_entries: int) -> dict[str, Any]:
    """All that `seen` holds, for the page to draw, with the dig sites of `seats` and the end of the log."""
    state = seen.state()
    state.pop("pending", None)
    return {
        "state": state,
        "event_count": seen.event_count,
        "log": log(seen, None, max(0, seen.event_count - log_entries)),
        "sites": {token: cell for seat in seats for token, cell in seen.sites(seat).items()},
        "skull": seen.components.skull,
    }
