"""A game on cardboard. The referee is told a token's back only when a seat of the AI may see it."""

from typing import Any

from shipadventure.engine.errors import EventError
from shipadventure.engine.game import Game
from shipadventure.engine.narration.types import Prompt
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.masking import HIDDEN_DRAW

ZONES = range(1, 10)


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
            return {"token": name, "seat": owners[0], "zones": [z for z in ZONES if _can_be(table.game, name, z)]}
    return None


def tell_back(table: Table, zone: int) -> None:
    wanted = wanted_back(table)
    if wanted is None or zone not in wanted["zones"]:
        raise RequestError(f"no token that the AI must be shown can have zone {zone}")
    table.rewrite(_with_back(table.game, wanted["token"], zone))


def forget_unseen_backs(table: Table) -> None:
    """After an undo: a back that was shown later than this may have been mistyped, and must be asked again."""
    tokens = table.game.state().get("tokens", {})
    events = table.game.events()
    for token, index in zip(tokens.values(), _draws(events), strict=True):
        if set(token["known"]).isdisjoint(table.opponents):
            events[index] = HIDDEN_DRAW
    table.rewrite(events)


def _draws(events: list[str]) -> list[int]:
    return [index for index, event in enumerate(events) if event.startswith("token:")]


def _with_back(game: Game, token: str, zone: int) -> list[str]:
    events = game.events()
    events[_draws(events)[int(token.removeprefix("t")) - 1]] = f"token:{zone}"
    return events


def _can_be(game: Game, token: str, zone: int) -> bool:
    try:
        game.at(0).play_all(_with_back(game, token, zone))
    except EventError:
        return False
    return True
