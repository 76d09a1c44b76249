"""Names and phrases that every part of the narration shares."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from shipadventure.engine.components import Components

State = Mapping[str, Any]

SEAT_NAMES = {"r": "red", "b": "blue", "y": "yellow", "g": "green"}
TITLES = {"treasure": "Treasure Map", "conquest": "Caribbean Conquest"}
_TERRAIN_NAMES = {".": "open sea", "~": "eddy", "x": "skull", "J": "jungle", "T": "temple"}


def sentence(phrase: str) -> str:
    return f"{capitalised(phrase)}."


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(phrases: Iterable[object], last: str = "and") -> str:
    *others, final = [str(phrase) for phrase in phrases] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def fraction_text(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def percent(chance: Fraction) -> str:
    """Only a certainty reads 0% or 100%."""
    rounded = round(100 * chance)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"


def terrain_name(symbol: str) -> str:
    if symbol in _TERRAIN_NAMES:
        return _TERRAIN_NAMES[symbol]
    return f"{SEAT_NAMES[symbol.lower()]} {'city' if symbol.isupper() else 'port'}"


def piece_name(piece: str) -> str:
    """Names a seat, or a piece such as "r.ship" or "pirate2"."""
    if piece == "galleon":
        return "the galleon"
    if piece.startswith("pirate"):
        return f"pirate {piece.removeprefix('pirate')}"
    name = SEAT_NAMES[piece[0]]
    return f"{name}'s empty ship" if piece.endswith(".ship") else name


def face_name(face: int, components: Components) -> str:
    return f"the skull ({face})" if face == components.skull else str(face)


def goods_text(goods: State) -> str:
    parts = [f"{goods['gold']} gold"] if goods["gold"] else []
    for noun, items in (("map piece", goods["pieces"]), ("token", goods["tokens"])):
        if items:
            parts.append(f"{noun}{'s' if len(items) > 1 else ''} {'+'.join(map(str, items))}")
    return listed(parts) or "nothing"


def group_text(ships: int, crews: int) -> str:
    return listed(counted(count, noun) for count, noun in ((ships, "ship"), (crews, "crew")) if count)


def cards_text(cards: Mapping[str, int]) -> str:
    return ", ".join(name if count == 1 else f"{name} x{count}" for name, count in cards.items()) or "no cards"


def card_effect(name: str, components: Components) -> str:
    card = components.cards[name]
    effects = {"cannonball": ["one shot at range"], "camouflage": ["a crew ashore cannot be shot at"]}.get(name, [])
    effects += [f"{bonus:+} {where}" for bonus, where in ((card.melee, "in melee"), (card.ranged, "at range")) if bonus]
    return listed(effects) or "no effect"


def verdict_text(winners: str, names: Mapping[str, str] = SEAT_NAMES) -> str:
    who = listed(names[seat] for seat in winners)
    return "the game is lost" if not winners else f"{who} wins" if len(winners) == 1 else f"{who} share the win"


def result_text(result: State, names: Mapping[str, str] = SEAT_NAMES) -> str:
    cause = {
        "eldorado": "El Dorado is found",
        "limit": "the round limit is reached",
        "areas": "one player holds more than half of the areas",
        "elimination": "a player is wiped out",
        "sunk": "a pirate has beaten the crew",
    }[result["reason"]]
    return sentence(f"{cause}: {verdict_text(result['winners'], names)}")
