"""The options that both games share."""

from typing import NamedTuple

from shipadventure.engine.components import Components
from shipadventure.narration.types import Fight, Option
from shipadventure.narration.words import State, card_effect


class Decision(NamedTuple):
    question: str
    enemy: str | None
    options: list[Option]


def with_fights(option: Option, fights: list[Fight]) -> Option:
    if fights:
        option["fights"], option["odds"] = fights, fights[0]["odds"]
    return option


def card_option(components: Components, state: State, event: str) -> Option:
    name = event.removeprefix("buy:")
    card, effect = components.cards[name], card_effect(name, components)
    held = state["players"][state["turn"]]["cards"].get(name, 0)
    return {
        "event": event,
        "action": "buy",
        "label": f"Buy {name} for {card.price} gold",
        "details": [effect],
        "price": card.price,
        "card": {"name": name, "price": card.price, "limit": card.limit, "held": held, "effect": effect},
    }


def shot_option(event: str, fights: list[Fight], *, doomed_if_held: bool, risky_if_held: bool = False) -> Option:
    """`fire` or `hold`, in a meeting at range."""
    if event == "fire":
        return with_fights({"event": event, "action": "fire", "label": "Fire a cannonball"}, fights)
    if doomed_if_held:
        return {"event": event, "action": "hold", "label": "Hold fire", "details": ["you lose"], "odds": "0/1"}
    risk = ["you lose if the enemy fires"] if risky_if_held else []
    return {"event": event, "action": "hold", "label": "Hold fire", "details": ["keeps the cannonball", *risk]}
