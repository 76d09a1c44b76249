"""A game on cardboard. The referee is told a back only if the AI may see it, or its holder has their own screen."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from shipadventure import EventError, Game
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.toolkit import HIDDEN_DRAW, Prompt, parse_setup, with_backs


def hide_draw(prompt: Prompt, told_seats: str) -> Prompt:
    """When someone who keeps their backs draws a token, the only thing to enter is that they did."""
    if prompt["kind"] == "token" and prompt["drawer"] not in told_seats:
        prompt["question"] = "Draw a token, and keep its back to yourself."
        prompt["options"] = [{"event": HIDDEN_DRAW, "action": "token", "label": "The token is drawn"}]
    return prompt


def untold_back(game: Game, seats: str) -> dict[str, Any] | None:
    """A token whose back one of the seats knows, and the referee does not."""
    for name, token in game.state().get("tokens", {}).items():
        owners = [seat for seat in token["known"] if seat in seats]
        if token["zone"] is None and owners:
            return {"token": name, "seat": owners[0]}
    return None


def with_zone(game: Game, zone: int, enter: Callable[[Game], Game]) -> Game:
    """Enters a back. If another seat has entered the same one, that one was mistyped or this is, and it is asked again.

    A refusal would tell whoever enters a zone that someone holds it.
    """
    twins = [name for name, token in game.state()["tokens"].items() if token["zone"] == zone]
    for doubted in (None, *reversed(twins)):
        with suppress(EventError):
            return enter(with_backs(game, {doubted: None} if doubted else {}))
    raise RequestError(f"that token cannot have zone {zone}")


def without_unseen_backs(told_seats: str, game: Game) -> Game:
    """After an undo: a back that was shown later than this may have been mistyped, and must be asked again."""
    tokens = game.state().get("tokens", {})
    return with_backs(game, {name: None for name in tokens if set(tokens[name]["known"]).isdisjoint(told_seats)})


def on_another_board(game: Game, board: str, areas: str) -> Game:
    """As many of the game's events as are legal on the mended board."""
    line = msgspec.structs.replace(parse_setup(game.setup or ""), board=None, areas=None)
    mended = Game(f"{line} board={board}" + (f" areas={areas}" if areas else ""), components=game.components)
    with suppress(EventError):
        for event in game.events():
            mended.play(event)
    return mended
