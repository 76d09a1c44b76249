"""What a screen may show: only the token backs that everyone in front of it knows."""

from typing import Any

from shipadventure.engine.game import Game
from shipadventure.engine.narration.log import log


def picture(seen: Game, audience: str, log_entries: int) -> dict[str, Any]:
    """All that `seen` holds, for the page to draw, with the audience's dig sites and the end of the log."""
    state = seen.state()
    state.pop("pending", None)
    return {
        "audience": audience,
        "state": state,
        "event_count": seen.event_count,
        "log": log(seen, None, max(0, seen.event_count - log_entries)),
        "sites": {token: cell for seat in audience for token, cell in seen.sites(seat).items()},
        "skull": seen.components.skull,
    }
