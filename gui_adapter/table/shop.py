"""What a screen must know of the shop, beyond what the prompt offers."""

from typing import Any

from shipadventure.engine.board import CITIES
from shipadventure.language.voice import Voice
from shipadventure.narration.conquest.refusal import reasons
from shipadventure.narration.game import Game
from shipadventure.narration.geography import board_of, terrain

_WHY_NOT = {
    "refusal-unit-price": "table-shop-too-dear",
    "refusal-crew-limit": "table-shop-limit",
    "refusal-ship-limit": "table-shop-limit",
    "refusal-enemy-in-port": "table-shop-blockade",
    "refusal-crowded": "table-shop-crowded",
}


def leaves_only_end(game: Game, *events: str) -> bool:
    """The table plays a lone option by itself, so these events are the seat's last orders."""
    after = game.copy()
    after.play_all(events)
    return after.legal() == ["end"]


def shop_view(game: Game, voice: Voice) -> dict[str, Any]:
    """For the seat that decides: the purchases that would end its turn, and why it cannot have a crew or a ship."""
    legal = game.legal()
    buys = [event for event in legal if event.startswith("buy:")]
    can_move = any("-" in event for event in legal if event not in buys)
    units = ("crew", "ship") if game.decision == "orders" else ()
    unsold = [unit for unit in units if not any(event.startswith(f"buy:{unit}:") for event in buys)]
    return {
        "last": [] if can_move else [event for event in buys if leaves_only_end(game, event)],
        "unsold": {f"{unit}s": voice(_why_not(game, unit)) for unit in unsold},
    }


def _why_not(game: Game, unit: str) -> str:
    state = game.state(game.turn)
    board = board_of(state)
    cities = [cell for cell in state["players"][game.turn]["points"] if terrain(board, cell) in CITIES]
    if not cities:
        return "table-shop-no-city"
    place = cities[0] if unit == "crew" else board.name(board.port_of(board.index(cities[0])))
    return _WHY_NOT[next(reasons(game, state, f"buy:{unit}:{place}"))["type"]]
