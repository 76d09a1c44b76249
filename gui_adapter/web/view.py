"""The game in progress on one screen. It is drawn from a game rebuilt without what that screen may not know."""

import hashlib
from typing import Any

import msgspec

from shipadventure import Game
from shipadventure.gui_adapter.players import Computer, Player
from shipadventure.gui_adapter.web.labels import HOST, ONLOOKER
from shipadventure.gui_adapter.web.masking import picture
from shipadventure.gui_adapter.web.seating import Seating
from shipadventure.toolkit import count_throws

LOG_ENTRIES = 60


def table_view(seating: Seating, role: str) -> dict[str, Any]:
    table, waiting, seen = seating.table, seating.waiting(role), seating.seen(role)
    over = waiting == "nobody"
    shown = picture(seen, seating.audience(role), LOG_ENTRIES)
    if table.record.result:
        shown["state"]["result"] = table.record.result
    return shown | {
        "role": role,
        "seats": seating.seats_of(role),
        "shared": seating.is_shared,
        "waiting": waiting,
        "prompt": seating.prompt(role) if waiting in ("person", "chance") else None,
        "ending": table.ending,
        "back": seating.wanted_back(role) if waiting == "back" else None,
        "players": {seat: _player(player) for seat, player in table.players.items()},
        "cards": _cards(seen),
        "throws": count_throws(seen) if over else None,
        "real": seating.is_real,
        "takebacks": table.takebacks,
        "deal": table.deal,
        "seed": str(table.dice) if over and table.dice is not None and not table.dice_were_redrawn else None,
    }


def revision_of(seating: Seating) -> str:
    """Names a position, the same way after a restart. A hash of hidden backs could be searched, so it has none."""
    table = seating.table
    state = {key: value for key, value in table.game.state().items() if key != "tokens"}
    asked = seating.waiting(HOST), seating.waiting(ONLOOKER)
    public = [state, table.game.event_count, table.takebacks, table.people, table.record.started, asked]
    return hashlib.sha256(msgspec.json.encode(public)).hexdigest()[:16]


def _player(player: Player) -> dict[str, Any]:
    is_ai = isinstance(player, Computer)
    return {"name": player.name, "ai": is_ai, "skill": player.skill if isinstance(player, Computer) else None}


def _cards(game: Game) -> list[dict[str, Any]]:
    """The whole shop, since the prompt lists only what the seat can buy now."""
    printed = game.components.cards
    return [
        {**card, "melee": printed[card["name"]].melee, "ranged": printed[card["name"]].ranged}
        for card in game.rules()["cards"]
    ]
