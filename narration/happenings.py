"""The fact that tells each record of the log."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import cast

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact, goods_of
from shipadventure.narration.geography import area_digits, areas, holders
from shipadventure.narration.options import card_effect
from shipadventure.narration.results import result_of
from shipadventure.narration.types import Record

# A record's keys are older than those of facts, and where they differ these are the facts' own.
_FIELDS = {"from": "start", "to": "cell", "price": "gold", "pirate": "enemy", "lost": "unit", "first": "seat"}


def facts_of(game: BareGame, records: Sequence[Record], sides_before: Callable[[int], tuple[str, str]]) -> list[Fact]:
    """The records run to the end of `game`. `sides_before` a record is asked of a fight that began before them."""
    told, sides, changed_areas = [], None, _changed_areas(game, records)
    for place, record in enumerate(records):
        if record["type"] == "meeting":
            sides = record["attacker"], record["defender"]
        elif "enemy" in record:
            sides = record["seat"], record["enemy"]
        if record["type"] == "roll":
            told.append(_roll(record, sides := sides or sides_before(place)))
        elif area := changed_areas.get(place):
            kind = "log-area-completed" if record["type"] == "capture" else "log-area-broken"
            told.append(fact(kind, seat=record["seat"], cell=record["cell"], area=area))
        else:
            told.append(_fact(game, record))
    return told


def _changed_areas(game: BareGame, records: Sequence[Record]) -> dict[int, str]:
    """The area that a record completes or breaks, by the record's place. It works back from the points held now."""
    changes = [
        (place, each) for place, each in enumerate(records) if each["type"] == "capture" or each.get("lost") == "point"
    ]
    if not changes:
        return {}
    state, found = game.state(), {}
    held_by, digits, points = holders(state), area_digits(state), areas(state)
    for place, record in reversed(changes):
        seat, cell = record["seat"], record["cell"]
        held_by[cell] = seat
        if cell in digits and all(held_by.get(point) == seat for point in points[digits[cell]]):
            found[place] = digits[cell]
        if record["type"] == "capture":
            del held_by[cell]
    return found


def _fact(game: BareGame, record: Record) -> Fact:
    match record:
        case {"type": "end"}:
            return result_of(game)
        case {"type": "route"}:
            return _route(record)
        case {"type": "spin", "colour": colour, "first": first} if colour != first:
            return fact("log-spin-unseated", colour=colour, seat=first)
        case {"type": "meeting", "attacker": attacker, "defender": defender, "ranged": ranged}:
            return fact("log-meeting-at-range" if ranged else "log-meeting", attacker=attacker, defender=defender)
        case {"type": "buy_card", "seat": seat, "card": card, "price": price}:
            return fact("log-buy-card", seat=seat, card=card, gold=price, about=card_effect(card, game.components))
        case {"type": "loot", "winner": winner, "gold": gold, "pieces": pieces, "tokens": tokens}:
            kind = "log-loot" if gold or pieces or tokens else "log-no-loot"
            return fact(kind, winner=winner, goods=goods_of(gold, pieces, tokens))
        case {"type": "token", "seat": seat, "cell": cell, "token": token, "zone": zone}:
            told = fact("log-token", seat=seat, cell=cell, token=token)
            return told if zone is None else {**told, "type": "log-token-with-zone", "zone": zone}
        case {"type": "die", "seat": seat, "face": face}:
            return fact("log-die", seat=seat, face=face, gold=face)
        case {"type": "store_gold", "seat": seat, "gold": gold}:
            return fact("log-store", seat=seat, goods=goods_of(gold=gold))
        case {"type": "store_piece", "seat": seat, "piece": piece}:
            return fact("log-store", seat=seat, goods=goods_of(pieces=[piece]))
        case {"type": "store_token", "seat": seat, "token": token}:
            return fact("log-store", seat=seat, goods=goods_of(tokens=[token]))
        case {"type": "answer", "seat": seat, "fired": fired}:
            return fact("log-fire-back", seat=seat) if fired else fact("log-hold", fighter=seat)
    fields = _FIELDS | ({"piece": "fighter"} if isinstance(record.get("piece"), str) else {})  # else a map piece
    values = {fields.get(key, key): value for key, value in record.items()}
    return cast(Fact, values | {"type": f"log-{record['type'].replace('_', '-')}"})


def _roll(roll: Record, sides: tuple[str, str]) -> Fact:
    throws = []
    for fighter, side in zip(sides, ("attacker", "defender"), strict=True):
        face, bonus = roll[f"{side}_face"], roll[f"{side}_bonus"]
        kind = "log-throw-with-bonus" if bonus else "log-throw"
        throws.append(fact(kind, fighter=fighter, face=face, bonus=bonus, count=face + bonus))
    return fact("log-roll", about=throws[0], other=throws[1])


def _route(route: Record) -> Fact:
    mover, ends = route["piece"], zip(route["steps"], route["cells"][1:], strict=True)
    legs = [fact(f"leg-{how}", fighter=mover, cell=list(leg)[-1][1]) for how, leg in groupby(ends, lambda end: end[0])]
    legs = legs or [fact("leg-stay", fighter=mover, cell=route["cells"][0])]
    kind = (
        "log-route" if not route["coins"] else "log-route-of-galleon" if mover == "galleon" else "log-route-with-coins"
    )
    return fact(kind, fighter=mover, parts=legs, gold=len(route["coins"]))
