"""The few things in a log that are worth telling afterwards, each with who did it to whom, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import Board
from shipadventure.language.facts import Fact, fact, goods_of
from shipadventure.narration.geography import State, board_of, point_fact
from shipadventure.narration.types import LogEntry, Record

_KINDS = ("city", "temple", "skull", "ship", "crew")


class Incident(NamedTuple):
    kind: str
    """The type of the record that it comes from, or "area" for a whole area that is made or broken."""
    at: int
    """The index of its event."""
    round: int
    gainer: str
    loser: str
    """Each is a seat, or in Treasure Map a piece, or empty."""
    fact: Fact
    cell: str = ""
    route: Sequence[str] = ()


def incidents(game: BareGame, entries: Sequence[LogEntry]) -> list[Incident]:
    """The entries must not begin within a fight."""
    if not entries:
        return []
    before = game.at(entries[0]["index"])
    records, now = [], before.round
    for entry in entries:
        for record in entry["records"]:
            now = record["round"] if record["type"] == "round" else now
            records.append((entry["index"], now, record))
    state = before.state()
    return list(_of_treasure(state, records) if game.name == "treasure" else _of_conquest(board_of(state), records))


def losses(lost: Sequence[Incident]) -> Fact:
    """One sentence for all that a seat lost to one enemy in Conquest."""
    seat, enemy, cells, kinds = lost[0].loser, lost[0].gainer, cells_of_all(lost), _by_kind(lost)
    if len(cells) == 1:
        return fact("news-lost", seat=seat, enemy=enemy, parts=list(map(_counted, kinds)), cell=cells[0])
    return fact("news-lost-apart", seat=seat, enemy=enemy, parts=list(map(_placed, kinds)))


def captures(taken: Sequence[Incident]) -> Fact:
    return fact("news-taken", seat=taken[0].gainer, parts=list(map(_placed, _by_kind(taken))))


def _by_kind(found: Sequence[Incident]) -> list[list[Incident]]:
    kinds = ([each for each in found if each.fact.get("terrain", each.fact["unit"]) == kind] for kind in _KINDS)
    return [alike for alike in kinds if alike]


def _counted(alike: Sequence[Incident]) -> Fact:
    told, seat = alike[0].fact | {"count": len(alike)}, alike[0].loser
    return told | {"type": "news-own-point", "seat": seat} if seat and len(alike) == 1 and "terrain" in told else told


def _placed(alike: Sequence[Incident]) -> Fact:
    return fact("news-where", about=_counted(alike), cells=cells_of_all(alike))


def cells_of_all(found: Sequence[Incident]) -> list[str]:
    return list(dict.fromkeys(each.cell for each in found if each.cell))


def _of_treasure(state: State, records: Sequence[tuple[int, int, Record]]) -> Iterator[Incident]:
    places = {f"{seat}.{part}": each[part] for seat, each in state["players"].items() for part in ("ship", "crew")}
    places |= {f"pirate{number}": each["at"] for number, each in enumerate(state["pirates"], 1)}
    places["galleon"] = state["galleon"]["at"]
    route: Sequence[str] = ()
    for place, (index, now, record) in enumerate(records):
        _move(places, record)
        match record:
            case {"type": "route", "cells": cells}:
                route = cells
            case {"type": "beaten", "winner": winner, "loser": loser}:
                cell = places[loser] or route[-1]
                after = [each for at, _, each in records[place + 1 : place + 5] if at == index]
                yield Incident("beaten", index, now, winner, loser, _defeat(record, cell, after), cell, route)
            case {"type": "token", "seat": seat, "cell": cell}:
                yield Incident("token", index, now, seat, "", fact("news-temple", seat=seat, cell=cell), cell)
            case {"type": "dig", "seat": seat, "cell": cell, "piece": piece}:
                yield Incident("dig", index, now, seat, "", fact("news-dug", seat=seat, cell=cell, piece=piece), cell)
            case {"type": "store_piece", "seat": seat, "piece": piece}:
                told = fact("news-stored", seat=seat, goods=goods_of(pieces=[piece]))
                yield Incident("store", index, now, seat, "", told, places[f"{seat}.crew"])
            case {"type": "take", "seat": seat}:
                yield Incident("take", index, now, seat, "", fact("news-fetched", seat=seat), places[f"{seat}.crew"])
            case {"type": "bribe", "seat": seat, "pirate": pirate, "gold": gold}:
                told = fact("news-bribed", seat=seat, enemy=pirate, gold=gold)
                yield Incident("bribe", index, now, pirate, seat, told, places[f"{seat}.ship"])
            case {"type": "chase", "seat": seat, "pirate": pirate}:
                told = fact("news-chase", seat=seat, enemy=pirate)
                yield Incident("chase", index, now, pirate, seat, told, places[pirate] or "")
            case {"type": "eldorado", "cell": cell}:
                yield Incident("eldorado", index, now, "", "", fact("news-eldorado", cell=cell), cell)
            case {"type": "level" | "lull" as kind}:
                yield Incident(kind, index, now, "", "", record["facts"]["text"])


def _move(places: dict[str, str | None], record: Record) -> None:
    match record:
        case {"type": "route", "piece": piece, "cells": cells, "steps": steps}:
            places[piece] = cells[-1]
            if berths := [cell for step, cell in zip(steps, cells[1:], strict=True) if step == "sail"]:
                places[piece.replace("crew", "ship")] = berths[-1]
        case {"type": "sent_home", "piece": piece, "cell": cell}:
            places[piece] = places[piece.replace("crew", "ship")] = cell
        case {"type": "galleon_placed", "cell": cell}:
            places["galleon"] = cell
        case {"type": "sunk", "piece": piece}:  # the log does not say where a pirate comes back
            places[piece] = None


def _defeat(beaten: Record, cell: str, after: Sequence[Record]) -> Fact:
    goods = goods_of()
    for record in after:
        if record["type"] in ("meeting", "beaten"):
            break
        if record["type"] in ("loot", "bounty"):
            goods["gold"] += record["gold"]
            goods["pieces"] += record.get("pieces", [])
            goods["tokens"] += record.get("tokens", [])
    told = fact("news-beaten", winner=beaten["winner"], loser=beaten["loser"], cell=cell)
    return {**told, "type": "news-robbed", "goods": goods} if any(goods.values()) else told


def _one(board: Board, unit: str, cell: str) -> Fact:
    told = fact("news-units", unit=unit, count=1)
    return told | {"terrain": point_fact(board, cell, None)["terrain"]} if unit == "point" else told


def _of_conquest(board: Board, records: Sequence[tuple[int, int, Record]]) -> Iterator[Incident]:
    routes: dict[str, list[str]] = {}
    sides, route = ("", ""), list[str]()
    for index, now, record in records:
        told = record["facts"]["text"]
        match record:
            case {"type": "turn"}:
                routes = {}
            case {"type": "step", "from": start, "to": end}:
                routes[end] = [*routes.get(start, [start]), end]
            case {"type": "shot", "seat": seat, "enemy": enemy, "from": start, "to": end}:
                sides, route = (seat, enemy), [*routes.get(start, [start]), end]
            case {"type": "melee", "seat": seat, "enemy": enemy, "cell": cell}:
                sides, route = (seat, enemy), routes.get(cell, [])
            case {"type": "loss", "seat": seat, "cell": cell, "lost": unit}:
                enemy = sides[sides[0] == seat]
                yield Incident("loss", index, now, enemy, seat, _one(board, unit, cell), cell, route)
                if area := told.get("area"):
                    broken = fact("news-area-broken", seat=enemy, enemy=seat, area=area, cell=cell)
                    yield Incident("area", index, now, enemy, seat, broken, cell)
            case {"type": "capture", "seat": seat, "cell": cell}:
                yield Incident("capture", index, now, seat, "", _one(board, "point", cell), cell)
                if area := told.get("area"):
                    completed = fact("news-area-completed", seat=seat, area=area, cell=cell)
                    yield Incident("area", index, now, seat, "", completed, cell)
