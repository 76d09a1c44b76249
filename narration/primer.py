"""The goal, the legend and the short rules of each game, with the values that the components give."""

from typing import TypedDict

from shipadventure.engine.components import Components
from shipadventure.narration.words import TITLES, card_effect, counted, face_name, listed


class LegendItem(TypedDict):
    symbol: str  # as the text diagram draws it
    name: str
    meaning: str


class Section(TypedDict):
    heading: str
    text: str


class CardSummary(TypedDict):
    name: str
    price: int
    limit: int
    effect: str


class Primer(TypedDict):
    title: str
    goal: str
    legend: list[LegendItem]
    rules: list[Section]
    cards: list[CardSummary]


_GOALS = {
    "treasure": (
        "Loot temples for tokens, dig at their sites for four different map pieces, "
        "then be the first to carry the whole map to El Dorado."
    ),
    "conquest": (
        "Take temples and skulls, and complete their areas. The game ends when a player holds more than half "
        "of the areas whole, or is wiped out; then the highest income wins."
    ),
}
_TERRAIN = [
    (".", "sea", "ships sail here; opposite edges of the board join"),
    ("~", "eddy", "a current that carries ships further"),
    ("J", "jungle", "crews walk here"),
]
_LEGENDS = {
    "treasure": [
        *_TERRAIN,
        ("T", "full temple", "holds a token and gold"),
        ("t", "empty temple", "has been looted"),
        ("R", "city", "red's (B, Y, G: the others); safe, with a shop"),
        ("r", "port", "red's (b, y, g: the others); safe"),
        ("x", "skull", "a pirate's lair"),
        ("r@", "ship", "red's, with its crew aboard"),
        ("rs", "empty ship", "red's, waiting for its crew"),
        ("rc", "crew", "red's, ashore"),
        ("P1", "pirate", "chases those who loot temples"),
        ("GA", "galleon", "unarmed, and worth a bounty"),
        ("$", "coin", "1 gold for the ship that passes"),
        ("X", "dig site", "of one of your tokens"),
        ("ED", "El Dorado", "bring a whole map here"),
        ("+", "more", "several things share the cell"),
    ],
    "conquest": [
        *_TERRAIN,
        ("T2", "temple", "a free point on land, here of area 2"),
        ("x2", "skull", "a free point at sea, here of area 2"),
        ("T2r", "held point", "red holds it; it pays income and fights as a ship"),
        ("R", "city", "a point where its holder buys crews (also B, Y, G)"),
        ("r", "port", "where the city's holder buys ships (also b, y, g)"),
        ("r12", "units", "red's: 1 ship and 2 crews"),
        ("r!b", "contested cell", "red and blue fight here when the turn ends"),
    ],
}


def primer(game_name: str, components: Components) -> Primer:
    rules = _treasure_rules(components) if game_name == "treasure" else _conquest_rules(components)
    return {
        "title": TITLES[game_name],
        "goal": _GOALS[game_name],
        "legend": [{"symbol": symbol, "name": name, "meaning": text} for symbol, name, text in _LEGENDS[game_name]],
        "rules": [{"heading": heading, "text": text} for heading, text in (_common_rules(components) | rules).items()],
        "cards": [
            {"name": name, "price": card.price, "limit": card.limit, "effect": card_effect(name, components)}
            for name, card in components.cards.items()
            if card.limit
        ],
    }


def _common_rules(components: Components) -> dict[str, str]:
    faces = listed((face_name(face, components) for face in components.die), "or")
    return {
        "The board": "North joins south and west joins east. A step goes to any of a cell's eight neighbours.",
        "Rounds": "Each round, the compass picks who plays first. The others follow clockwise.",
        "Contests": f"Each side adds its bonus to one die ({faces}). The higher total wins; ties are thrown again.",
    }


