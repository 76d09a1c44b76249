"""The notes that the compiled rules write as they play an event, as dicts with a `type` and named fields."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from shipadventure.engine.board import COLOURS, cell_name
from shipadventure.engine.state_object import REASONS
from shipadventure.engine.treasure.state_object import FIGHTER_NAMES

Effect = dict[str, Any]

# Each field is "name" for a plain number, or "name:form".
FIELDS: Final = {
    "round": "round",
    "spin": "colour:seat first:seat",
    "turn": "seat:seat",
    "roll": "attacker_face defender_face attacker_bonus defender_bonus",
    "buy_card": "seat:seat card:card price",
    "end": "winners:seats reason:reason",
    # Treasure Map
    "galleon_placed": "cell:cell",
    "galleon_step": "from:cell to:cell",
    "eldorado": "cell:cell",
    **dict.fromkeys(("sail", "land", "walk", "board"), "seat:seat from:cell to:cell"),
    "coin": "seat:seat cell:cell",
    "meeting": "attacker:fighter defender:fighter ranged:flag attacker_bonus defender_bonus",
    **dict.fromkeys(("fire", "hold", "sunk"), "piece:fighter"),
    "bribe": "seat:seat pirate:fighter gold",
    "beaten": "winner:fighter loser:fighter",
    "loot": "winner:fighter gold pieces:pieces tokens:tokens",
    "bounty": "seat:seat gold",
    "sent_home": "piece:fighter cell:cell",
    "token": "seat:seat token:token zone:zone cell:cell",
    "die": "seat:seat face",
    "chase": "pirate:fighter seat:seat",
    "dig": "seat:seat token:token piece cell:cell",
    "take": "seat:seat",
    "store_gold": "seat:seat gold",
    "store_piece": "seat:seat piece",
    "store_token": "seat:seat token:token",
    "pirate_step": "pirate:fighter from:cell to:cell",
    "lull": "needed",
    "level": "level",
    # Conquest
    "step": "seat:seat from:cell to:cell ships crews",
    **dict.fromkeys(("buy_crew", "buy_ship"), "seat:seat cell:cell price"),
    "shot": "seat:seat from:cell to:cell enemy:seat",
    "answer": "seat:seat fired:flag",
    "melee": "seat:seat enemy:seat cell:cell",
    "loss": "seat:seat cell:cell lost:lost",
    "capture": "seat:seat cell:cell",
    "income": "seat:seat gold",
}


class EffectReader:
    def __init__(self, side: int, cards: Sequence[str]) -> None:
        self._forms: dict[str, Callable[[int], Any]] = {
            "": int,
            "flag": bool,
            "seat": COLOURS.__getitem__,
            "seats": lambda bits: "".join(colour for place, colour in enumerate(COLOURS) if bits >> place & 1),
            "cell": lambda cell: cell_name(cell, side),
            "card": cards.__getitem__,
            "reason": REASONS.__getitem__,
            "fighter": FIGHTER_NAMES.__getitem__,
            "token": lambda index: f"t{index + 1}",
            "tokens": lambda bits: [f"t{index + 1}" for index in range(bits.bit_length()) if bits >> index & 1],
            "pieces": lambda nibbles: [piece + 1 for piece in range(4) for _ in range(nibbles >> 4 * piece & 15)],
            "zone": lambda zone: zone or None,
            "lost": ("crew", "ship", "point").__getitem__,
        }

    def read(self, kind: str, values: Sequence[int]) -> Effect:
        effect: Effect = {"type": kind}
        for described, value in zip(FIELDS[kind].split(), values, strict=False):
            name, _, form = described.partition(":")
            effect[name] = self._forms[form](value)
        return effect
