"""Checks JSON that was sent to a screen against what its seats may know."""

import json
import re

from shipadventure.narration.game import Game


def hidden_tokens(game: Game, seats: str) -> dict[str, int]:
    """The tokens whose back one of `seats` does not know, each with the place of its draw."""
    draws = [index for index, event in enumerate(game.events()) if event.startswith("token:")]
    tokens = zip(game.state()["tokens"].items(), draws, strict=True)
    return {name: index for (name, token), index in tokens if not set(seats) <= set(token["known"])}


def has_a_secret_site(game: Game) -> bool:
    """The seat that is to move has a dig site that the others do not know."""
    return game.decision == "move" and bool(game.sites(game.turn).keys() & hidden_tokens(game, game.seats).keys())


def is_secret_after_anothers_choice(game: Game) -> bool:
    if not has_a_secret_site(game):
        return False
    return game.deciders()[-1] not in (game.turn, "chance") and len(game.at(game.event_count - 1).legal()) > 1


def assert_keeps_secrets(view: dict, game: Game, seats: str) -> int:
    """`game` is the referee's, at the moment of the view. Gives the number of backs that were hidden."""
    hidden = hidden_tokens(game, seats)
    for name, draw in hidden.items():
        assert view["state"]["tokens"][name]["zone"] is None
        assert name not in view["sites"]
        assert name not in (view.get("prompt") or {}).get("sites", {})
        for entry in view["log"]:
            if entry["index"] == draw:
                assert not re.search(r"token:\d|zone\W+\d", json.dumps(entry))
    return len(hidden)
