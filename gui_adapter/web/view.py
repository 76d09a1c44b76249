"""The game in progress as the page sees it. Everything is drawn from a game rebuilt without what it may not know."""

from typing import Any

from shipadventure.arena.analysis.dice import count_throws
from shipadventure.engine.game import Game
from shipadventure.engine.narration.primer import primer
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.web.masking import common_events, picture, seen_by
from shipadventure.gui_adapter.web.real_table import hide_draw, wanted_back

LOG_ENTRIES = 80


def audience(table: Table, uncovered: str | None) -> str:
    """The seats whose common knowledge may show. `uncovered` is a person who has the screen to themselves."""
    if uncovered and uncovered == table.game.turn and table.dice is not None:
        return uncovered
    return table.people or table.game.seats


def waiting_for(table: Table, uncovered: str | None) -> str:
    """`nobody` once the game is over, `back`, `chance`, `ai`, `person`, or the `handover` of a shared screen."""
    game = table.game
    if game.turn is None:
        return "nobody"
    if wanted_back(table):
        return "back"
    if game.turn == "chance":
        return "chance"
    if table.ai_to_move:
        return "ai"
    has_secrets = game.events(game.turn) != common_events(game, audience(table, uncovered))
    return "handover" if has_secrets and table.dice is not None else "person"


def table_view(table: Table, uncovered: str | None) -> dict[str, Any]:
    waiting = waiting_for(table, uncovered)
    over = waiting == "nobody"
    seats = audience(table, uncovered)
    seen = table.game if over else seen_by(table.game, seats)
    return picture(seen, seats, LOG_ENTRIES) | {
        "waiting": waiting,
        "prompt": hide_draw(seen.prompt(), table) if waiting in ("person", "chance", "nobody") else None,
        "back": wanted_back(table),
        "players": {
            seat: {"name": player.name, "ai": seat not in table.people} for seat, player in table.players.items()
        },
        "cards": _cards(seen),
        "throws": count_throws(seen) if over else None,
        "real": table.dice is None,
        "can_undo": table.can_undo and (not over or table.dice is None),  # by then the seed has been shown
        "deal": None if table.deal is None else str(table.deal),
        "seed": str(table.dice) if over and table.dice is not None else None,
    }


def _cards(game: Game) -> list[dict[str, Any]]:
    """The whole shop, since the prompt lists only what the seat can buy now."""
    printed = game.components.cards
    return [
        {**card, "melee": printed[card["name"]].melee, "ranged": printed[card["name"]].ranged}
        for card in primer(game.name, game.components)["cards"]
    ]