def _treasure_rules(components: Components) -> dict[str, str]:
    rules = components.treasure
    levels = "; ".join(
        f"level {number}: {level.pirate_melee:+} in melee, "
        + ("no guns" if level.pirate_ranged is None else f"{level.pirate_ranged:+} at range")
        for number, level in enumerate(rules.levels, 1)
    )
    bounties = listed((level.galleon_bounty for level in rules.levels), "or")
    chase = (
        f"takes {counted(rules.pirate_steps, 'step')} toward your ship each round and attacks when it arrives"
        if rules.pirate_steps
        else "does not move, but attacks your ship if it ends a round on the pirate's cell"
    )
    habit = "drops coins as it sails" if rules.galleon_steps else "stays in the port where it appears"
    pays = rules.galleon_steps and any(level.galleon_bounty for level in rules.levels)  # nobody fights in a port
    return {
        "Moving": (
            f"Take up to {counted(rules.steps, 'step')}: sail, land, walk, or board your ship and sail on. "
            "Steps inside an eddy are free. Your ship collects the coins that it passes. If your crew is cut off from "
            "its ship, you may sail the empty ship instead."
        ),
        "Temples": (
            "End your move on a full temple to draw a token and throw for gold. A skull sets a pirate on you. "
            "When all temples are empty the level rises, if one is left: they fill again and new map pieces appear."
        ),
        "Digging": (
            "Each token shows you a secret site. End your move there to swap it for any map piece left in the supply."
        ),
        "Winning": (
            "Start a turn carrying four different pieces and El Dorado is revealed to all. End a turn there with "
            "the map to win. If nobody loots or digs for many rounds, a map needs one piece fewer. "
            "At the round limit the game is drawn."
        ),
        "Fights": (
            "End on an enemy's cell and you fight a melee. End next to one, and each ship with a cannonball may fire: "
            "an unanswered shot wins, an answered one is a contest. A beaten crew loses all it carries and restarts "
            "in its port. Nobody fights in a city or port."
        ),
        "Cities": "Buy cards in any city. In your own, store goods to keep them safe, and take them back later.",
        "Pirates": (
            f"A chasing pirate {chase}. {rules.bribe} gold buys it off. "
            f"Pirates with guns also fire if you stop next to them ({levels})."
        ),
        "The galleon": f"It {habit} and starts no fight."
        + (f" Sink it for {bounties} gold, by level." if pays else ""),
        "Solo": "The level stays at 2, and every temple sets another pirate on you. If one beats your crew, you lose.",
    }


def _conquest_rules(components: Components) -> dict[str, str]:
    rules = components.conquest
    return {
        "Orders": (
            f"You have {counted(rules.movement, 'movement point')} a turn. Each moves a group of your units one step. "
            "Ships sail, and can carry crews; crews walk, land and board. An eddy counts as one place. "
            f"At most {rules.stack} of your units fit in a cell, and none may leave a cell that holds an enemy."
        ),
        "Buying": (
            f"During orders, buy cards, crews ({rules.crew_price} gold, in a city you hold) and ships "
            f"({rules.ship_price} gold, in its port). For each box in play you may have "
            f"{counted(rules.ships_per_box, 'ship')} and {rules.crews_per_box} crews."
        ),
        "Gunnery": (
            "After orders, your ships and points may each spend cannonballs on neighbouring enemies. An unanswered "
            "shot wins; an answered one is a contest, with +1 for each extra gun. The loser takes one loss."
        ),
        "Melee": (
            "Then each cell that you share with an enemy is fought out, with +1 for each extra member; a held point "
            "counts as one. Each lost contest costs a crew, else a ship, else the point."
        ),
        "Points": (
            "Cities, temples and skulls are points. End your turn with a unit on a free one to take it; it stays "
            "yours when the unit leaves. Each pays 1 gold a round, or 2 if you hold its whole area."
        ),
        "Winning": (
            "The game ends after a round in which a player holds more than half of the areas whole or has nothing "
            "left, or at the round limit. The highest income wins, then the most gold."
        ),
    }
