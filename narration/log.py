"""What each event caused, as typed records."""

from collections.abc import Iterator
from itertools import groupby

from shipadventure.engine.bare_game import BareGame
from shipadventure.narration.fights import throwing_sides
from shipadventure.narration.happenings import facts_of
from shipadventure.narration.types import LogEntry, Record

_CREW_STEPS = ("sail", "land", "walk", "board")


def log(game: BareGame, seat: str | None, start: int = 0) -> list[LogEntry]:
    """One bare entry for each event from `start` on, masked for the seat."""
    if seat is not None and game.name == "treasure":
        game = game.view(seat)
    start = max(0, start)
    told = zip(game.events(seat, start), game.deciders()[start:], game.effects(start), strict=True)
    entries: list[LogEntry] = [
        {"index": index, "event": event, "seat": decider, "records": list(merge_routes(event, decider, notes))}
        for index, (event, decider, notes) in enumerate(told, start)
    ]
    indices = [entry["index"] for entry in entries for _ in entry["records"]]
    records = [record for entry in entries for record in entry["records"]]
    facts = facts_of(game, records, lambda place: throwing_sides(game.at(indices[place])))
    for record, fact in zip(records, facts, strict=True):
        record["facts"] = {"text": fact}
    return entries


def merge_routes(event: str, decider: str, notes: list[Record]) -> Iterator[Record]:
    """The notes of one event, with each piece's steps and coins joined into a route."""
    if _is_move(event) and not (notes and _mover(notes[0]) == "player"):
        yield _player_route(event, decider, [])
    for mover, group in groupby(notes, _mover):
        steps = list(group)
        if mover is None:
            yield from steps
        elif mover == "player":
            yield _player_route(event, decider, steps)
        else:
            cells = [steps[0]["from"], *(step["to"] for step in steps)]
            coins = cells[:-1] if mover == "galleon" else []
            yield {"type": "route", "piece": mover, "cells": cells, "steps": ["sail"] * len(steps), "coins": coins}


def _is_move(event: str) -> bool:
    return ":" not in event and event[-1].isdigit()


def _mover(note: Record) -> str | None:
    if note["type"] in (*_CREW_STEPS, "coin"):
        return "player"
    if note["type"] == "pirate_step":
        return str(note["pirate"])
    return "galleon" if note["type"] == "galleon_step" else None


def _player_route(event: str, seat: str, notes: list[Record]) -> Record:
    steps = [note for note in notes if note["type"] != "coin"]
    kinds = [step["type"] for step in steps]
    empty_ship = "/" in event and set(kinds) == {"sail"}
    return {
        "type": "route",
        "piece": f"{seat}.ship" if empty_ship else f"{seat}.crew",
        "cells": [steps[0]["from"], *(step["to"] for step in steps)] if steps else [event.rpartition("/")[2]],
        "steps": kinds,
        "coins": [note["cell"] for note in notes if note["type"] == "coin"],
    }
