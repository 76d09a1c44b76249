"""The options that both games share."""

from typing import NamedTuple

from shipadventure.engine.components import Components
from shipadventure.language.facts import Fact, Worded, fact
from shipadventure.narration.geography import State
from shipadventure.narration.types import Action, BareFight, BareOption


class Decision(NamedTuple):
    question: Fact
    enemy: str | None
    options: list[BareOption]


def option_of(event: str, action: Action, label: Fact, *details: Fact) -> BareOption:
    facts: Worded = {"label": label, "details": list(details)} if details else {"label": label}
    return {"event": event, "action": action, "facts": facts}


def with_fights(option: BareOption, fights: list[BareFight]) -> BareOption:
    if fights:
        option["fights"], option["odds"] = fights, fights[0]["odds"]
    return option


def card_effect(name: str, components: Components) -> Fact:
    card = components.cards[name]
    parts = [fact(f"card-effect-{name}")] if name in ("cannonball", "camouflage") else []
    bonuses = ("card-effect-melee", card.melee), ("card-effect-ranged", card.ranged)
    return fact("card-effect", parts=parts + [fact(kind, bonus=bonus) for kind, bonus in bonuses if bonus])


def card_option(components: Components, state: State, event: str) -> BareOption:
    name = event.removeprefix("buy:")
    card, effect = components.cards[name], card_effect(name, components)
    option = option_of(event, "buy", fact("option-buy-card", card=name, gold=card.price), effect)
    option["price"] = card.price
    option["card"] = {
        "name": name,
        "price": card.price,
        "limit": card.limit,
        "held": state["players"][state["turn"]]["cards"].get(name, 0),
        "facts": {"title": fact("card", card=name), "effect": effect},
    }
    return option


def shot_option(
    event: str, fights: list[BareFight], stakes: Fact, *, doomed_if_held: bool, risky_if_held: bool = False
) -> BareOption:
    """`fire` or `hold`, in a meeting at range. `stakes` is what a defeat costs."""
    if event == "fire":
        return with_fights(option_of(event, "fire", fact("option-fire")), fights)
    if doomed_if_held:
        return {**option_of(event, "hold", fact("option-hold"), fact("detail-beaten", about=stakes)), "odds": "0/1"}
    risk = [fact("detail-beaten-if-fired-at", about=stakes)] if risky_if_held else []
    return option_of(event, "hold", fact("option-hold"), fact("detail-keeps-ball"), *risk)
