"""What a screen may show: only the token backs that everyone in front of it knows."""

from typing import Any

from shipadventure import Game
from shipadventure.gui_adapter.table import knows_more
from shipadventure.toolkit import seen_by


def as_seen(game: Game, audience: str) -> Game:
    """The game without its dice, and without any back that one of the audience does not know."""
    return seen_by(game, audience) if knows_more(game, audience[0], audience) else game.view(audience[0])


def picture(seen: Game, audience: str, log_entries: int) -> dict[str, Any]:
    """All that `seen` holds, for the page to draw, with the audience's dig sites and the end of the log."""
    state = seen.state()
    state.pop("pending", None)
    return {
        "audience": audience,
        "state": state,
        "standings": seen.standings(),
        "event_count": seen.event_count,
        "log": seen.log(None, max(0, seen.event_count - log_entries)),
        "sites": {token: cell for seat in audience for token, cell in seen.sites(seat).items()},
        "skull": seen.components.skull,
    }
