"""A game on cardboard. The referee is told a token's back only when a seat of the AI may see it."""

from typing import Any

from shipadventure.engine.backs import HIDDEN_DRAW, possible_zones, with_backs
from shipadventure.engine.game import Game
from shipadventure.engine.narration.types import Prompt
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.web.errors import RequestError


def hide_draw(prompt: Prompt, table: Table) -> Prompt:
    """When a person draws a token, the only thing to enter is that they did."""
    if prompt["kind"] == "token" and prompt["drawer"] in table.people:
        prompt["question"] = "Draw a token, and keep its back to yourself."
        prompt["options"] = [{"event": HIDDEN_DRAW, "action": "token", "label": "The token is drawn"}]
    return prompt


def wanted_back(table: Table) -> dict[str, Any] | None:
    """A token that the AI has taken from someone and not yet been shown, with the zones that it can have."""
    if table.dice is not None or table.game.turn is None:
        return None
    for name, token in table.game.state().get("tokens", {}).items():
        owners = [seat for seat in token["known"] if seat in table.opponents]
        if token["zone"] is None and owners:
            return {"token": name, "seat": owners[0], "zones": possible_zones(table.game, name)}
    return None


def tell_back(table: Table, zone: int) -> None:
    wanted = wanted_back(table)
    if wanted is None or zone not in wanted["zones"]:
        raise RequestError(f"no token that the AI must be shown can have zone {zone}")
    table.rewrite(with_backs(table.game, {wanted["token"]: zone}))


def without_unseen_backs(table: Table, game: Game) -> Game:
    """After an undo: a back that was shown later than this may have been mistyped, and must be asked again."""
    tokens = game.state().get("tokens", {})
    return with_backs(game, {name: None for name in tokens if set(tokens[name]["known"]).isdisjoint(table.opponents)})
