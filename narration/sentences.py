"""The plain sentence for each record of the log."""

from itertools import groupby

from shipadventure.engine.components import Components
from shipadventure.narration.types import Record
from shipadventure.narration.words import (
    card_effect,
    counted,
    face_name,
    goods_text,
    group_text,
    listed,
    piece_name,
    result_text,
    sentence,
)

_NAMED_FIELDS = ("seat", "enemy", "first", "colour", "pirate", "attacker", "defender", "winner", "loser")
_TEMPLATES = {
    "round": "round {round} begins",
    "spin": "the compass points to {colour}: {first} plays first",
    "turn": "it is {seat}'s turn",
    "galleon_placed": "the galleon appears on {cell}",
    "eldorado": "the map card is turned over: El Dorado is on {cell}",
    "fire": "{piece} fires",
    "hold": "{piece} holds fire",
    "bribe": "{seat} pays {gold} gold to {pirate}, and it sails back to its skull",
    "beaten": "{winner} beats {loser}",
    "bounty": "{seat} collects a bounty of {gold} gold",
    "sent_home": "{piece} goes home to {cell}",
    "sunk": "{piece} sinks",
    "chase": "{pirate} starts to chase {seat}",
    "dig": "{seat} digs on {cell} with token {token}, and takes map piece {piece}",
    "take": "{seat} picks up everything stored",
    "store_gold": "{seat} stores {gold} gold",
    "store_piece": "{seat} stores map piece {piece}",
    "store_token": "{seat} stores token {token}",
    "level": "level {level} begins: the temples fill, four new map pieces can be dug, and the pirates grow stronger",
    "buy_crew": "{seat} buys a crew on {cell} for {price} gold",
    "buy_ship": "{seat} buys a ship on {cell} for {price} gold",
    "shot": "{seat} fires from {from} at {enemy} on {to}",
    "melee": "{seat} fights {enemy} for {cell}",
    "capture": "{seat} takes the point on {cell}",
    "income": "{seat} earns {gold} gold",
}
_LEGS = {"sail": "sails to", "land": "lands on", "walk": "walks to", "board": "boards the ship on"}


class Narrator:
    """Tells records in their order, since a throw does not itself say who is fighting."""

    def __init__(self, components: Components) -> None:
        self._components = components
        self._sides = "the attacker", "the defender"

    def tell(self, record: Record) -> str:
        if record["type"] == "end":
            return result_text(record)
        names = {key: piece_name(record[key]) for key in _NAMED_FIELDS if key in record}
        if isinstance(record.get("piece"), str):  # a number here is a map piece
            names["piece"] = piece_name(record["piece"])
        if record["type"] == "meeting":
            self._sides = names["attacker"], names["defender"]
        elif "enemy" in names:
            self._sides = names["seat"], names["enemy"]
        return sentence(self._phrase(record | names))

    def _phrase(self, named: Record) -> str:
        seat = named.get("seat")
        match named["type"]:
            case "route":
                return _route(named)
            case "roll":
                return self._roll(named)
            case "meeting":
                how = "comes within range of" if named["ranged"] else "attacks"
                return f"{named['attacker']} {how} {named['defender']}"
            case "buy_card":
                effect = card_effect(named["card"], self._components)
                return f"{seat} buys {named['card']} ({effect}) for {named['price']} gold"
            case "loot":
                return f"{named['winner']} takes {goods_text(named)}"
            case "token":
                zone = "" if named["zone"] is None else f", for zone {named['zone']}"
                return f"{seat} loots the temple on {named['cell']} and draws token {named['token']}{zone}"
            case "die":
                return f"{seat} throws {face_name(named['face'], self._components)} and finds {named['face']} gold"
            case "bounty" if not named["gold"]:
                return f"{seat} collects no bounty"
            case "lull":
                return f"the hunt has stalled: a map now needs only {counted(named['needed'], 'piece')}"
            case "step":
                return (
                    f"{seat} moves {group_text(named['ships'], named['crews'])} from {named['from']} to {named['to']}"
                )
            case "answer":
                return f"{seat} {'fires back' if named['fired'] else 'holds fire'}"
            case "loss":
                return f"{seat} loses {'the' if named['lost'] == 'point' else 'a'} {named['lost']} on {named['cell']}"
        return _TEMPLATES[named["type"]].format_map(named)

    def _roll(self, roll: Record) -> str:
        throws = []
        for name, side in zip(self._sides, ("attacker", "defender"), strict=True):
            face, bonus = roll[f"{side}_face"], roll[f"{side}_bonus"]
            total = f" + {bonus} = {face + bonus}" if bonus else ""
            throws.append(f"{name} throws {face_name(face, self._components)}{total}")
        return "; ".join(throws)


def _route(route: Record) -> str:
    ends = zip(route["steps"], route["cells"][1:], strict=True)
    legs = [f"{_LEGS[how]} {list(leg)[-1][1]}" for how, leg in groupby(ends, lambda step: step[0])]
    phrase = f"{route['piece']} {listed(legs) or 'stays on ' + route['cells'][0]}"
    if not route["coins"]:
        return phrase
    if route["piece"] == piece_name("galleon"):
        return f"{phrase}, leaving coins in its wake"
    return f"{phrase}, picking up {counted(len(route['coins']), 'coin')}"
