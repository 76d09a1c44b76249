"""The game in progress as the page sees it. Everything is drawn from a game rebuilt without what it may not know."""

from typing import Any

from shipadventure.analysis.dice import count_throws
from shipadventure.engine.backs import seen_by
from shipadventure.engine.game import Game
from shipadventure.engine.narration.primer import primer
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.web.masking import picture
from shipadventure.gui_adapter.web.real_table import hide_draw, wanted_back

LOG_ENTRIES = 80


def waiting_for(table: Table) -> str:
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
    return "handover" if table.awaits_handover else "person"


def table_view(table: Table) -> dict[str, Any]:
    waiting, takeback = waiting_for(table), table.takeback()
    over = waiting == "nobody"
    seen = table.game if over else seen_by(table.game, table.audience)
    # Whoever enters chance has entered the AI's backs too, and must not be offered one of them again.
    asking = table.game if waiting == "chance" else seen
    return picture(seen, table.audience, LOG_ENTRIES) | {
        "waiting": waiting,
        "prompt": hide_draw(asking.prompt(), table) if waiting in ("person", "chance", "nobody") else None,
        "back": wanted_back(table),
        "players": {
            seat: {"name": player.name, "ai": seat not in table.people} for seat, player in table.players.items()
        },
        "cards": _cards(seen),
        "throws": count_throws(seen) if over else None,
        "real": table.dice is None,
        "undo_questions": takeback and takeback.questions,
        "takebacks": table.takebacks,
        "deal": table.deal,
        "seed": str(table.dice) if over and table.dice is not None and not table.dice_were_redrawn else None,
    }


def _cards(game: Game) -> list[dict[str, Any]]:
    """The whole shop, since the prompt lists only what the seat can buy now."""
    printed = game.components.cards
    return [
        {**card, "melee": printed[card["name"]].melee, "ranged": printed[card["name"]].ranged}
        for card in primer(game.name, game.components)["cards"]
    ]
