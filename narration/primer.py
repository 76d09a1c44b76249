"""The goal, the legend and the short rules of each game, with the values that the components give."""

from typing import TypedDict

from shipadventure.engine.components import Components, Level
from shipadventure.language.facts import Fact, Values, fact, sentences
from shipadventure.language.voice import Voice
from shipadventure.narration.options import card_effect


class LegendItem(TypedDict):
    symbol: str  # as the text diagram draws it
    name: str
    meaning: str


class Section(TypedDict):
    heading: str
    text: str


class CardSummary(TypedDict):
    name: str
    title: str  # the name to show
    price: int
    limit: int
    effect: str


class Primer(TypedDict):
    title: str
    goal: str
    legend: list[LegendItem]
    rules: list[Section]
    cards: list[CardSummary]


_TERRAIN = {".": "sea", "~": "eddy", "J": "jungle"}
_LEGENDS = {
    "treasure": {
        "T": "full-temple", "t": "empty-temple", "R": "city", "r": "port", "x": "lair",
        "r@": "ship", "rs": "empty-ship", "rc": "crew", "P1": "pirate", "GA": "galleon",
        "$": "coin", "X": "site", "ED": "eldorado", "+": "more",
    },
    "conquest": {
        "T2": "free-temple", "x2": "free-skull", "T2r": "held-point", "R": "held-city", "r": "held-port",
        "r12": "units", "r!b": "contested",
    },
}  # fmt: skip


def primer(game_name: str, components: Components, voice: Voice) -> Primer:
    sections = {"board": Values(), "rounds": Values(), "contests": Values(faces=list(components.die))}
    sections |= _treasure_sections(components) if game_name == "treasure" else _conquest_sections(components)
    texts = {name: fact(f"rules-{name}-text", **values) for name, values in sections.items()}
    bounties = [level.galleon_bounty for level in components.treasure.levels]
    if "galleon" in texts and components.treasure.galleon_steps and any(bounties):  # nobody fights in a port
        texts["galleon"] = sentences(texts["galleon"], fact("rules-galleon-bounty", numbers=bounties))
    return {
        "title": voice(f"game-{game_name}"),
        "goal": voice(f"rules-goal-{game_name}"),
        "legend": [
            {"symbol": symbol, "name": voice(f"legend-{name}"), "meaning": voice(f"legend-{name}-meaning")}
            for symbol, name in (_TERRAIN | _LEGENDS[game_name]).items()
        ],
        "rules": [{"heading": voice(f"rules-{name}"), "text": voice.say(text)} for name, text in texts.items()],
        "cards": card_summaries(components, voice),
    }


def card_summaries(components: Components, voice: Voice) -> list[CardSummary]:
    return [
        {
            "name": name,
            "title": voice("card", card=name),
            "price": card.price,
            "limit": card.limit,
            "effect": voice.say(card_effect(name, components)),
        }
        for name, card in components.cards.items()
        if card.limit
    ]


def _treasure_sections(components: Components) -> dict[str, Values]:
    rules = components.treasure
    levels = [_pirates_at(number, level) for number, level in enumerate(rules.levels, 1)]
    return {
        "moving": {"steps": rules.steps},
        **{name: {} for name in ("temples", "digging", "winning-treasure", "fights", "cities")},
        "pirates": {"steps": rules.pirate_steps, "gold": rules.bribe, "parts": levels},
        "galleon": {"steps": rules.galleon_steps},
        "solo": {},
        "rulings-treasure": {},
    }


def _pirates_at(number: int, level: Level) -> Fact:
    if level.pirate_ranged is None:
        return fact("rules-pirate-level", level=number, bonus=level.pirate_melee)
    return fact("rules-pirate-level-with-guns", level=number, bonus=level.pirate_melee, count=level.pirate_ranged)


def _conquest_sections(components: Components) -> dict[str, Values]:
    rules = components.conquest
    return {
        "orders": {"steps": rules.movement, "limit": rules.stack},
        "buying": {
            "gold": rules.crew_price,
            "price": rules.ship_price,
            "ships": rules.ships_per_box,
            "crews": rules.crews_per_box,
        },
        **{name: {} for name in ("gunnery", "melee", "points", "winning-conquest", "rulings-conquest")},
    }
